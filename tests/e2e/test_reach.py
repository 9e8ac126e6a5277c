"""Everything can be reached by keys or pointer, and says what it is."""

import pytest

from e2e.driver import BUTTONS, FOCUSED, descendants, wait_for
from e2e.games import FRIEND, record, type_moves
from e2e.test_learn import around


def test_moves_are_typed_in_lessons_and_puzzles(launch):
    window = launch(settings={"learn-place": "'lessons//escape'"})
    window.press("Learn")
    lesson = around(window, "Lesson board")
    window.type_move("b2z")
    lesson.find("b2-c3")
    window.type_move("b2b5")
    lesson.find("e5 captures your piece on b5")

    window.press("Puzzles")
    window.wait_gone("^Lesson board$")
    window.type_move("a1h8")
    window.find("^There is no such point")


def test_a_piece_is_dragged_in_setting_up(launch):
    window = launch(settings=FRIEND)
    window.act("game.analyse")
    window.act("game.set-up")
    window.find("^Clear the Board$")
    expected = window.pieces()

    window.drag("b2", "c3")
    expected["c3"] = expected.pop("b2")
    wait_for(lambda: window.pieces() == expected, "the piece to move")
    window.drag("e5", "c3")
    expected["c3"], expected["e5"] = expected["e5"], expected["c3"]
    wait_for(lambda: window.pieces() == expected, "the pieces to change places")
    window.click("a1")
    del expected["a1"]
    wait_for(lambda: window.pieces() == expected, "the piece to go")


def test_history_says_who_won_and_why_a_game_is_unrated(launch, tmp_path):
    tags = '[White "Sari"]\n[Black "Budi"]\n[Date "2020.03.04"]\n[Result "0-1"]\n'
    window = launch(record(tmp_path, f"{tags}\n1. b2-b3 b5-b4 0-1"))
    window.find("^Sari$")
    window.act("win.play-match")
    window.find("^Your turn$")
    type_moves(window, "b2b3")
    window.find("^Your turn$")
    window.act("game.end")
    window.press("Resign")
    window.find("^The computer wins$")

    window.focus()
    window.keys("alt+3")
    window.find(r"^Lost to Computer · Beginner.*\. Rating −\d+\. \d+ \w+ \d{4} · ", {"list item"})
    window.find(r"^More for Sari – Budi\. Black wins\. 4 Mar 2020 · 6×6 .*\nUnrated: ", BUTTONS)


@pytest.mark.parametrize(
    "view, last",
    [("F1", "^Next: "), ("ctrl+e", "^More$"), ("alt+1", "^End Game…$"), ("alt+3", "^More for ")],
)
@pytest.mark.parametrize("key", ["Tab", "shift+Tab"])
def test_tab_goes_round_a_view_and_is_never_trapped(launch, tmp_path, view, last, key):
    window = launch(record(tmp_path, "1. b2-b3 *"))
    window.find("^Black to move$")
    window.keys(view)
    for goal in (window.find(last, BUTTONS), window.find("^Main Menu$", BUTTONS)):

        def has_focus():
            return any(node.get_state_set().contains(FOCUSED) for node in descendants(goal))

        wait_for(lambda: has_focus() or window.keys(key), "the focus")
