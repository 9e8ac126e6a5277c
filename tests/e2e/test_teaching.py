"""Help in play, the review's key moments and the player's own puzzles, in the real window."""

from pathlib import Path

from api.harness import copy_archive
from e2e.driver import wait_for
from e2e.games import record
from e2e.test_coach import FREE_PIECE, click_move, open_first_moment, wait_spoken
from e2e.test_files import alter

# White's a2 and Black's a5 attack each other.
AGAINST_LEVEL_1 = f'[Black "Computer 1"]\n[Position "{FREE_PIECE}"]\n'
LOSING = AGAINST_LEVEL_1 + "1. a2-b3 a5xb3 *\n"


def test_help_is_offered_after_a_loss_and_explains_attacks(launch, tmp_path):
    window = launch(record(tmp_path, LOSING))
    window.press("End Game…")
    window.press("Resign")
    window.find("^The computer wins$")
    window.focus()
    open_first_moment(window)
    window.press("Next")
    window.press("Play with Help…")
    window.press("Turn On Help")
    window.wait_gone("^Play with Help")
    window.close()

    window = launch(record(tmp_path, AGAINST_LEVEL_1 + "*"))
    marked = window.find("^a2, .*, threatened$")
    window.xdotool("mousemove", "--window", window.id, *window.centre(marked))
    window.find("^Your piece on a2 is under attack from a5")
    window.click("a1")
    window.wait_gone("under attack")
    window.keys("Escape", "Up")
    wait_spoken(window, "^Your piece on a2 is under attack from a5")
    window.keys("Tab")
    window.wait_gone("under attack")
    window.keys("shift+Tab")
    window.find("^Your piece on a2 is under attack from a5")

    click_move(window, "a2-b3")
    wait_spoken(window, "^Your piece on b3 has too few guards")
    window.keys("Escape")
    window.find("^a2, white piece")
    window.type_move("a2b3")
    window.press("Play It Anyway")
    window.find("^a2-b3$")

    # The lessons lead to the same game.
    window.act("win.play-match")
    window.find("^b2, white piece")
    assert not window.shows("^Unrated")
    window.type_move("a2a3")
    window.find("^Unrated: it was played with help")


def test_an_old_review_is_made_again_and_its_moment_returns_until_learnt(launch, environment):
    data = Path(environment["HOME"], ".local/share/surakarta")
    copy_archive("archive-1-window", data / "games.db")
    alter(data / "games.db", "UPDATE games SET imported_from = NULL")  # So it is the player's own
    window = launch()
    window.keys("alt+3")
    window.click(window.find("^Lost to Computer"))
    window.find("^c3.b4$")
    window.act("game.review")
    wait_spoken(window, "stepped into an attack once.$")
    window.press("Next")
    wait_spoken(window, "^Moment 1 of 1 · Blunder\nStepping into an attack")
    window.find("^Your piece steps to b4, where Black can take it from c6 along the red circuit")
    window.press("Back")

    window.keys("alt+2")
    window.press("Puzzles")
    window.find("^In your game you played c3-b4")
    click_move(window, "c6xb4")
    window.find("^Solved. This puzzle returns on another day")
    window.find("^Done for today$")
    window.press("Next Puzzle")
    window.find(r"^Puzzle \d+$")

    # A night passes, and it comes back in another form.
    store = data / "own-puzzles.tsv"
    wait_for(lambda: store.exists() and not store.read_text().endswith("\t0\n"), "the answer")
    row, day = store.read_text().rsplit("\t", 1)
    store.write_text(f"{row}\t{int(day) - 1}\n")
    window.press("Rules")
    window.press("Puzzles")
    window.find("^Turned or mirrored, your move becomes (?!c3-b4)")
    window.press("Hint")
    window.find("^Move the piece on .* returns tomorrow")
    window.find("^Done for today$")
