"""The window's own files: edited by hand, damaged, and on a slow or failing disk."""

from pathlib import Path

import pytest

from api.disk import Disk
from e2e.driver import wait_for
from e2e.games import FRIEND, type_moves
from e2e.test_files import name_file

SETTINGS = "[surakarta]\nlessons-offered=true\nsound=false\nplayer-name='Zoë'\n"


@pytest.fixture
def home(tmp_path):
    home = tmp_path / "edited"
    (home / ".config/surakarta").mkdir(parents=True)
    (home / ".local/share/surakarta").mkdir(parents=True)
    return home


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_changes_nothing(launch, root, home, encoding):
    settings = home / ".config/surakarta/settings.ini"
    settings.write_text(SETTINGS + "# mine\nlater=1\n", encoding, newline="\r\n")
    puzzle = (root / "tests/data/release-1.1/own-puzzles.tsv").read_text()
    (home / ".local/share/surakarta/own-puzzles.tsv").write_text(puzzle, encoding)
    window = launch(variables={"HOME": str(home)})
    window.find("^Zoë$")
    window.keys("alt+2")
    window.press("Puzzles")
    window.find("^In your game you played c3-b4")
    window.close()
    saved = settings.read_text("utf-8")
    assert saved.startswith(SETTINGS + "# mine\nlater=1\n") and "window-size=" in saved


@pytest.mark.parametrize("line", ["oops", "puzzles-solved=['dc5a18f2458c8d7c', 'e35"])
def test_unreadable_settings_are_named_and_left_alone(launch, home, line):
    settings = home / ".config/surakarta/settings.ini"
    settings.write_text(text := f"{SETTINGS}{line}\nlanguage='id'\n")
    window = launch(variables={"HOME": str(home)})
    window.find("^Baris 5 tidak dapat dibaca: “" + line[:4])
    window.find("^Zoë$")
    window.close()
    assert settings.read_text() == text


def test_settings_are_saved_again_once_corrected(launch, home):
    settings = home / ".config/surakarta/settings.ini"
    settings.write_text(SETTINGS + "oops\n")
    window = launch(variables={"HOME": str(home)})
    window.find("^Line 5 cannot be read")
    draft = settings.with_name("draft")
    draft.write_text(SETTINGS.replace("Zoë", "Sari") + "language='id'\n")
    draft.replace(settings)
    window.find("^Menu Utama$")
    window.close()
    assert "'Sari'" in settings.read_text() and "window-size=" in settings.read_text()


def test_files_are_synced_before_they_replace_others_and_no_frame_waits(launch, build, tmp_path):
    disk, saved = Disk(build, tmp_path / "disk"), tmp_path / "game.surakarta"
    window = launch(settings=FRIEND, variables=disk.environment)
    settings = Path(window.environment["HOME"], ".config/surakarta/settings.ini")
    type_moves(window, "b2b3")
    window.keys("ctrl+s")
    window.focus("^Save the Game$")
    with disk.syncs("hang"):
        name_file(window, "^Save the Game$", saved)
        wait_for(lambda: list(tmp_path.glob(".surakarta-*")), "the draft")
        window.choose_language("id")
        assert not saved.exists() and "language" not in settings.read_text()
    window.find("game.surakarta”")
    wait_for(lambda: "language='id'" in settings.read_text(), "the setting")
    assert saved.read_bytes() in [copy.read_bytes() for copy in disk.folder.glob(".surakarta-*")]

    with disk.syncs("fail"):
        window.choose_language("en")
        window.find("^“settings.ini” Is Not Being Saved: Input/output error$")
        assert "language='id'" in settings.read_text()
    window.close()
    assert "language='en'" in settings.read_text()
