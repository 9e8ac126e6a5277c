"""Nothing is lost: the archive, the history, and records in and out."""

import sqlite3
import subprocess
from pathlib import Path

import pytest

from api.disk import Disk
from e2e.driver import wait_for
from e2e.games import FRIEND, MIDDLE, clocks, paste, record, save_as, type_moves

AWKWARD = 'S "A" <b>&amp; ꦱꦫꦶ'


@pytest.mark.parametrize("stop", ["kill", "close"])
def test_a_stopped_window_comes_back_whole(launch, stop):
    window = launch(settings=FRIEND | {"new-game/clock": "true"})
    type_moves(window, "b2a3", "c5b4", "c2b3", "d5c4", "f2e3")
    pieces, times = window.pieces(), clocks(window)
    getattr(window, stop)()

    window = launch()
    window.find("^Paused$")
    assert window.pieces() == pieces
    assert clocks(window)[1] == times[1] > 600
    assert 540 < clocks(window)[0] <= 605
    type_moves(window, "f5e4")


def test_a_power_cut_loses_no_move_and_no_frame_waits_for_the_disk(
    launch, build, environment, tmp_path
):
    disk = Disk(build, tmp_path / "disk")
    archive = Path(environment["HOME"]) / ".local/share/surakarta/games.db"
    window = launch(settings=FRIEND, variables=disk.environment)
    window.find("^White to move$")
    with disk.syncs("hang"):
        type_moves(window, "b2a3", "c5b4", "c2b3")
    pieces = window.pieces()
    log = archive.with_name("games.db-wal")
    wait_for(lambda: (disk.folder / log.name).read_bytes() == log.read_bytes(), "the sync")
    window.kill()
    disk.cut_power(archive)

    window = launch()
    window.find("^b3, white piece")
    assert window.pieces() == pieces


def test_a_bad_file_leaves_the_game_alone(launch, build, tmp_path):
    window = launch(settings=FRIEND)
    type_moves(window, "b2b3")
    pieces = window.pieces()
    bad = record(tmp_path, "\n\n1. b2-b3\nb5-b2\n", "<b>ad.surakarta")

    # A second launch hands the file to the first window.
    subprocess.run([build / "app/window/surakarta", bad], env=window.environment, check=True)
    window.find("^Could Not Open “<b>ad.surakarta”$")
    window.find("Line 4.*b5-b2.*too far")
    window.press("Close")
    assert window.pieces() == pieces


def test_a_file_of_several_games_asks_which(launch, tmp_path):
    window = launch(record(tmp_path, f'1. a2-a3 *\n\n[White "<i>Sari</i>"]\n{MIDDLE} *\n'))
    window.find("^2. <i>Sari</i> – Black")
    window.focus("^Choose a Game$")
    window.keys("Down", "Return")
    window.find("^e2, white piece, can capture e4")


def test_copy_paste_and_save_keep_names_and_notes(launch, tmp_path):
    name = AWKWARD.replace('"', '\\"')
    window = launch()
    paste(window, f'[White "{name}"]\n[Club "Solo"]\n1. B2 a3 {{bold}} c5–b4')
    window.find("^b4, black piece")
    assert AWKWARD in window.names()

    window.keys("ctrl+shift+c")
    position = "bbbbbb/bb.bbb/.b..../w...../w.wwww/wwwwww w 2"
    wait_for(lambda: window.clipboard() == position, "the position")
    window.keys("ctrl+c")
    copied = wait_for(lambda: "[White" in window.clipboard() and window.clipboard(), "the game")
    for part in (f'[White "{name}"]', '[Club "Solo"]', "b2-a3 {bold}"):
        assert part in copied

    saved = save_as(window, tmp_path / "saved.surakarta")
    assert saved == copied


def test_history_resumes_searches_and_deletes_with_undo(launch):
    window = launch(settings=FRIEND | {"player-name": "'Sari'"})
    type_moves(window, "b2b3")
    window.act("win.play-match")
    window.find("^Your turn$")
    type_moves(window, "e2e3")

    window.keys("alt+3")
    window.find("^Sari – Computer")
    window.find("^Sari – Black$")
    window.xdotool("type", "nobody")
    window.find("^No Games Found$")
    window.keys("ctrl+a", "BackSpace")
    window.find("^Sari – Black$")

    window.keys(*["Tab"] * 4, "Down", "Delete")
    window.wait_gone("^Sari – Black$")
    window.press("Undo")
    window.click(window.find("^Sari – Black$"))
    window.find("^Black to move$")
    window.find("^b3, white piece")


@pytest.mark.parametrize("fault", ["damaged", "newer"])
def test_an_unusable_archive_is_left_alone(launch, tmp_path, fault):
    archive = tmp_path / "games.db"
    if fault == "damaged":
        archive.write_bytes(b"not a database " * 100)
    else:
        launch("--archive", archive).close()
        with sqlite3.connect(archive) as database:
            database.execute("PRAGMA user_version = 9999")
        database.close()
    before = archive.read_bytes()

    window = launch("--archive", archive)
    window.find(f"{fault}.*not being saved")
    type_moves(window, "b2b3")
    window.close()
    assert archive.read_bytes() == before


def test_with_nowhere_to_write_the_game_goes_on(launch, tmp_path):
    # Not even root can make a folder inside a file.
    nowhere = str(record(tmp_path, "") / "folder")
    window = launch(variables={"XDG_CONFIG_HOME": nowhere, "XDG_DATA_HOME": nowhere})
    window.find("not being saved")
    window.keys("ctrl+n")
    window.press("Friend")
    window.press("Start")
    window.find("^White to move$")
    window.click("b2", "b3")
    window.find("^Black to move$")


def test_another_archive_is_another_instance(launch, tmp_path):
    first = launch(settings=FRIEND)
    type_moves(first, "b2b3")
    second = launch("--archive", tmp_path / "other.db")
    second.find("^b3, empty")
    first.close()
    second.close()
    launch().find("^b3, white piece")


def test_preferences_and_window_size_are_kept(launch, tmp_path):
    window = launch(record(tmp_path, MIDDLE + " 9. a1-b1"))
    window.find("^b1, white piece")
    window.resize(800, 600)
    window.keys("ctrl+comma")
    window.find("^Mark threatened pieces$", {"check box"}).do_action(0)
    window.find(", threatened$")
    window.close()

    window = launch()
    window.find(", threatened$")
    assert "Geometry: 800x600" in window.xdotool("getwindowgeometry", window.id)


def test_every_dialog_opens_in_both_languages(launch):
    window = launch()
    for code, shortcuts, about in [
        ("en", "^Flip the board$", "^The Surakarta authors$"),
        ("id", "^Balik papan$", "^Para pembuat Surakarta$"),
    ]:
        window.choose_language(code)
        window.act("win.shortcuts")
        window.find(shortcuts)
        window.act("win.about")
        window.find(about)


@pytest.mark.parametrize(
    "option, fault",
    [("--lang=fr", "--lang takes id or en"), ("--api=70000", "--api takes a port")],
)
def test_a_bad_option_is_named(build, environment, option, fault):
    command = [Path(build, "app/window/surakarta"), option]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert (done.returncode, fault in done.stderr) == (2, True)
