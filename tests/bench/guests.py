#!/usr/bin/python3
"""A server for guests: 40 players beside one greedy address, and then thousands of games.

Usage: guests.py SURAKARTA-CLI [WORD], where WORD picks the runs whose label holds it.
"""

import asyncio
import collections
import contextlib
import json
import multiprocessing
import os
import random
import re
import resource
import socket
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from api.harness import SHUFFLE, Server  # noqa: E402
from bench.crowd import peak_memory  # noqa: E402

GREEDY, SCHOOL = "127.0.0.2", "127.0.0.3"
SECONDS = 15
CROWD_SECONDS = 180
SHARED = {"name": "a", "opponent": "shared", "opponent_name": "b", "rules": {"count_after": 100}}


class Line:
    """One connection from the loopback address `source`."""

    def __init__(self, port, source):
        self.port, self.source = port, source
        self.reader = self.writer = None

    async def begin(self, path, body=None, token=""):
        if self.writer is None:
            self.reader, self.writer = await asyncio.open_connection(
                "127.0.0.1", self.port, local_addr=(self.source, 0), limit=1 << 20
            )
        method, data = ("GET", "") if body is None else ("POST", json.dumps(body))
        self.writer.write(
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}"
            f"\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        return await self.reader.readuntil(b"\r\n\r\n")

    async def call(self, path, body=None, token=""):
        head = await self.begin(path, body, token)
        reply = await self.reader.readexactly(int(re.search(rb"Length: (\d+)", head)[1]))
        return int(head[9:12]), json.loads(reply)

    async def succeed(self, *request):
        status, reply = await self.call(*request)
        assert status < 300, reply
        return reply

    async def own_turn(self, after):
        """From an event stream: the game when White is next to move, or it is over."""
        while True:
            if (line := await self.reader.readuntil()).startswith(b"data: "):
                game = json.loads(line[6:])
                if game["status"] == "over" or (game["ply"] > after and game["turn"] == "white"):
                    return game

    def close(self):
        if self.writer is not None:
            self.writer.close()
        self.writer = None


async def play(port, source, pause, times, line=None):
    """Plays level 3 as the page does, with a stream. Any refusal ends the benchmark."""
    await asyncio.sleep(random.uniform(0, pause))
    while True:
        own, stream = line or Line(port, source), Line(port, source)
        began = time.monotonic()
        async with contextlib.nullcontext() if line is None else line.lock:
            seat = await own.succeed("/games", {"name": "p", "opponent": "computer", "level": 3})
        game, token = seat["game"], seat["token"]
        assert b" 200 " in await stream.begin(f"/events?game={game['id']}", token=token)
        times["starts"].append(time.monotonic() - began)
        while game["status"] != "over":
            await asyncio.sleep(began + pause - time.monotonic())
            began = time.monotonic()
            move = {"move": random.choice(game["legal"])}
            async with contextlib.nullcontext() if line is None else line.lock:
                await own.succeed(f"/games/{game['id']}/moves", move, token)
            times["moves"].append(time.monotonic() - began)
            game = await stream.own_turn(game["ply"])
            times["answers"].append(time.monotonic() - began)
        stream.close()
        if line is None:
            own.close()


async def run_for(seconds, coroutines):
    done, running = await asyncio.wait(
        map(asyncio.create_task, coroutines), timeout=seconds, return_when=asyncio.FIRST_EXCEPTION
    )
    for task in done:
        task.result()
    return running


