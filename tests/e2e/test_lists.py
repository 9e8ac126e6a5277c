"""New Game's choices, the player's name, and History's rows and filters."""

import pytest

from e2e.driver import BUTTONS, wait_for
from e2e.games import MIDDLE, record
from e2e.guests import BOT
from e2e.test_files import name_file
from e2e.test_progress import finished_game, sql

NAME = "^Your name, for your opponent to see$"


def test_each_opponent_shows_only_its_own_choices(launch):
    window = launch(settings={"new-game/opponent": "'program'", "new-game/level": 3})
    window.keys("ctrl+n")
    choices = {
        "Computer": "^Easy · rating 850$",
        "Friend": "^Invite anywhere$",
        "Bot": "^Over HTTP$",
    }
    window.find("^File or command$")
    for opponent, own in choices.items():
        window.press(opponent)
        window.find(own)
        assert [choice for choice in choices.values() if window.shows(choice)] == [own]
        assert window.shows(NAME) == (opponent == "Bot")

    window.press("Computer")
    window.click(window.find("^Options$", {"label"}), dialog=window.focus("^New Game$"))
    window.find("^Forward only$", {"check box"}).do_action(0)
    window.find("^White · .*orward")
    window.press("Start")
    window.find("^Computer · Easy")


@pytest.mark.parametrize("typed, shown", [("Sari", "^Sari$"), ("", "^You$")])
def test_a_name_is_asked_for_once(launch, typed, shown):
    window = launch(settings=BOT)
    window.keys("ctrl+n")
    field = window.find(NAME, {"text"})
    field.set_text_contents("Computer 3")
    window.press("Start")
    window.find("^Choose Another Name$")
    window.press("Close")
    field.set_text_contents(typed)
    window.press("Start")
    window.find("^curl ")
    window.find(shown)

    window.press("Cancel")
    window.wait_gone("^curl ")
    window.focus()
    window.keys("ctrl+n")
    window.find("^Over HTTP$")
    assert not window.shows(NAME)


def test_an_empty_history_leads_to_the_board(launch):
    window = launch()
    window.keys("alt+3")
    window.find("^No Games Yet$")
    assert not window.shows("^Any result$")
    window.press("Play a Game")
    window.find("^Your turn$")


def test_history_shows_the_rating_and_is_filtered_by_keys(launch, tmp_path):
    window = launch("--archive", finished_game(launch, tmp_path))
    window.keys("alt+3")
    window.find(r"^Won against Computer · Beginner \(400\)\. Rating \+250\. ", {"list item"})
    window.xdotool("type", "beginner")
    window.keys("Tab", "Tab", "space")
    window.find("^Lost$")
    window.keys("Down", "Down", "Return")
    window.find("^The search and the filters hide every game")
    window.press("Show All Games")
    window.find("^Won against ")


@pytest.mark.parametrize("name", ["", '[White "Player"]', '[White "You"]', '[White "Anda"]'])
def test_an_imported_game_never_says_you(launch, tmp_path, name):
    text = f'{name}\n[Black "Computer 2"]\n[Termination "resigned"]\n{MIDDLE} 1-0'
    window = launch(record(tmp_path, text))
    window.find("^White wins$")
    assert not window.shows("^(You|Anda)( wins?!?)?$")
    window.act("game.analyse")
    window.find("^White – Computer · Novice")
    window.focus()
    window.keys("alt+3")
    window.find(r"^White – Computer · Novice\. White wins\. ", {"list item"})


def test_an_export_adds_no_review(launch, tmp_path):
    archive = finished_game(launch, tmp_path)
    window = launch("--archive", archive)
    window.act("game.review")
    wait_for(lambda: sql(archive, "SELECT 1 FROM games WHERE review NOT NULL"), "the review")
    window.close()

    window = launch("--archive", archive)
    window.keys("alt+3")
    window.press("Export All Games")
    name_file(window, "^Export All Games$", tmp_path / "all")
    window.find("^Saved “all")
    window.focus()
    window.click(window.find("^More for Won", BUTTONS))
    window.find("^Export…")
    window.keys("Down", "Down", "Down", "Return")
    name_file(window, "^Save the Game$", tmp_path / "one")
    window.find("^Saved “one")
    for name in "all", "one":
        text = (tmp_path / f"{name}.surakarta").read_text()
        assert "d6xf4" in text and "{" not in text
