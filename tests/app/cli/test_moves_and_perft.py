import csv
import re

import pytest

START = "bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w 0"
TWO_ROUTES = "a2-a1 a2-a3 a2-b1 a2-b2 a2-b3 a2xf5\n"


@pytest.mark.parametrize("steps", ["any", "forward"])
def test_moves_answers_each_line(cli, root, steps):
    with open(root / "tests/cases/moves.tsv") as cases:
        rows = [row for row in csv.reader(cases, delimiter="\t") if row[1] == steps]
    answer = cli("moves", "--steps", steps, stdin="".join(row[0] + "\r\n" for row in rows))
    assert answer.stdout.splitlines() == [row[2] for row in rows]


def test_a_position_needs_no_quotes_or_counter(cli):
    assert cli("moves", "6/5B/6/6/W5/6", "W").stdout == TWO_ROUTES


def test_a_finished_game_has_no_moves(cli):
    assert cli("moves", "6/5b/6/6/w5/6 w 80").stdout == "\n"
    assert cli("moves", "6/5b/6/6/w5/6 w 80", "--count-after", 0).stdout == TWO_ROUTES


def test_a_bad_line_keeps_the_answers_in_step(cli):
    done = cli("moves", stdin="nonsense\n6/5b/6/6/w5/6 w\n", status=1)
    assert done.stdout == "\n" + TWO_ROUTES
    assert "Line 1" in done.stderr


def test_perft(cli):
    assert cli("perft", 0).stdout == "1\n"
    assert cli("perft", 3, "--size", 8, "--steps", "forward").stdout == "10956\n"
    assert cli("perft", 4, "--position", START.replace(" 0", " 79")).stdout == "111122\n"


@pytest.mark.parametrize(
    "arguments, status, fault",
    [
        (["moves", "6/6/6 w"], 1, "6 or 8 rows"),
        (["moves", START.replace("....../w", "..x.../w")], 1, "Row 3 holds “x”"),
        (["moves", START[:-4]], 1, "side to move"),
        (["moves", START, "--size", 8], 1, "--size is 8"),
        (["moves", START, "--size", 7], 2, "--size takes 6 or 8"),
        (["moves", START, "--steps", "back"], 2, "--steps takes"),
        (["moves", START, "--count-after", 501], 2, "0 to 500"),
        (["perft"], 2, "DEPTH"),
        (["perft", "deep"], 2, "“deep”"),
        (["perft", 1, 2], 2, "Unexpected argument"),
        (["perft", 1, "--fast"], 2, "--fast"),
        (["perft", 1, "--lang", "fr"], 2, "id or en"),
        (["dance"], 2, "no command “dance”"),
        ([], 2, "command is needed"),
    ],
)
def test_a_fault_is_named(cli, arguments, status, fault):
    done = cli(*arguments, status=status)
    assert fault in done.stderr
    assert done.stdout == ""


def test_every_command_has_help_in_both_languages(cli):
    commands = re.findall(r"^  (\w+) +(.+)$", cli("--help").stdout, re.MULTILINE)
    assert {"moves", "perft", "replay", "rules", "engine"} <= dict(commands).keys()
    for name, summary in commands:
        assert summary in cli(name, "--help").stdout
        assert summary not in cli(name, "--help", "--lang", "id").stdout


def test_language_is_the_option_then_the_setting_then_the_environment(cli, environment, tmp_path):
    def is_indonesian(*options):
        return "Tidak ada perintah" in cli(*options, "dance", status=2).stderr

    assert not is_indonesian()
    environment["LANG"] = "id_ID.UTF-8"
    assert is_indonesian()
    settings = tmp_path / "home/.config/surakarta/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[surakarta]\nlanguage='en'\n")
    assert not is_indonesian()
    settings.write_text("\ufeff[surakarta]\noops\nlanguage='en'\n")
    assert not is_indonesian()
    assert is_indonesian("--lang", "id")
