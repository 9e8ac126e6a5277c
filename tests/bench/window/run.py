#!/usr/bin/python3
"""The window's costs under Xvfb with the Cairo renderer, beside an empty libadwaita window."""

import ctypes
import os
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(TESTS))
from e2e.desktop import desktop  # noqa: E402

BUILD = Path(os.environ.get("SURAKARTA_BUILD", TESTS.parent / "build"))
GAME = BUILD / "app/window/surakarta"
LAUNCHES = 7
QUIET = 0.4


def cpu_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def wait_for_screen(lit):
    """Until a pixel that lies inside the window is drawn, or is the black of the desktop again."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XGetImage.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    root = ctypes.c_ulong(xlib.XDefaultRootWindow(display))
    while True:
        pixel = xlib.XGetImage(display, root, 300, 400, 1, 1, ctypes.c_ulong(0xFFFFFF), 2)
        drawn = xlib.XGetPixel(ctypes.c_void_p(pixel), 0, 0) != 0
        xlib.XDestroyImage(ctypes.c_void_p(pixel))
        if drawn == lit:
            xlib.XCloseDisplay(display)
            return time.monotonic()
        time.sleep(0.002)


def settle(process):
    """Returns when the process last did any real work."""
    used, busy_at = 0, time.monotonic()
    while time.monotonic() - busy_at < QUIET:
        time.sleep(0.005)
        if (now := cpu_seconds(process)) - used > 0.002:
            used, busy_at = now, time.monotonic()
    return busy_at


def launch(command, environment, then=None):
    """Seconds to its first frame and until it settles; its CPU seconds and resident MiB then."""
    wait_for_screen(lit=False)
    started = time.monotonic()
    with subprocess.Popen(command, env=environment) as process:
        shown = wait_for_screen(lit=True) - started
        seconds = settle(process) - started
        resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        figures = shown, seconds, cpu_seconds(process), int(resident[1]) / 1024
        if then:
            then(process)
        process.terminate()
    return figures


def compare(title, ours, yardstick, environment):
    pairs = [(launch(ours, environment), launch(yardstick, environment)) for _ in range(LAUNCHES)]
    print(title)
    for index, name in enumerate(("first frame, s", "settled, s", "CPU, s", "memory, MiB")):
        a, b = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        print(f"  {name:16} {a:7.3f} against {b:7.3f}: {a / b:.2f}×")


def report_idle(process):
    time.sleep(4)  # GTK hides the focus ring after three seconds.
    before = cpu_seconds(process)
    time.sleep(5)
    print(f"Idle for 5 s: {1000 * (cpu_seconds(process) - before):.2f} ms of CPU")


def report_scrolling(process, environment):
    def xdotool(*arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=environment, check=True)

    xdotool("search", "--onlyvisible", "--name", "^Surakarta$", "windowfocus")
    xdotool("mousemove", 500, 500, "key", "alt+3")
    settle(process)
    before = int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])
    xdotool("click", "--repeat", 200, "--delay", 50, 5)
    after = int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])
    print(
        f"  scrolling History: {(after - before) / 200e6:.1f} ms of the main thread a wheel notch"
    )


def main():
    with desktop() as display, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = display | {"HOME": home, "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8"}
        environment["PATH"] = os.environ["PATH"]
        del environment["GDK_DEBUG"]  # The tests skip GTK's probing of OpenGL; a desktop does not.
        frames = BUILD / "tests/bench/window/bench-frames"
        moving, whole = map(float, subprocess.check_output(frames, env=environment).split())
        print(f"A frame: {moving:.2f} ms moving, {whole:.2f} ms whole: {moving / whole:.3f}×")
        launch([GAME], environment, report_idle)
        empty = [BUILD / "tests/bench/window/empty-window"]
        compare("The game against an empty window", [GAME], empty, environment)

        for archive in sys.argv[1:]:
            games = sqlite3.connect(archive).execute("SELECT count(*) FROM games").fetchone()[0]
            command = [GAME, "--archive", archive]
            compare(f"With {games} games against none", command, [GAME], environment)
            launch(command, environment, lambda process: report_scrolling(process, environment))


main()
