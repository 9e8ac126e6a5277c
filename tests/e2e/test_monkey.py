"""Seeded random use. SURAKARTA_MONKEY=SEED:ACTS runs it for longer, best under the sanitizers."""

import os
import random
import re
import subprocess
import time

from e2e.driver import BUTTONS, wait_for
from e2e.games import MIDDLE, record

SEED, ACTS = map(int, os.environ.get("SURAKARTA_MONKEY", "1:150").split(":"))
KEYS = (
    "Left Right Up Down Return space Escape Tab shift+Tab Home End Prior Next Delete F1 alt+1 "
    "alt+1 alt+1 alt+2 alt+3 ctrl+z ctrl+z ctrl+y ctrl+f ctrl+h ctrl+p ctrl+c ctrl+shift+c ctrl+v "
    "alt+Up alt+Down ctrl+u ctrl+g ctrl+m ctrl+1 ctrl+5 ctrl+l ctrl+i x shift+x shift+Delete"
).split()

PAGES = [
    ("alt+2", "Puzzles|Teka-teki"),
    ("alt+2", "Lessons|Pelajaran"),
    ("alt+3", "Progress|Kemajuan"),
    ("alt+3", "All Games|Permainan"),
]
NOTES = " {[%cal Ge2e4] [%csl Re4]} {Loose} (8... c4-d4 (8... e4-e3 $2) 9. a3-a4) *"

# Above this are the buttons that close the window, and the menu that opens a browser.
TOP = 56


def test_random_use_breaks_nothing(launch, cli, tmp_path):
    dice = random.Random(SEED)
    settings = {"animation-speed": "'fast'", "new-game/level": 1}
    game = '[Black "Computer 2"]\n' + MIDDLE + NOTES
    window = launch(record(tmp_path, game), settings=settings)
    window.find("^e4, black piece")
    size = [1040, 760]

    def somewhere():
        place = dice.randrange(12, size[0] - 12), dice.randrange(TOP, size[1] - 12)
        return "mousemove", "--window", window.id, *place

    def resize():
        size[:] = dice.randrange(360, 1300), dice.randrange(480, 950)
        window.resize(*size)

    def step():
        column, row = dice.randrange(6), dice.randrange(1, 6)
        to = "abcdef"[min(max(column + dice.randint(-1, 1), 0), 5)], row + dice.randint(0, 1)
        window.type_move(f"{'abcdef'[column]}{row}{to[0]}{to[1]}")

    def act():
        name = dice.choice(
            [
                "game.review",
                "game.analyse",
                "game.next",
                "game.try-again",
                "game.play-reason",
                "game.set-up",
                "game.end",
                "win.play-match",
            ]
        )
        if action := window.actions().get(name):
            action()

    def open_page():
        key, name = dice.choice(PAGES)
        window.keys(key)

        def tabs():
            named = (node for node in window.nodes() if re.fullmatch(name, node.get_name() or ""))
            return [tab.do_action(0) for tab in named if tab.get_role_name() in BUTTONS] or True

        wait_for(tabs, name)

    def vary():
        window.keys("alt+1", "ctrl+e", "Prior")
        for _ in range(4):
            step()

    def options():
        """It never starts the game, since a friend online would open a port to the network."""
        window.act("win.new-game")
        dialog = window.focus("^(New Game|Permainan Baru)$")
        window.click(window.find("^(Options|Pilihan)$"), dialog=dialog)
        window.keys(*["Tab"] * dice.randint(1, 4), "space", "Down", "space", "Escape")
        window.focus()

    def collection():
        """As a file, since a window that lags behind its keys may still hold the clipboard."""
        games = tmp_path / "games.surakarta"
        games.write_text(f"{game}\n\nb2b4 *\n\nb2b3 a5a4 1-0\n")
        subprocess.run([window.process.args[0], games], env=window.environment, check=True)
        window.focus("^(Choose a Game|Pilih Permainan)$")
        window.keys(*dice.choices(["Tab", "Down", "Return"], k=4))
        window.focus()

    acts = {
        open_page: 4,
        vary: 3,
        options: 1,
        collection: 1,
        lambda: window.xdotool(*somewhere(), "mousedown", 3, *somewhere(), "mouseup", 3): 4,
        lambda: window.xdotool(*somewhere(), "click", dice.choice([4, 5])): 3,
        lambda: window.xdotool(*somewhere(), "click", 1): 30,
        lambda: window.xdotool(*somewhere(), "mousedown", 1, *somewhere(), "mouseup", 1): 8,
        lambda: window.keys(dice.choice(KEYS)): 40,
        step: 14,
        resize: 4,
        act: 3,
        lambda: window.choose_language(dice.choice(["id", "en"])): 2,
        lambda: time.sleep(0.3): 3,
    }
    for _ in range(ACTS):
        assert window.process.poll() is None, window.log.read_text()
        window.dismiss_dialogs()
        dice.choices(list(acts), acts.values())[0]()
    window.close()

    # Whatever was played is still a legal game.
    assert cli("replay", "-", stdin=cli("export").stdout).stdout