class Greedy:
    """Each load prepares what it needs, and returns the steps that it repeats side by side."""

    def __init__(self, port):
        self.port, self.statuses = port, collections.Counter()
        self.line = Line(port, GREEDY)

    async def repeat(self, step):
        line = Line(self.port, GREEDY)
        while True:
            try:
                self.statuses[await step(line)] += 1
            except (OSError, asyncio.IncompleteReadError):
                line.close()

    async def games(self):
        async def step(line):
            status, seat = await line.call("/games", SHARED)
            if status == 201:
                await line.call(f"/games/{seat['game']['id']}/resign", {}, seat["token"])
            return status

        return [step] * 50

    async def contests(self):
        async def step(line):
            entrants = [{"name": f"pupil {number}"} for number in range(63)] + [{"level": 8}]
            status, made = await line.call("/contests", {"name": "Cup", "entrants": entrants})
            for action in ("start", "stop") if status == 201 else ():
                path = f"/contests/{made['contest']['id']}/{action}"
                await line.call(path, {}, made["organiser_token"])
            return status

        return [step] * 5

    async def searches(self):
        def mover(seat):
            async def step(line):
                path, token = f"/games/{seat['game']['id']}", seat["token"]
                game = (await line.call(path + "?wait=turn", token=token))[1]
                move = {"move": (game.get("legal") or ["none"])[0]}
                return (await line.call(path + "/moves", move, token))[0]

            return step

        body = {"name": "a", "opponent": "computer", "level": 8}
        return [mover(await self.line.succeed("/games", body)) for _ in range(100)]

    async def reviews(self):
        async def finish_game():
            seat = await self.line.succeed("/games", SHARED)
            game, path = seat["game"], f"/games/{seat['game']['id']}"
            while game["status"] != "over":
                token = seat["opponent_token" if game["ply"] % 2 else "token"]
                action = {"move": random.choice(game["legal"])} if game["ply"] < 100 else {}
                game = await self.line.succeed(
                    path + ("/moves" if action else "/resign"), action, token
                )

            async def step(line):
                return (await line.call(path + "/review?wait=false", token=seat["token"]))[0]

            return step

        return [await finish_game() for _ in range(70)]

    async def comments(self):
        def commenter(seat):
            game, tokens = seat["game"], [seat["token"], seat["opponent_token"]]

            async def step(line):
                move = {"move": SHUFFLE[game["ply"] % 4], "comment": "x" * 1024}
                path = f"/games/{game['id']}/moves"
                status, reply = await line.call(path, move, tokens[game["ply"] % 2])
                game["ply"] = reply.get("game", reply).get("ply", game["ply"])
                return status

            return step

        body = SHARED | {"rules": {"count_after": 0}}
        return [commenter(await self.line.succeed("/games", body)) for _ in range(20)]

    async def connections(self):
        held = collections.deque()

        async def step(_):
            held.append(socket.socket())
            held[-1].setblocking(False)
            held[-1].setsockopt(socket.IPPROTO_IP, 24, 1)  # IP_BIND_ADDRESS_NO_PORT
            held[-1].bind((GREEDY, 0))
            held[-1].connect_ex(("127.0.0.1", self.port))
            if len(held) > 15_000:
                held.popleft().close()
            await asyncio.sleep(0)
            return "opened"

        return [step] * 50

    async def run(self, load, barrier, notes):
        steps = await getattr(self, load)()
        barrier.wait(60)
        await run_for(SECONDS, map(self.repeat, steps))
        counts = (f"{count:,}× {kind}" for kind, count in self.statuses.most_common(2))
        notes.put(f"{load} {', '.join(counts)}")


def percentile(seconds):
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[-1]


def report(label, server, times, note):
    figures = " ".join(f"{percentile(times[kind]):7.1f}" for kind in ("moves", "answers", "starts"))
    print(f"{label:24} {len(times['moves']):6} {figures} {peak_memory(server):5.0f}  {note}")


def beside(label, server, loads):
    """Each load has a process, and all begin together."""
    barrier, notes = multiprocessing.Barrier(len(loads) + 1), multiprocessing.Queue()
    for load in loads:
        run = Greedy(server.port).run
        multiprocessing.Process(target=lambda: asyncio.run(run(load, barrier, notes))).start()
    times = collections.defaultdict(list)
    barrier.wait(60)
    asyncio.run(run_for(SECONDS, (play(server.port, SCHOOL, 0.5, times) for _ in range(40))))
    report(label, server, times, "; ".join(sorted(notes.get(timeout=60) for _ in loads)))


def processor_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def crowd(label, server, games, pooled):
    """Twenty players an address. As behind a proxy, `pooled` moves share a connection."""
    times = collections.defaultdict(list)

    async def run():
        players = []
        for number in range(games // 20):
            source = f"127.1.{number // 250}.{number % 250 + 1}"
            line = Line(server.port, source)
            line.lock = asyncio.Lock()
            players += [
                play(line.port, source, 5, times, line if pooled else None) for _ in range(20)
            ]
        await run_for(CROWD_SECONDS, players)

    asyncio.run(run())
    assert len(times["starts"]) >= games
    share = processor_seconds(server) / CROWD_SECONDS
    report(label, server, times, f"{share:.0%} of a core")


def main(program, word=""):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    loads = ["searches", "reviews", "comments", "games", "contests", "connections"]
    runs = {"beside nothing": (beside, []), "beside all of these:": (beside, loads)}
    runs |= {f"beside {load}": (beside, [load]) for load in loads}
    for games, way in ((5000, "direct"), (5000, "proxied"), (9000, "proxied")):
        runs[f"{games:,} games, {way}"] = crowd, games, way == "proxied"
    print(f"{'p99 in ms':24}  moves    move  answer   start   MiB  (goals: 100, 1000; 300 MiB)")
    for label, (measure, *arguments) in runs.items():
        if word not in label:
            continue
        with tempfile.TemporaryDirectory() as folder:
            variables = os.environ | {"LANGUAGE": "en", "XDG_DATA_HOME": folder}
            server = Server(program, Path(folder) / "server", variables, ["--guests"])
            try:
                measure(label, server, *arguments)
            finally:
                server.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
