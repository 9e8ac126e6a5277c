#!/usr/bin/python3
"""How long a bystander's move takes to be acknowledged while another client loads the server.

Usage: crowd.py SURAKARTA-CLI [WORD], where WORD picks the loads whose label holds it.
"""

import contextlib
import json
import math
import multiprocessing
import os
import re
import selectors
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from api.contests.contest import finished_contest  # noqa: E402
from api.harness import SHUFFLE, Server, long_game, post_many  # noqa: E402

NAMES = 10_000
SECONDS = 6
PAUSE = 0.005  # Between moves
GOALS = "p99 100, 200 MiB"


def post(line, path, body, token=""):
    line.request(
        "POST", "/api/v1" + path, json.dumps(body).encode(), {"Authorization": f"Bearer {token}"}
    )
    response = line.getresponse()
    reply = json.load(response)
    assert response.status < 300, reply
    return reply


def sit(line, white, black):
    first = post(line, "/games", {"name": white, "opponent": "open"})
    second = post(line, "/join", {"name": black, "game": first["game"]["id"]})
    return f"/games/{first['game']['id']}", [first["token"], second["token"]]


def rate_names(server):
    with contextlib.closing(server.connect()) as line:
        for number in range(0, NAMES, 2):
            path, tokens = sit(line, f"Player no. {number}", f"Player no. {number + 1}")
            for move, token in zip(SHUFFLE, tokens):
                post(line, path + "/moves", {"move": move}, token)
            post(line, path + "/resign", {}, tokens[0])


def keep_asking(server, target, count, received):
    """Keeps `count` requests in flight, and reads each reply as fast as it comes. A stream of
    events is dropped after its first, and asked for again."""
    request = f"GET /api/v1{target} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
    selector, left, buffer = selectors.DefaultSelector(), {}, bytearray(1 << 20)
    for _ in range(count):
        selector.register(server.socket(), selectors.EVENT_READ).fileobj.sendall(request)
    while True:
        for line in (key.fileobj for key, _ in selector.select()):
            length = line.recv_into(buffer)
            assert length > 0
            received.value += length
            if line not in left:
                head = re.match(rb"(?s)HTTP/1.1 200.*?\r\n\r\n", buffer)
                size = re.search(rb"Content-Length: (\d+)", head[0])
                left[line] = head.end() + int(size[1]) if size else math.inf
            left[line] -= length
            tail = bytes(buffer[max(0, length - 8) : length])
            if left[line] == 0 or tail.endswith(b"\r\n0\r\n\r\n"):
                del left[line]
                line.sendall(request)
            elif tail.endswith(b"]}\n\n\r\n"):
                del left[line]
                selector.unregister(line).fileobj.close()
                selector.register(server.socket(), selectors.EVENT_READ).fileobj.sendall(request)


@contextlib.contextmanager
def requests(server, target, count):
    received = multiprocessing.RawValue("q")
    client = multiprocessing.Process(target=keep_asking, args=(server, target, count, received))
    client.start()
    try:
        yield lambda: f"{received.value / SECONDS / 1e6:.0f} MB read a second"
        assert client.is_alive(), "a request was refused"
    finally:
        client.terminate()
        client.join()


def open_slowly(server, target, count):
    lines = []
    for _ in range(count):
        lines.append(server.socket())
        lines[-1].sendall(f"GET /api/v1{target} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        time.sleep(SECONDS / 2 / count)
    return lines


@contextlib.contextmanager
def slow_readers(server, target, count):
    """They come one after another, and read nothing but the status."""
    with ThreadPoolExecutor(1) as pool:
        opening = pool.submit(open_slowly, server, target, count)
        yield str
    for line in opening.result():
        with line:
            assert line.recv(12) == b"HTTP/1.1 200"


def peak_memory(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


@contextlib.contextmanager
def level_8_games(server, count):
    body = {"name": "greedy", "opponent": "computer", "level": 8, "side": "black"}
    started = sum(reply.status == 201 for reply in post_many(server, "/games", [body] * count))
    yield lambda: f"{started} begun, the rest refused" if started < count else "all begun"


def time_moves(server):
    """A move that is held up stands for all that would have been sent meanwhile."""
    times, deadline = [], time.monotonic() + SECONDS
    with contextlib.closing(server.connect()) as line:
        while time.monotonic() < deadline:
            path, tokens = sit(line, "bystander", "friend")
            for ply, move in enumerate(SHUFFLE * 19):
                time.sleep(PAUSE)
                start = time.monotonic()
                post(line, path + "/moves", {"move": move}, tokens[ply % 2])
                taken = time.monotonic() - start
                times += [1000 * (taken - PAUSE * late) for late in range(int(taken / PAUSE) + 1)]
                if time.monotonic() > deadline:
                    break
    return times


def main(program, word=""):
    with tempfile.TemporaryDirectory() as folder:
        variables = {"LANGUAGE": "en", "XDG_DATA_HOME": folder}
        server = Server(program, Path(folder) / "server", os.environ | variables)
        try:
            game = long_game(server, 19_996).path
            contest = finished_contest(server, 256, plies=60).path
            rate_names(server)
            assert len(server.fetch("GET", "/api/v1/standings").json["players"]) >= NAMES
            server.restart()
            loads = {
                "nothing": contextlib.nullcontext(str),
                "250 standings of 10,000 names": requests(server, "/standings", 250),
                "250 lists of 200 games": requests(server, "/games?limit=200", 250),
                "200 positions of a long game": requests(server, game + "/positions", 200),
                "200 records of it": requests(server, game + "/record", 200),
                "200 reads of it": requests(server, game, 200),
                "100 reads of a contest of 256": requests(server, contest, 100),
                "100 streams of that contest": requests(server, contest + "/events", 100),
                "100 records of that contest": requests(server, contest + "/record", 100),
                "100 slow readers of that contest": slow_readers(server, contest, 100),
                "270 games at level 8": level_8_games(server, 270),
            }
            print(f"{'a move, in ms, beside':32} median    p99    max    MiB  (goals: {GOALS})")
            for label in (label for label in loads if word in label):
                with loads[label] as summary:
                    times = time_moves(server)
                    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
                    figures = f"{statistics.median(times):6.1f} {p99:6.1f} {max(times):6.1f}"
                    print(
                        f"{label:32} {figures} {peak_memory(server):6.0f}  {summary()}", flush=True
                    )
                server.restart()
        finally:
            server.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
