#!/usr/bin/python3
"""The window's costs under Xvfb, beside an empty libadwaita window. Cairo renders unless said."""

import contextlib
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
LAUNCHES = 15
QUIET = 0.4
# CPU seconds within one poll. An empty window's restyling, on libadwaita's timer, must count too.
REAL_WORK = 0.0005


def cpu_seconds(process):
    """Of all its threads, those that have ended too."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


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
        before, used = used, cpu_seconds(process)
        if used - before > REAL_WORK:
            busy_at = time.monotonic()
    return busy_at


def launch(command, environment, then=None):
    """Seconds to its first frame and until it settles; its CPU seconds and resident MiB then."""
    wait_for_screen(lit=False)
    started = time.monotonic()
    with subprocess.Popen(command, env=environment) as process, contextlib.ExitStack() as stack:
        stack.callback(process.terminate)
        shown = wait_for_screen(lit=True) - started
        seconds = settle(process) - started
        resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        figures = shown, seconds, cpu_seconds(process), int(resident[1]) / 1024
        if then:
            then(process)
    return figures


def compare(title, ours, baseline, environment):
    pairs = [(launch(ours, environment), launch(baseline, environment)) for _ in range(LAUNCHES)]
    print(title)
    for index, name in enumerate(("first frame, s", "settled, s", "CPU, s", "memory, MiB")):
        a, b = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        print(f"  {name:16} {a:7.3f} against {b:7.3f}: {a / b:.2f}×")


def report_frames(renderer, environment):
    """Under Xvfb OpenGL is drawn in software, so its figures include the work of a GPU."""
    frames = BUILD / "tests/bench/window/bench-frames"
    output = subprocess.check_output(frames, env=environment | {"GSK_RENDERER": renderer})
    used, *costs = output.decode().split()
    if renderer not in used.lower():
        sys.exit(f"GTK has no {renderer} renderer here, and fell back on {used}")
    moving, whole = map(float, costs)
    print(f"A frame by {used}: {moving:.2f} ms moving, {whole:.2f} ms whole: {moving / whole:.3f}×")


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


def report_crowded_file(environment):
    """The time includes the launch, and ends when the window has nothing more to do."""

    def report_peak(process):
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        print(f"  at most {int(peak[1]) / 1024:.0f} MiB (the aim is 500)")

    print("A 60 MiB file of one-move games")
    file = Path(environment["HOME"], "crowded.surakarta")
    file.write_text("b2b3 *\n" * (60 * 2**20 // 7))
    seconds = launch([GAME, file], environment, report_peak)[1]
    print(f"  refused after {seconds:.2f} s (the aim is 5)")


def main():
    with desktop() as display, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = display | {"HOME": home, "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8"}
        environment["PATH"] = os.environ["PATH"]
        del environment["GDK_DEBUG"]  # The tests skip GTK's probing of OpenGL; a desktop does not.
        report_frames("cairo", environment)
        report_frames("gl", environment)
        launch([GAME], environment, report_idle)
        empty = [BUILD / "tests/bench/window/empty-window"]
        compare("The game against an empty window", [GAME], empty, environment)
        report_crowded_file(environment)

        for archive in sys.argv[1:]:
            games = sqlite3.connect(archive).execute("SELECT count(*) FROM games").fetchone()[0]
            command = [GAME, "--archive", archive]
            compare(f"With {games} games against none", command, [GAME], environment)
            launch(command, environment, lambda process: report_scrolling(process, environment))


main()
