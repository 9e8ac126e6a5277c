"""Stops, kills, power cuts and a store that cannot write."""

import contextlib
import http.client
import json
import os
import random
import resource
import select
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from api.disk import Disk
from api.harness import Reply, SHUFFLE, eventually, refusal

SOAK_SECONDS = float(os.environ.get("SURAKARTA_SOAK_SECONDS", 2))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_clean_stop_with_streams_open(server, how):
    white, black = server.opened(clock={"initial_ms": 600_000})
    server.create(opponent="computer", level=8, side="black")
    waiting = server.connect()
    waiting.request("GET", f"/api/v1{black.path}?wait=turn&key={black.token}")
    # The server has read that request by the time that it answers these two.
    with server.events(f"?game={white.id}") as events:
        left = white.game()["clock"]["white_ms"]
        server.stop(how)
        assert [game["id"] for game in events] == [white.id]
        assert refusal(Reply.read(waiting.getresponse())) == (503, "stopping")
    waiting.close()
    server.start()
    assert white.game()["clock"]["white_ms"] <= left


def test_a_kill_loses_nothing_and_downtime_is_free(server):
    white, black = server.opened(clock={"initial_ms": 600_000}, secret="sesame")
    thinking = server.create("carol", "computer", level=1, side="black")
    before = black.act("count")
    server.kill()
    time.sleep(0.5)
    restarted = time.monotonic()
    server.start()

    after = white.game()
    charged = before.pop("clock")["white_ms"] - after.pop("clock")["white_ms"]
    assert charged <= (time.monotonic() - restarted) * 1000 + 1
    assert after == before
    assert thinking.game("?wait=turn")["ply"] == 1
    assert refusal(server.call("POST", "/join", {"name": "alice"})) == (403, "name-protected")


def test_a_store_that_cannot_write_gives_no_false_success(server):
    white, _ = server.opened()
    waiting = server.create("carol")
    before = server.get("/games")
    hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)[1]

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, hard))
    for reply in [
        white.attempt("moves", move="c2-c3"),
        white.attempt("count"),
        white.attempt("resign"),
        server.call("POST", "/join", {"name": "dan", "game": waiting.id}),
        server.call("POST", "/games", {"name": "dan", "opponent": "open"}),
        server.call("POST", "/join", {"name": "dan", "secret": "sesame"}),
    ]:
        assert refusal(reply) == (503, "storage-failed")
    assert server.get("/games") == before

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
    moved = white.move("c2-c3")
    server.restart()
    assert white.game() == moved
    assert server.join("dan").id == waiting.id


@pytest.fixture
def disk(build, tmp_path):
    return Disk(build, tmp_path / "disk", delay_ms=2)


@pytest.fixture
def on_disk(serve, disk, environment):
    return serve(env=environment | disk.environment)


def cut_power(server, disk, dice=None):
    server.kill()
    disk.cut_power(server.archive, dice)
    server.start()


def send(server, seat, move):
    """Sends a move, and returns its connection without waiting for the reply."""
    connection = server.connect()
    bearer = {"Authorization": f"Bearer {seat.token}"}
    connection.request(
        "POST", f"/api/v1{seat.path}/moves", json.dumps({"move": move}).encode(), bearer
    )
    return connection


def stored_plies(server):
    with contextlib.closing(sqlite3.connect(server.archive)) as archive:
        return archive.execute("SELECT sum(plies) FROM games").fetchone()[0]


def test_a_power_cut_loses_nothing(on_disk, disk):
    white, black = on_disk.opened(secret="sesame")
    ended = black.act("resign")
    contest = on_disk.post("/contests", {"name": "Cup"})["contest"]
    cut_power(on_disk, disk)
    assert white.game() == ended
    assert on_disk.get(f"/contests/{contest['id']}") == contest

    on_disk.create("carol", secret="open")
    cut_power(on_disk, disk)
    assert refusal(on_disk.call("POST", "/join", {"name": "carol"})) == (403, "name-protected")


