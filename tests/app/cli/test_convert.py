"""The files that people really have: both formats, other encodings, and bad games among good."""

import json
import re
import subprocess

import pytest

CAPTURE = ["f2-f3", "a5-a4", "f3-f4", "d6xf4"]


@pytest.fixture
def cases(root):
    return root / "tests/cases/records"


@pytest.mark.parametrize(
    "name, expected",
    [
        ("championship-plain.txt", {"black": "乙队", "moves": CAPTURE, "result": None}),
        (
            "championship-untidy.txt",
            {"white": "丙队", "moves": CAPTURE, "result": {"winner": "black", "reason": "timeout"}},
        ),
        ("fen-tag.surakarta", {"start": "....../.b..../....../....../...w../...... w 0"}),
        ("percent.surakarta", {"moves": ["b2-c3"]}),
        ("course-log-mark-apart.txt", {"result": {"winner": "black", "reason": "resigned"}}),
        ("same-tag-twice.surakarta", {"moves": ["e5-d4"]}),
        ("arrows.txt", {"moves": ["b2-c3", "e5-d4"]}),
        ("time-forfeit.surakarta", {"result": {"winner": "white", "reason": "timeout"}}),
    ],
)
def test_the_right_reading(cli, cases, name, expected):
    game = json.loads(cli("replay", "--json", cases / name).stdout)
    assert {key: game[key] for key in expected} == expected


@pytest.mark.parametrize(
    "name, moves",
    [
        ("evaluation-signs.surakarta", "1. b2-c3 $16 e5-d4 $10 *"),
        ("comment-before-variation.surakarta", "1. b2-c3 ({Better is} 1. a2-b3) *"),
        ("semicolon.surakarta", "1. b2-c3 {a good start} 1... e5-d4 2. a2-a3 *"),
        ("championship-titled.txt", "{组别：甲组|第一轮} {编号：7|共2步} 1. f2-f3 a5-a4 *"),
    ],
)
def test_notes_are_saved_in_their_place(cli, cases, name, moves):
    assert cli("convert", cases / name).stdout.splitlines()[-1] == moves


@pytest.mark.parametrize(
    "name, cause, whites",
    [
        ("unclosed-comment.surakarta", "Line 3: A comment opens", ["B"]),
        ("gbk-names.surakarta", "Line 1: .*not in UTF-8.* --encoding", []),
        ("two-encodings.surakarta", "Line 5: .*not in UTF-8.* --encoding", ["Équipe Un"]),
        ("rows-from-zero.txt", "Line 1: .*Rows are counted from 1", []),
    ],
)
def test_a_fault_is_named_and_the_other_games_are_read(cli, cases, name, cause, whites):
    done = cli("replay", "--json", "--keep-going", cases / name, status=1)
    assert [json.loads(line)["white"] for line in done.stdout.splitlines()] == whites
    assert re.search(cause, done.stderr) and done.stderr.count("\n") == 1


def test_a_bad_game_costs_only_itself(cli, cases):
    done = cli("replay", "--json", "--keep-going", cases / "one-bad-game.surakarta", status=1)
    assert [json.loads(line)["white"] for line in done.stdout.splitlines()] == ["One", "Three"]
    assert done.stderr.count("\n") == 1 and "Line 7" in done.stderr
    done = cli("convert", "--keep-going", "missing", cases / "nag.surakarta", status=1)
    assert "missing" in done.stderr and "1. b2-c3 $1 e5-d4" in done.stdout


def test_a_named_encoding(cli, cases):
    path = cases / "gbk-names.surakarta"
    assert "甲队 – 乙队" in cli("replay", "--encoding", "GB18030", path).stdout
    assert "not in ASCII" in cli("replay", "--encoding", "ASCII", path, status=1).stderr
    assert "no encoding “Han”" in cli("replay", "--encoding", "Han", path, status=2).stderr
    assert "Zoë" in cli("replay", "--encoding", "GB18030", "-", stdin="\ufeff[White Zoë] *").stdout
    assert "not plain text" in cli("replay", "-", stdin="PK\3\4\0", status=1).stderr


def test_the_championships_standard_is_written_to_the_byte(cli, build, cases):
    plain = cases / "championship-plain.txt"
    command = [build / "app/cli/surakarta-cli", "convert", "-", "--to", "championship"]
    record = cli("convert", plain).stdout.encode()
    written = subprocess.check_output([*command, "--to-encoding", "GB18030"], input=record)
    assert written.splitlines() == plain.read_bytes().splitlines()


def test_it_says_what_a_format_cannot_hold(cli, cases):
    done = cli("convert", "--to", "championship", cases / "variation.surakarta")
    assert "no variations" in done.stderr and done.stdout.endswith("B2E-3D\nR5B-4C\n")
    done = cli("convert", "--to", "championship", "-", stdin="[Size 8] *", status=1)
    assert "Game 1" in done.stderr and "6×6" in done.stderr


def test_a_review_keeps_notes_and_variations(cli):
    notes = "1. b2-c3 $1 {[%csl Gc3]} {mine} (1. a2-b3) 1... e5-d4"
    text = " ".join(cli("review", "--annotate", "-", stdin=notes + " c3-b4").stdout.split())
    assert "1. b2-c3 $1 {[%csl Gc3]} {mine}" in text and "(1. a2-b3)" in text
    assert "c3-b4 {Blunder" in text
