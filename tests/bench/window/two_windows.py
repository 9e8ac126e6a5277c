#!/usr/bin/python3
"""How much later a move is drawn in the other player's window than in the mover's own.

Two windows play under Xvfb, through a relay that delays each direction.
"""

import ctypes
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(TESTS))
from api.outage import Line  # noqa: E402
from e2e.desktop import desktop  # noqa: E402
from e2e.driver import Window, write_settings  # noqa: E402
from e2e.games import start_game  # noqa: E402
from e2e.guests import free_port  # noqa: E402

GAME = Path(os.environ.get("SURAKARTA_BUILD", TESTS.parent / "build")) / "app/window/surakarta"
DELAY = 0.050
FRAME = 1 / 60
MOVES = ["a2a3", "f5f4", "a3a2", "f4f5"] * 8
SETTINGS = {
    "animation-speed": "'off'",
    "sound": "false",
    "lessons-offered": "true",
    "window-size": "(690, 500)",
}


def times_drawn(spots, act):
    """Calls `act`, and gives the time at which each (X window, x, y) first changes colour."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XGetImage.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))

    def colour(window, x, y):
        mask = ctypes.c_ulong(0xFFFFFF)
        image = xlib.XGetImage(display, ctypes.c_ulong(int(window)), x, y, 1, 1, mask, 2)
        value = xlib.XGetPixel(ctypes.c_void_p(image), 0, 0)
        xlib.XDestroyImage(ctypes.c_void_p(image))
        return value

    before, times = [colour(*spot) for spot in spots], {}
    act()
    while len(times) < len(spots):
        time.sleep(0.001)
        for spot, old in zip(spots, before):
            if spot not in times and colour(*spot) != old:
                times[spot] = time.monotonic()
    xlib.XCloseDisplay(display)
    return [times[spot] for spot in spots]


def lag(mover, other, move):
    spots = [(window.id, *window.centre(window.point(move[2:]))) for window in (mover, other)]
    mover.focus()
    mover.xdotool("type", move)
    time.sleep(0.3)
    press = ["xdotool", "sleep", "0.1", "key", "Return"]
    here, there = times_drawn(spots, lambda: os.spawnvp(os.P_NOWAIT, press[0], press))
    return there - here


def main():
    with desktop() as display, tempfile.TemporaryDirectory() as folder:

        def launch(name, settings, *link):
            home = Path(folder, name)
            environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C"} | display
            write_settings(environment, SETTINGS | {"player-name": f"'{name}'"} | settings)
            return Window([GAME, "--archive", home / "db", *link], environment, home / "log")

        port = free_port()
        line = Line(port, DELAY)
        invitation = {"invite-port": port, "public-url": f"'http://127.0.0.1:{line.port}'"}
        windows = [launch("Host", invitation | {"new-game/opponent": "'online'"})]
        try:
            start_game(windows[0])
            windows.append(launch("Guest", {}, windows[0].find("^http://.*/play/").get_name()))
            windows[1].find("^Host invites you$")
            windows[1].press("Join")
            windows[1].find("^Host to move$")
            windows[1].xdotool("windowmove", windows[1].id, 700, 0)
            lags = [lag(windows[i % 2], windows[1 - i % 2], move) for i, move in enumerate(MOVES)]
        finally:
            for window in windows:
                window.close()

    print(f"The network's own delay: {1000 * DELAY:.0f} ms. Beyond it, at the median:")
    for name, own in (("Host to guest", lags[0::2]), ("Guest to host", lags[1::2])):
        beyond = statistics.median(own) - DELAY
        print(f"{name}: {1000 * beyond:.1f} ms, {beyond / FRAME:.2f} frames ({len(own)} moves)")


if __name__ == "__main__":
    main()
