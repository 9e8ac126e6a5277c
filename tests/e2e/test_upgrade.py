"""The window opens what each release's window left in a player's home."""

import re
import shutil

import pytest

from api.harness import copy_archive, eventually, serve, server  # noqa: F401
from e2e.games import clocks, type_moves


@pytest.fixture
def data(tmp_path):
    return tmp_path / "earlier/.local/share/surakarta"


@pytest.fixture
def upgrade(launch, root, data):
    """The stored settings have "~" in place of the home."""

    def start(release, archive):
        frozen, home = root / "tests/data" / release, data.parents[2]
        copy_archive(archive, data / "games.db")
        settings = home / ".config/surakarta/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text((frozen / "settings.ini").read_text().replace("~", str(home)))
        return launch(variables={"HOME": str(home)})

    return start


def test_from_1_0(upgrade):
    window = upgrade("release-1.0", "archive-1-window")
    window.find("^Paused$")
    assert clocks(window)[1] == 578
    type_moves(window, "f5e4")

    window.keys("alt+2")
    window.find(r"A blocked route \(done\)$")
    window.press("Puzzles")
    window.find("\nSolved 2$")

    window.keys("alt+3")
    window.find("^Éva – bob")
    assert not window.shows("Doomed")
    window.click(window.find("^Sari – Computer"))
    window.find("^c3.b4$")


def test_from_1_1(upgrade, root, data, server):  # noqa: F811
    """The player was a guest at the server whose archive is host.db."""
    frozen = root / "tests/data/release-1.1"
    server.stop()
    shutil.copy(frozen / "host.db", server.archive)
    server.start()
    data.mkdir(parents=True)
    shutil.copy(frozen / "own-puzzles.tsv", data)
    seats = (frozen / "games.db.seats").read_text()
    (data / "games.db.seats").write_text(re.sub(r"http://[^/]+", server.url, seats))

    window = upgrade("release-1.1", "archive-2")
    window.find("^e5.e4$")
    window.act("game.end")
    window.press("Offer a Count")
    eventually(lambda: server.get("/games")["games"][0]["count_offer"] == "black")
    window.keys("alt+2")
    window.find(r"^Puzzle rating 360 \(provisional\)\nSolved 1$")
    window.find("^In your game you played c3-b4")