def test_no_client_sees_a_move_before_it_is_on_disk(on_disk, disk):
    white, black = on_disk.pair(clock={"initial_ms": 1500}, rules={"count_after": 0})
    other, _ = on_disk.pair()
    white.move("a2-a3")
    with on_disk.events(f"?game={white.id}") as events, on_disk.socket() as reader:
        assert next(events)["ply"] == 1
        with disk.syncs("hang"):
            mover = send(on_disk, black, "a5-a4")
            eventually(lambda: stored_plies(on_disk) == 2)
            reader.sendall(f"GET /api/v1{white.path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            assert other.game()["ply"] == 0
            assert on_disk.fetch("GET", "/").status == 200
            assert select.select([mover.sock, reader], [], [], 2)[0] == []
            if select.select([events.connection.sock], [], [], 0)[0]:  # A heartbeat may have come
                assert b"game" not in events.response.peek()
        assert mover.getresponse().status == 200
        assert next(events)["ply"] == 2
        mover.close()
    assert white.move("a3-a2")["status"] == "playing"


def test_a_slow_sync_is_on_nobodys_clock_and_causes_no_more(on_disk, disk):
    on_disk.opened(clock={"initial_ms": 60_000})
    white, black = on_disk.opened(clock={"initial_ms": 60_000})
    log = on_disk.archive.with_name("db-wal")
    with disk.syncs("hang"):
        mover = send(on_disk, white, "c2-c3")
        eventually(lambda: stored_plies(on_disk) == 5)
        written = log.read_bytes()
        time.sleep(1.2)
        assert log.read_bytes() == written
        released = time.monotonic()
    assert mover.getresponse().status == 200
    mover.close()
    left = black.game()["clock"]["black_ms"]
    assert 60_000 - left <= (time.monotonic() - released) * 1000 + 1


def test_a_sync_that_fails_acknowledges_nothing(on_disk, disk):
    white, _ = on_disk.pair()
    other, _ = on_disk.pair()
    with disk.syncs("fail"):
        mover = send(on_disk, white, "a2-a3")
        eventually(lambda: on_disk.call("GET", other.path).status == 503)
        assert refusal(white.attempt("moves", move="a2-a3", ply=0)) == (503, "storage-failed")
        assert select.select([mover.sock], [], [], 0)[0] == []
    eventually(lambda: on_disk.call("GET", other.path).status == 200)
    assert mover.getresponse().status == 200
    mover.close()
    cut_power(on_disk, disk)
    assert white.game()["moves"] == ["a2-a3"]


def test_the_thread_that_takes_moves_never_syncs(on_disk, disk):
    """The moves fill the log, so a checkpoint is among them."""
    games = [on_disk.pair(rules={"count_after": 0}) for _ in range(40)]
    disk.has_held_the_main_thread()
    for ply, move in enumerate(SHUFFLE * 8):
        for connection in [send(on_disk, seats[ply % 2], move) for seats in games]:
            assert connection.getresponse().status == 200
            connection.close()
    assert not disk.has_held_the_main_thread()
    assert (disk.folder / "db").stat().st_size > 4096
    cut_power(on_disk, disk)
    assert stored_plies(on_disk) == 40 * 32


class Soaker:
    """Plays both sides of game after game, and remembers what was acknowledged."""

    def __init__(self, server, number, done):
        self.server, self.done = server, done
        self.random = random.Random(number)
        self.games = {}

    def post(self, path, body, token=""):
        for _ in range(3000):
            try:
                bearer = {"Authorization": f"Bearer {token}"}
                reply = self.server.fetch("POST", "/api/v1" + path, json.dumps(body), bearer)
            except (OSError, http.client.HTTPException):
                time.sleep(0.01)
                continue
            # A kill in the middle of the headers looks like an empty reply.
            if reply.json is not None:
                assert reply.status < 300, reply.text
                return reply.json
        raise AssertionError("The server never came back")

    def run(self):
        while not self.done.is_set():
            token = self.random.randbytes(16).hex()
            body = {"name": "a", "opponent": "shared", "opponent_name": "b", "token": token}
            seat = self.post("/games", body)
            game, tokens = seat["game"], {"white": token, "black": seat["opponent_token"]}
            self.games[game["id"]] = []
            while game["legal"] and not self.done.is_set():
                move = self.random.choice(list(game["routes"]) or game["legal"])
                body = {"move": move, "ply": game["ply"]}
                after = self.post(f"/games/{game['id']}/moves", body, tokens[game["turn"]])
                assert (after["moves"], after["rev"]) == (game["moves"] + [move], game["rev"] + 1)
                game = after
                self.games[game["id"]] = game["moves"]


@pytest.mark.parametrize("power_cut", [False, True])
def test_kills_under_load(on_disk, disk, power_cut):
    """SURAKARTA_SOAK_SECONDS=1200 makes this the long soak."""
    server = on_disk
    done, dice, kills = threading.Event(), random.Random(1), 0
    soakers = [Soaker(server, number, done) for number in range(4)]
    deadline = time.monotonic() + SOAK_SECONDS
    with ThreadPoolExecutor(len(soakers)) as pool:
        runs = [pool.submit(soaker.run) for soaker in soakers]
        try:
            while time.monotonic() < deadline or kills < 5:
                time.sleep(dice.uniform(0.05, 0.3))
                if power_cut:
                    cut_power(server, disk, dice)
                else:
                    server.restart()
                kills += 1
        finally:
            done.set()
        for run in runs:
            run.result()

    server.restart()
    games = {id: moves for soaker in soakers for id, moves in soaker.games.items()}
    for id, moves in games.items():
        assert server.fetch("GET", f"/api/v1/games/{id}").json["moves"] == moves
    server.stop()
    archive = sqlite3.connect(server.archive)
    assert archive.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert archive.execute("SELECT count(*) FROM games").fetchone() == (len(games),)
    archive.close()
    moves = sum(map(len, games.values()))
    assert moves > kills
    print(f"{kills} kills, {len(games)} games, {moves} acknowledged moves, none lost")
