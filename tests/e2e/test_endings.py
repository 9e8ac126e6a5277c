"""No game ends by accident, and each confirmation states the true result."""

import subprocess

import pytest

from e2e.driver import BUTTONS, wait_for
from e2e.games import FRIEND, MIDDLE, paste, record, start_game, type_moves
from e2e.guests import BOT, Bot

BEHIND = "bbbb../bbb.../....../....../....../.....w w {}"


def test_a_count_says_first_who_would_win(launch):
    window = launch()
    paste(window, BEHIND.format(0))
    window.find("^1 piece$")
    window.press("End Game…")
    window.find("(?s)more pieces wins.*You would lose, 1 to 7")
    window.find("^A side has yet to move")
    window.find("^Unrated: it began from a set")
    window.press("Cancel")
    window.wait_gone("You would lose")
    assert window.shows("^Your turn$")


def test_the_automatic_count_is_shown_as_it_nears(launch):
    window = launch(settings=FRIEND)
    paste(window, BEHIND.format(39))
    window.find("^1 piece$")
    assert not window.shows("^Count in|^Automatic count$")
    type_moves(window, "f1e1")
    window.find("^Count in 20 moves unless a piece is captured\nBlack would win, 7 to 1")
    assert window.find("^Automatic count$").get_current_value() == 0.5


def test_on_one_device_the_question_names_who_resigns(launch):
    window = launch(settings=FRIEND | {"player-name": "'Sari'", "friend-name": "'<b>Budi'"})
    type_moves(window, "b2b3", "e5e4", "a2a3")
    window.act("game.end")
    window.find("^<b>Budi resigns, and Sari wins.$")
    window.press("Resign")
    window.find("^Sari wins$")


def test_on_one_device_a_count_is_agreed_at_once(launch):
    window = launch(settings=FRIEND)
    paste(window, BEHIND.format(0))
    window.find("^1 piece$")
    window.press("End Game…")
    window.find("Black would win, 7 to 1. Both players must agree")
    window.press("Agree to the Count")
    window.find("^Black wins$")
    window.find("^Unrated: it began from a set position")


def test_the_question_follows_its_game(launch):
    window = launch(settings=BOT)
    bot = Bot(window)
    type_moves(window, "b2b3")
    window.act("game.end")
    window.find("ends with no result")
    bot.post("moves", move="e5e4")
    window.find("^If you resign, you lose. mybot wins")
    bot.post("resign")
    window.wait_gone("^End the Game")
    window.find("^You win!$")


def test_closing_a_seat_becomes_resigning_when_it_is_taken(launch):
    window = launch(settings=BOT)
    start_game(window)
    command = window.find("^curl ").get_name()
    window.keys("ctrl+n")
    window.find("Close the Seat$", BUTTONS)
    subprocess.run(command, shell=True, check=True, capture_output=True)
    window.find("Resign$", BUTTONS)
    window.find("ends with no result")


def test_opening_a_file_closes_the_question(launch, build, tmp_path):
    window = launch(settings=FRIEND)
    type_moves(window, "b2b3", "e5e4")
    window.act("game.end")
    window.find("^White resigns")
    other = record(tmp_path, '[White "Computer 1"]\n[Black "Computer 2"]\n' + MIDDLE)
    subprocess.run([build / "app/window/surakarta", other], env=window.environment, check=True)
    window.wait_gone("^End the Game")
    window.press("Back to Your Game")
    window.find("^White to move$")


def test_a_tap_is_dropped_while_the_buttons_have_just_changed(launch):
    window = launch(settings=BOT)
    bot = Bot(window)
    type_moves(window, "b2b3")
    bot.post("moves", move="e5e4")
    bot.post("resign")
    bot.post("rematch")
    window.find("mybot asks for a rematch")

    def tap(name):
        place = window.centre(window.find(name, BUTTONS))
        return "mousemove", "--window", window.id, *place, "click", 1

    # The second tap is on a move, since that stays in its place however soon the panel is redrawn.
    wait_for(
        lambda: window.xdotool(*tap("^b2-b3$")) or window.shows("^Looking back$"),
        "a tap to be taken",
    )
    window.keys("End")
    window.find("mybot asks for a rematch")
    window.xdotool(*tap("^Decline$"), *tap("^b2-b3$"))
    window.wait_gone("^Decline$")
    window.keys("ctrl+shift+c")  # Once this is answered, so is the tap.
    window.find("^Position copied$")
    assert window.shows("^You win!$")


@pytest.mark.parametrize(
    "key, result",
    [("ctrl+h", "^Move the piece on"), ("ctrl+z", "^b2, white"), ("ctrl+r", "^Study$")],
)
def test_help_says_once_beforehand_that_it_makes_the_game_unrated(launch, key, result):
    window = launch(settings={"unrated-warned": "false"})
    type_moves(window, "b2b3")
    window.find("^Your turn$")
    window.keys(key)
    window.find("^Make This Game Unrated")
    window.press("Cancel")
    window.wait_gone("^Make This Game Unrated")
    assert not window.shows(f"^Unrated|{result}")

    window.focus()
    window.keys(key)
    window.press("Continue")
    window.find(result)
    window.focus()
    window.keys("alt+1")
    window.find("^Unrated: it was played with help")

    window.act("win.play-match")
    window.wait_gone("^Unrated")
    window.press("Hint")
    window.find("^Unrated: it was played with help")
