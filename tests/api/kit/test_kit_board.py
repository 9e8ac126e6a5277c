"""Checks the Python kit's board against the core's rules."""

import copy
import pickle
import random
import re

import pytest
from surakarta import Board, IllegalMove

SENTENCES = {
    "all-captured": "no pieces left",
    "no-moves": "No legal move",
    "no-capture-limit": "no capture",
    "length-limit": "greatest length",
}
HEADLINES = {"white": "White wins", "black": "Black wins", None: "Draw"}


def scattered(size, chance):
    most = chance.choice([2, 5, size * (size // 2 - 1)])
    points = list(("w" * chance.randint(1, most) + "b" * chance.randint(0, most)).ljust(size**2))
    chance.shuffle(points)
    rows = re.findall("." * size, "".join(points).replace(" ", "."))
    return f"{'/'.join(rows)} {chance.choice('wb')} {chance.choice([0, 0, 0, 5, 79, 80])}"


@pytest.mark.parametrize("steps", ["any", "forward"])
@pytest.mark.parametrize("size", [6, 8])
def test_moves_and_endings_are_the_cores(cli, size, steps):
    chance = random.Random(f"{size} {steps}")
    walled_in = "/".join([str(size)] * (size - 2) + [f"bb{size - 2}", f"wb{size - 2}"]) + " w 80"
    starts = [None] * 6 + [walled_in] + [scattered(size, chance) for _ in range(80)]
    listed, records, ends = {}, [], []
    for start in starts:
        board = Board(start, size, steps)
        seen = [board.position()]
        while moves := listed.setdefault(board.position(), board.legal_moves()):
            assert board.captures() == [move for move in moves if "x" in move]
            assert board.result() is None
            board.push(chance.choice(moves))
            seen.append(board.position())
        records.append(
            f'[Position "{seen[0]}"]\n[Steps "{steps}"]\n\n{" ".join(board.moves)} *\n\n'
        )
        ends.append((seen.pop(), board.result()))
        while seen:
            board.pop()
            assert board.position() == seen.pop()

    answers = cli("moves", "--steps", steps, stdin="\n".join(listed)).stdout.splitlines()
    assert dict(zip(listed, map(str.split, answers))) == listed
    replayed = re.findall(
        r"^(\S+/\S+ . \d+)\n(.*)", cli("replay", "-", stdin="".join(records)).stdout, re.M
    )
    assert len(replayed) == len(ends)
    for (position, result), (expected, sentence) in zip(ends, replayed):
        assert position == expected
        assert sentence.startswith(HEADLINES[result["winner"]])
        assert SENTENCES[result["reason"]] in sentence
    assert {result["reason"] for _, result in ends} == SENTENCES.keys() - {"length-limit"}


def test_the_shared_cases(root):
    for line in (root / "tests/cases/moves.tsv").read_text().splitlines()[1:]:
        position, steps, moves, *_ = line.split("\t")
        assert Board(position, steps=steps, count_after=0).legal_moves() == moves.split(), line


def test_a_game_ends_at_its_greatest_length():
    board = Board(count_after=0)
    for move in ["a2-a3", "a5-a4", "a3-a2", "a4-a5"] * 5000:
        board.push(move)
    assert board.result() == {"winner": None, "reason": "length-limit"}
    with pytest.raises(IllegalMove, match="after the end"):
        board.push("a2-a3")


def test_only_legal_moves_are_played_however_spelled():
    board = Board("BBB3/bb.bb./.bb.b./ww4/ww.ww./w.ww.w W", steps="forward")
    before, points = board.position(), [column + row for column in "abcdefg" for row in "1234567"]
    for spelling in ("{}-{}", "{}x{}", " {}{}", "{} × {}", "{}–{}"):
        played = []
        for move in (spelling.format(start, end) for start in points for end in points):
            try:
                board.push(move.upper() if " " in move else move)
                played.append(board.pop())
            except IllegalMove:
                assert board.position() == before
        assert sorted(played) == board.legal_moves()
    for move in (None, "", "resign", ["a1", "b1"]):
        with pytest.raises(IllegalMove, match="is not a move"):
            board.push(move)
    with pytest.raises(IndexError):
        board.pop()


def test_copies_and_what_an_evaluation_reads():
    board = Board("6/5b/6/6/w5/b4w w")
    board.push("a2xf5")
    for other in (copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))):
        assert other.key() == board.key()
        assert other.pop() == "a2xf5" and other.key() != board.key()
    assert (board.turn, board.lead(), board.moves) == ("black", -1, ["a2xf5"])
    assert (board.pieces("white"), board.pieces("black")) == (["f1", "f5"], ["a1"])


def test_a_game_from_a_set_position():
    rules, start = {"size": 6, "steps": "any", "count_after": 40}, "6/5b/6/6/w5/6 w 0"
    board = Board.from_game({"rules": rules, "start": start, "moves": ["a2-a3"]})
    assert (board.position(), board.pop()) == (Board("6/5b/6/w5/6/6 b 1").position(), "a2-a3")


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ({"size": 7}, "6 or 8"),
        ({"steps": "back"}, "'any' or 'forward'"),
        ({"count_after": 501}, "0 to 500"),
        ({"position": "6/6/6/6/6/w5"}, "written like"),
        ({"position": "6/6/6/6/6/w4 w"}, "Row 1"),
        ({"position": "6/6/6/6/6/6 w"}, "some pieces"),
        ({"position": "b5/6/6/w5/wwwwww/wwwwww w"}, "at most 12"),
    ],
)
def test_a_bad_board_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Board(**arguments)
