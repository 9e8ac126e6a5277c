"""Files that are odd, vast or damaged, and the names that saved ones get."""

import contextlib
import sqlite3
import subprocess

import pytest

from api.disk import Disk
from e2e.driver import TIMEOUT, wait_for
from e2e.games import FRIEND, record, type_moves


def alter(archive, statement, *values):
    with contextlib.closing(sqlite3.connect(archive)) as database, database:
        database.execute(statement, values)


def name_file(window, title, path):
    window.focus(title)
    window.keys("ctrl+a")
    window.type_move(str(path))


def test_save_as_adds_the_extension_and_asks_before_replacing(launch, tmp_path):
    saved = record(tmp_path, "older", "round 1.2.surakarta")
    window = launch(settings=FRIEND)
    type_moves(window, "b2b3")
    window.keys("ctrl+s")
    name_file(window, "^Save the Game$", tmp_path / "round 1.2")
    window.find(r"^Replace the File\?$")
    assert saved.read_text() == "older"
    window.press("Replace")
    window.find("^Saved “round 1.2.surakarta”$")
    assert "b2-b3" in saved.read_text()
    assert not (tmp_path / "round 1.2").exists()


def test_a_stopped_window_finishes_saving(launch, build, tmp_path):
    # With an unusable archive and no new settings, the window has no other write to wait for.
    disk = Disk(build, tmp_path / "disk")
    archive = record(tmp_path, "not an archive" * 100, "games.db")
    settings = FRIEND | {"window-size": "(1040, 760)", "window-maximized": "false"}
    folder = tmp_path / "saved"
    folder.mkdir()
    window = launch("--archive", archive, settings=settings, variables=disk.environment)
    type_moves(window, "b2b3")
    window.keys("ctrl+s")
    with disk.syncs("hang"):
        name_file(window, "^Save the Game$", folder / "game.surakarta")
        wait_for(lambda: any(folder.iterdir()), "the save to begin")
        window.process.terminate()
        with pytest.raises(subprocess.TimeoutExpired):
            window.process.wait(2)
    window.process.wait(TIMEOUT)
    assert "b2-b3" in (folder / "game.surakarta").read_text()


def test_a_vast_name_is_cut_in_a_file_and_in_the_archive(launch, tmp_path):
    archive, name = tmp_path / "games.db", "W" * 120_000
    window = launch("--archive", archive, record(tmp_path, f'[White "{name}"]\n1. b2-b3 *'))
    window.find("^W{254}…$")
    window.close()

    alter(archive, "UPDATE games SET white_name = ?", name)
    window = launch("--archive", archive)
    window.keys("alt+3")
    window.find("^W{254}… – ")
    assert max(map(len, window.names())) < 1000


def test_too_many_games_are_refused(launch, tmp_path):
    window = launch(record(tmp_path, "b2b3 *\n" * 100_001))
    window.find("too many games to choose from: the limit is 100000")


def test_many_files_are_listed_with_their_faults_and_added_once(launch, root, tmp_path):
    cases = root / "tests/cases/records"
    files = [cases / "one-bad-game.surakarta", cases / "championship-untidy.txt", tmp_path / "gone"]
    window = launch(*files)
    window.find("^Could not be read: 2$")
    window.find("^one-bad-game.surakarta\nLine 7: ")
    window.find("^gone\n.*No such file")
    window.find("^3. 丙队 – 丁队\nBlack wins")
    window.press("Add All to History")
    window.find(r"^Games added to History: 3\.$")
    window.focus("^Choose a Game$")
    window.keys("Escape")
    window.wait_gone("^Choose a Game$")

    window.focus()
    window.keys("alt+3")
    window.find("^丙队 – 丁队. Black wins.*\nUnrated: it came from a record")
    window.keys("ctrl+o")
    name_file(window, "^Open a Game$", files[0])
    window.press("Add All to History")
    window.find("^Games added to History: 0.\nAlready there: 2.$")


def test_a_file_in_another_encoding_asks_which(launch, root):
    cases = root / "tests/cases/records"
    window = launch(cases / "two-encodings.surakarta")
    window.find("Line 5: The text is not in UTF-8")
    window.find("Équipe Deux")
    window.press("Cancel")
    window.find("^1. Équipe Un – ")
    window.close()

    window = launch(cases / "gbk-names.surakarta")
    window.find('White "甲队"')
    window.focus("^Choose an Encoding$")
    window.keys("Down", "Return")
    window.find("^乙队$")


def test_an_incomplete_export_is_kept_and_says_what_is_missing(launch, tmp_path):
    archive = tmp_path / "games.db"
    window = launch("--archive", archive, settings=FRIEND)
    type_moves(window, "b2b3")
    window.act("win.play-match")
    window.find("^Your turn$")
    type_moves(window, "e2e3")
    alter(archive, "UPDATE games SET size = 7 WHERE black_kind != 'computer'")

    window.keys("alt+3")
    window.press("Export All Games")
    name_file(window, "^Export All Games$", tmp_path / "all")
    window.find("Games exported: 1. Games missing: 1.")
    assert "e2-e3" in (tmp_path / "all.surakarta").read_text()


def test_added_games_show_what_was_played_from_a_position(launch, tmp_path):
    window = launch(record(tmp_path, "b2b3 a5a4 1-0\ne2e3 f5f4 0-1\nc2c3 *\n"), settings=FRIEND)
    window.press("Add All to History")
    window.find(r"^Games added to History: 3\.$")
    window.focus("^Choose a Game$")
    window.keys("Escape")
    window.act("game.analyse")
    window.press("What Was Played Here")
    window.find("^c2-c3: 1 game, with no result")
    window.press("b2-b3: 2 games, scoring 50%. Won 1, drawn 0, lost 1.")
    window.find("^b3, white piece")
    window.press("a5-a4: 2 games, scoring 50%. Won 1, drawn 0, lost 1.")
    window.find("^No game in History went on from here")


@pytest.mark.parametrize("view", ["alt+2", "alt+3", "ctrl+e"])
def test_open_works_from_every_view(launch, tmp_path, view):
    """Even for the game that is on the board already."""
    game = record(tmp_path, '[White "Sari"]\n1. b2-b3 *')
    window = launch(game)
    window.find("^Black to move$")
    window.keys(view)
    window.wait_gone("^End Game…$")
    window.keys("ctrl+o")
    name_file(window, "^Open a Game$", game)
    window.find("^End Game…$")
    window.find("^Sari$")
