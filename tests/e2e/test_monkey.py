"""Seeded random use. SURAKARTA_MONKEY=SEED:ACTS runs it for longer, best under the sanitizers."""

import os
import random
import time

from e2e.games import MIDDLE, record

SEED, ACTS = map(int, os.environ.get("SURAKARTA_MONKEY", "1:150").split(":"))
KEYS = (
    "Left Right Up Down Return space Escape Tab shift+Tab Home End Prior Next Delete F1 alt+1 "
    "alt+1 alt+1 alt+2 alt+3 ctrl+z ctrl+z ctrl+y ctrl+f ctrl+h ctrl+p ctrl+c ctrl+shift+c ctrl+v"
).split()

# Above this are the buttons that close the window, and the menu that opens a browser.
TOP = 56


def test_random_use_breaks_nothing(launch, cli, tmp_path):
    dice = random.Random(SEED)
    settings = {"animation-speed": "'fast'", "new-game/level": 1}
    window = launch(record(tmp_path, '[Black "Computer 2"]\n' + MIDDLE), settings=settings)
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
        name = dice.choice(["game.review", "game.analyse", "game.offer-count", "win.play-easiest"])
        if action := window.actions().get(name):
            action()

    acts = {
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
