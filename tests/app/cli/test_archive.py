"""surakarta-cli standings and export."""

import shutil
import sqlite3
from contextlib import closing

import pytest


@pytest.fixture
def archive(root, tmp_path):
    """Of version 1: Éva has beaten Computer 1, alice and bob have met, and are playing again."""
    return shutil.copy(root / "tests/api/fixtures/archive-1.db", tmp_path / "old.db")


def change(archive, script):
    with closing(sqlite3.connect(archive)) as database:
        database.executescript(script)


@pytest.mark.parametrize("command", ["standings", "export"])
def test_reading_leaves_an_old_archive_as_it_is(cli, archive, command):
    before = archive.read_bytes()
    assert "Éva" in cli(command, "--archive", archive).stdout
    assert archive.read_bytes() == before


@pytest.mark.parametrize("command", ["standings", "export"])
def test_a_record_is_named_as_such(cli, archive, tmp_path, command):
    records = tmp_path / "games.txt"
    records.write_text(cli("export", "--archive", archive).stdout, encoding="utf-8")
    assert "file of game records" in cli(command, "--archive", records, status=1).stderr


def test_order_by_points(cli, archive):
    change(archive, "UPDATE games SET winner = NULL WHERE number = 2")
    heading, *rows = cli("standings", "--archive", archive, "--order", "points").stdout.splitlines()
    assert heading.split()[-2:] == ["Points", "Rating"]
    assert [row.split()[0] for row in rows[:4]] == ["1", "2", "2", "4"]
    assert rows[0].endswith(" 1.0     650?") and rows[3].endswith(" 0.0     400")
    assert "only from the games" not in rows[-1]
    printed = cli("standings", "--archive", archive, "--size", "6", "--lang", "id").stdout
    assert " 0,0 " in printed and printed.endswith("hanya dari permainan dengan aturan ini.\n")
    assert "rating or points" in cli("standings", "--order", "luck", status=2).stderr


@pytest.mark.parametrize("language, words", [("en", "missing: 1."), ("id", "hilang: 1.")])
def test_export_counts_what_is_missing(cli, archive, language, words):
    change(archive, "UPDATE games SET moves = x'ffff' WHERE number = 1")
    done = cli("export", "--archive", archive, "--lang", language, status=1)
    assert done.stdout.count("[Size") == 2
    assert words in done.stderr
