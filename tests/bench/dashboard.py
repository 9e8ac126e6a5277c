#!/usr/bin/python3
"""How smooth the dashboard stays as live games grow from 1 to 200: dashboard.py [BUILD].

Each game makes two moves a second. Chromium draws 1920×1080 in software, on the cores that also
run the server and the players.
"""

import http.client
import json
import random
import sys
import tempfile
import time
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS))

from api.harness import Server  # noqa: E402
from api.web.browser import Page, chromium  # noqa: E402

SECONDS = 10
MOVES_A_SECOND = 2
TIME_FRAMES = """window.frameTimes = [];
    const note = (now) => { frameTimes.push(now); requestAnimationFrame(note); };
    requestAnimationFrame(note);"""


def keep_moving(server, tables):
    """Steps only, so that no game ends. Returns how many moves were made."""
    chance, rate = random.Random(1), len(tables) * MOVES_A_SECOND
    games = [white.game() for white, _ in tables]
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    start, made = time.monotonic(), 0
    while time.monotonic() < start + SECONDS:
        index = made % len(tables)
        seat = tables[index][games[index]["ply"] % 2]
        move = chance.choice([move for move in games[index]["legal"] if "-" in move])
        headers = {"Authorization": f"Bearer {seat.token}"}
        connection.request("POST", f"/api/v1{seat.path}/moves", json.dumps({"move": move}), headers)
        games[index] = json.load(connection.getresponse())
        made += 1
        time.sleep(max(0, start + made / rate - time.monotonic()))
    return made


def main_thread_seconds(page):
    metrics = page.command("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def measure(server, page, tables):
    page.open(server.url).see(str(len(tables)), ".badge")
    page.run("document.querySelector('.dashboard').scrollIntoView()")
    page.command("Performance.enable")
    page.run(TIME_FRAMES)
    before = main_thread_seconds(page)
    moves = keep_moving(server, tables)
    busy = main_thread_seconds(page) - before
    times = page.run("return frameTimes")
    gaps = sorted(later - earlier for earlier, later in zip(times, times[1:]))
    seconds = sum(gaps) / 1000
    print(
        f"{len(tables):3} games, {moves / SECONDS:3.0f} moves/s:",
        f"{len(gaps) / seconds:.1f} frames/s,",
        f"99% within {gaps[len(gaps) * 99 // 100]:.0f} ms, main thread {busy / seconds:.0%} busy",
    )
    return len(gaps) / seconds


def main(build=TESTS.parent / "build"):
    with tempfile.TemporaryDirectory() as home, chromium(Path(home)) as driver:
        server = Server(Path(build, "app/cli/surakarta-cli"), Path(home, "server"), {"HOME": home})
        try:
            page = Page(driver, size=(1920, 1080))
            tables, rates = [], []
            for count in (1, 200):
                for number in range(len(tables), count):
                    tables.append(server.pair(f"white {number}", f"black {number}"))
                rates.append(measure(server, page, tables))
            print(f"200 games keep {rates[1] / rates[0]:.0%} of one game's frame rate")
        finally:
            server.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
