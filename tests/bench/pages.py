#!/usr/bin/python3
"""pages.py NEW-CLI OLD-CLI: what the pages cost on a line of 150 ms and 1.6 Mbit/s.

A first visit has an empty cache, and the next is to another game. The builds take turns.
It fails if the new build's board misses a goal.
"""

import contextlib
import itertools
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from api.harness import Server  # noqa: E402
from api.outage import Line  # noqa: E402
from api.web.browser import Page, chromium  # noqa: E402

RUNS = 5
FIRST_KB, NEXT_KB, TIME_RATIO = 90, 15, 1 / 3
NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}

# Notes when the frame after the first ready one begins, since by then that one is on screen.
NOTE_READY = """(function watch() {
      if (%s) requestAnimationFrame(() => (window.readyAt = performance.now()));
      else requestAnimationFrame(watch);
    })();
    function colourAt(point) {
      const canvas = document.querySelector("canvas"), board = canvas.getBoundingClientRect();
      const box = document.querySelector(`[aria-label^="${point}, "]`).getBoundingClientRect();
      const scale = canvas.width / board.width, offset = box.width * 0.6;
      const [x, y] = [box.x - board.x, box.y - board.y].map((edge) => (edge + offset) * scale);
      return canvas.getContext("2d").getImageData(x, y, 1, 1).data[0];
    }"""
READY = {
    "board": 'document.querySelector(".player.to-move") && colourAt("b2") > colourAt("b5") + 64',
    "front": 'document.querySelector("main[class] button")',
}


def new_game(server):
    """The harness's other calls would hold the old build to the new OpenAPI document."""
    seat = server.fetch("POST", "/api/v1/games", '{"name": "Sari", "opponent": "computer"}').json
    return f"/play/{seat['game']['id']}#{seat['token']}"


def visit(page, server, port, kind):
    """The seconds until it is ready. It stays for one more, so that late requests count."""
    path = new_game(server) if kind == "board" else "/"
    page.driver.get("about:blank")
    page.driver.get(f"http://127.0.0.1:{port}{path}")
    seconds = page.wait(lambda: page.run("return window.readyAt"), "page") / 1000
    if kind == "board":
        page.touch("b2", "a3")
        page.wait(lambda: len(page.moves()) == 2, "answer")
    time.sleep(1)
    return seconds


def two_visits(driver, server, port, kind, language):
    page = Page(driver, (360, 720), language, script=NOTE_READY % READY[kind])
    page.command("Network.enable")
    page.command("Network.clearBrowserCache")
    page.command("Network.emulateNetworkConditions", offline=False, **NETWORK)
    for _ in range(2):
        yield visit(page, server, port, kind)
    page.close()


def kilobytes(driver, server, *case):
    """Every byte in both directions. The relay that counts them is not in the timed visits."""
    with Line(server.port) as line:
        first, both = [line.carried for _ in two_visits(driver, server, line.port, *case)]
    return first / 1000, (both - first) / 1000


def measure(driver, servers, *case):
    """For each build, the kilobytes of both visits and then their median seconds."""
    times = {server: [] for server in servers}
    for _, server in itertools.product(range(RUNS), servers):
        times[server].append(list(two_visits(driver, server, server.port, *case)))
    return [
        [*kilobytes(driver, server, *case), *map(statistics.median, zip(*times[server]))]
        for server in servers
    ]


def main(*programs):
    is_met = True
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        driver, servers = stack.enter_context(chromium(home)), []
        for name, program in zip(["new", "old"], programs, strict=True):
            servers.append(Server(program, home / name, {"HOME": home}))
            stack.callback(servers[-1].stop)
        print(f"{'':14}First kB Next kB First s  Next s")
        for kind, language in [("front", "id"), ("board", "en"), ("board", "id")]:
            new, old = measure(driver, servers, kind, language)
            for name, row in (("new", new), ("old", old)):
                print(f"{kind} {language} {name}  " + "{:8.1f}{:8.1f}{:8.2f}{:8.2f}".format(*row))
            print(f"The first visit takes {new[2] / old[2]:.2f} of the time.", flush=True)
            if kind == "board":
                is_met &= new[0] <= FIRST_KB and new[1] <= NEXT_KB and new[2] / old[2] <= TIME_RATIO
    sys.exit(not is_met)


if __name__ == "__main__":
    main(*sys.argv[1:])
