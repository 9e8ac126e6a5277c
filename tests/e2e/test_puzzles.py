"""The Learn view's puzzles, in the real window."""

import csv
import shutil
from pathlib import Path

import pytest

from e2e.driver import BUTTONS, wait_for

AT_PUZZLES = {"learn-place": "'puzzles'"}


@pytest.fixture
def puzzles(root):
    with open(root / "data/puzzles.tsv", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return sorted(rows, key=lambda row: int(row["rating"]))


def shown(window, puzzles):
    return puzzles[int(window.find(r"^Puzzle \d+").get_name().split()[1]) - 1]


def rating(window):
    return int(window.find("^Puzzle rating ").get_name().split()[2])


def choose(window, row):
    """Chooses from the page's menu by keyboard."""
    window.click(window.find("^More$", BUTTONS))
    window.find("^Skip This Puzzle$")
    window.keys(*["Down"] * row, "Return")


def test_a_beginner_is_rated_though_the_store_is_damaged(launch, puzzles):
    damaged = {"puzzle-rating": "(nan, -1.0)", "puzzle-place": "'x'"}
    window = launch(settings=AT_PUZZLES | damaged)
    window.keys("alt+2")
    window.find(r"^Puzzle rating 400 \(provisional\)\nSolved 0$")
    first = shown(window, puzzles)
    window.type_move(first["solution"])
    window.find("^Solved: ")
    earned = rating(window)
    assert earned > 400

    # The second tap lands where Hint has appeared.
    centre = window.centre(window.find("^Next Puzzle$", BUTTONS))
    tap_twice = "mousemove", "--window", window.id, *centre, "click", "--repeat", 2, 1, "sleep", 0.3
    wait_for(
        lambda: shown(window, puzzles) != first or window.xdotool(*tap_twice), "another puzzle"
    )
    assert rating(window) == earned
    assert int(shown(window, puzzles)["rating"]) < earned + 100
    window.press("Hint")
    window.find("^Move the piece on .* With a hint, this puzzle is unrated.$")
    assert rating(window) == earned
    choose(window, 1)
    window.find("^Puzzle of the day$")
    window.close()

    window = launch()
    window.keys("alt+2")
    window.find("^Puzzle of the day$")
    window.find(f"^Puzzle rating {earned} .*\nSolved 1$")


def test_any_move_that_meets_the_threat_is_right(launch, puzzles):
    window = launch(settings=AT_PUZZLES | {"puzzle-place": "'fc2f3d1ab440cc90'"})
    window.keys("alt+2")
    window.find("^Black is about to lose a piece")
    assert shown(window, puzzles)["solution"] != "d5-e5"
    window.type_move("f5-f6")
    window.find("^Not that one: White wins a piece with ")
    window.press("Try Again")
    window.wait_gone("^Not that one")
    window.click("d5", "e5")
    window.find("^Solved: you meet the threat")
    assert rating(window) < 400


def test_what_1_0_stored_stays_solved_and_wrong_moves_are_refuted(launch, cli, root, puzzles):
    ids = (root / "tests/data/release-1.0/puzzle-ids.txt").read_text().split()
    stored = {"puzzles-solved": repr(ids), "puzzle-place": repr(ids[-1])}
    window = launch(settings=AT_PUZZLES | stored)
    window.keys("alt+2")
    window.find(r"^Puzzle \d+ \(solved\)$")
    window.find("\nSolved 250$")
    assert rating(window) > 600

    puzzle = shown(window, puzzles)
    solution = puzzle["solution"].split()
    legal = cli("moves", "--steps", puzzle["steps"], puzzle["position"]).stdout
    start = window.pieces()
    window.type_move(next(move for move in legal.split() if move != solution[0]))
    answer = window.find("^Not that one: .* with ").get_name()
    assert answer[-3:-1] in window.pieces()
    window.press("Try Again")
    wait_for(lambda: window.pieces() == start, "the puzzle again")
    for move, reply in zip(solution[::2], solution[1::2]):
        window.click(move[:2], move[3:])
        window.find(f"^Right. The reply is {reply.replace('x', '×')}")
    window.type_move(solution[-1])
    window.find("^Solved: ")


def test_a_slower_win_is_played_out(launch):
    window = launch(settings=AT_PUZZLES | {"puzzle-place": "'e49cd5f683778719'"})
    window.keys("alt+2")
    window.find("^Black to move and win a piece within four moves")
    window.type_move("d4-c4")
    window.find("^That can still work. The reply is ")
    window.press("Hint")
    window.find("^Move the piece on ")
    window.press("Show Answer")
    move = window.find("^Play ").get_name()[5:10]
    assert not window.shows("^Show Answer$")
    window.click(move[:2], move[3:])
    window.find("^Right. The reply is ")


def test_a_second_capture_that_wins_a_piece_is_accepted(launch):
    window = launch(settings=AT_PUZZLES | {"puzzle-place": "'f72f6da3ce14c291'"})
    window.keys("alt+2")
    before = rating(window)
    window.type_move("e5xe3")
    window.find("^Solved: ")
    assert rating(window) > before


def test_a_theme_can_be_chosen_and_is_named_once_solved(launch, puzzles):
    window = launch(settings=AT_PUZZLES | {"puzzle-place": "'f72f6da3ce14c291'"})
    window.keys("alt+2")
    choose(window, 4)
    window.find(" is about to lose a piece")
    window.find(r"^Difficulty: \d+$")
    window.type_move(shown(window, puzzles)["solution"].split()[0])
    window.find(r"^Difficulty: \d+ · Meeting a threat")


def test_an_own_puzzle_comes_first_can_be_skipped_and_has_hints(launch, environment, root, puzzles):
    store = Path(environment["HOME"], ".local/share/surakarta/own-puzzles.tsv")
    store.parent.mkdir(parents=True)
    shutil.copy(root / "tests/data/release-1.1/own-puzzles.tsv", store)
    window = launch(settings={"learn-place": "'practice'"})
    window.keys("alt+2")
    window.find("^From your own game$")
    window.find("^1 puzzle for today$")
    choose(window, 0)
    window.type_move(shown(window, puzzles)["solution"])
    window.press("Next Puzzle")
    window.find("^From your own game$")
    earned = rating(window)

    window.press("Hint")
    window.find("^Move the piece on c6. This puzzle returns tomorrow.$")
    window.press("Show Answer")
    window.find("^Play c6×b4.$")
    window.type_move("c6b4")
    window.find("^Solved. This puzzle returns tomorrow")
    wait_for(lambda: store.read_text().split("\t")[-3:-1] == ["1", "0"], "one answer, not solved")
    assert rating(window) == earned
