"""The limits for each address on a server for guests."""

import contextlib
import json
import re
import select
import sqlite3
import time

import pytest

from api.contests.contest import Contest
from api.harness import SHUFFLE, Client, Reply, eventually, long_game, refusal

TOO_MANY = (429, "too-many-requests")
OPEN = {"name": "ann", "opponent": "open"}
SHARED = {"name": "ann", "opponent": "shared", "opponent_name": "ben"}
GREEDY, OTHER = "203.0.113.7", "198.51.100.1"


@pytest.fixture
def host(serve):
    return serve("--guests", keyed=True)


class Guest(Client):
    """Behind a proxy on the server's machine. `send` is unchecked, for speed."""

    def __init__(self, host, address):
        super().__init__(host.port)
        self.headers = {"X-Forwarded-For": address}
        self.line = self.connect()

    def call(self, method, path, body=None, token=None, headers=None):
        return super().call(method, path, body, token, self.headers)

    def send(self, path, body, token=""):
        headers = self.headers | {"Authorization": f"Bearer {token}"}
        self.line.request("POST", "/api/v1" + path, json.dumps(body).encode(), headers)
        return Reply.read(self.line.getresponse())

    def fill(self, body=OPEN):
        """Makes games until it is refused."""
        seats = []
        while (reply := self.send("/games", body)).status == 201:
            seats.append(reply.json)
        assert refusal(reply) == TOO_MANY and int(reply.headers["Retry-After"]) > 0
        return seats

    def begin(self, target):
        line = self.socket()
        head = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        line.sendall(f"GET /api/v1{target} HTTP/1.1\r\nHost: localhost\r\n{head}\r\n".encode())
        return line


def test_an_address_holds_a_fiftieth_of_the_live_games(host):
    greedy = Guest(host, GREEDY)
    white, black = greedy.opened()
    finished = greedy.create(opponent="computer")
    finished.act("resign")
    assert len(greedy.fill()) + 1 == host.get("/")["limits"]["live_games"] // 50
    assert refusal(finished.attempt("rematch")) == TOO_MANY
    assert refusal(greedy.call("POST", "/join", {"name": "ann"})) == TOO_MANY

    Guest(host, OTHER).create()
    assert greedy.send("/games", OPEN, host.key).status == 201
    white.move(white.game()["legal"][0])
    black.act("resign")
    assert len(greedy.fill()) == 1


@pytest.mark.parametrize(
    "first, same, other",
    [
        (GREEDY, f"{OTHER}, {GREEDY}", f"{GREEDY}, {OTHER}"),
        (GREEDY, f"::ffff:{GREEDY}", f"::ffff:{OTHER}"),
        (f"{GREEDY}:1000", f"{GREEDY}:1001", f"{OTHER}:1000"),
        ("2001:db8:0:1::1", "[2001:DB8:0:1:ffff::2]:443", "2001:db8:0:2::1"),
        ("127.0.0.1", "unknown", "127.0.0.2"),
    ],
)
def test_an_address_holds_a_fiftieth_of_the_contests(host, first, same, other):
    most = host.get("/")["limits"]["unfinished_contests"] // 50
    cups = [Contest(Guest(host, first)) for _ in range(most)]
    assert refusal(Guest(host, same).call("POST", "/contests", {"name": "Cup"})) == TOO_MANY
    Contest(Guest(host, other))
    cups[0].act("stop")
    Contest(Guest(host, same))


def test_a_replay_or_a_restart_makes_no_room_for_contests(host):
    greedy = Guest(host, GREEDY)
    over = Contest(greedy, "ann", "ben", games_per_pair=1).start()
    game = over.beat("ann", "ben")
    over.await_end()
    before = [Contest(greedy) for _ in range(5)]
    assert refusal(over.attempt("rulings", game=game, ruling="replay")) == TOO_MANY

    host.restart()
    assert len(host.get("/contests")["contests"]) == 6
    after = [Contest(greedy) for _ in range(5)]
    assert refusal(before[0].attempt("start")) == TOO_MANY
    after[0].act("stop")
    assert before[0].get()["name"] == "Cup"


def test_an_address_stores_20_mib_a_day_and_its_games_go_on(host):
    greedy = Guest(host, GREEDY)
    endless = SHARED | {"rules": {"count_after": 0}}
    seat = greedy.send("/games", endless).json
    path, tokens = f"/games/{seat['game']['id']}", [seat["token"], seat["opponent_token"]]
    for ply in range(2200):
        move = {"move": SHUFFLE[ply % 4], "comment": "x" * 1000}
        assert greedy.send(path + "/moves", move, tokens[ply % 2]).status == 200
    # The games that can still be begun could fill only what is left, however long they went on.
    longest_game = 20_000 * 8
    assert 0 < len(greedy.fill(endless)) * longest_game < 10 << 20
    assert greedy.send(path + "/moves", {"move": SHUFFLE[0]}, tokens[0]).status == 200
    Guest(host, OTHER).create(rules={"count_after": 0})

    host.stop()
    assert 5 << 20 < host.archive.stat().st_size < 10 << 20
    assert GREEDY.encode() not in host.archive.read_bytes()
    assert f"{GREEDY} (storage): 1\n" in host.log.read_text()


def test_refusals_are_summed_up_in_the_log(host):
    greedy = Guest(host, GREEDY)
    statuses = [greedy.send("/contests", {"name": "Cup"}).status for _ in range(505)]
    assert statuses.count(429) == 500
    eventually(lambda: GREEDY in host.log.read_text())
    host.stop()
    counts = re.findall(rf"{GREEDY} \(contests\): (\d+)", host.log.read_text())
    assert len(counts) <= 2 and sum(map(int, counts)) == 500


def is_closed(line):
    poll = select.poll()
    poll.register(line, select.POLLRDHUP)
    return bool(poll.poll(0))


def test_an_address_holds_256_streams_but_a_player_gets_through(host):
    greedy = Guest(host, GREEDY)
    white, _ = greedy.pair()
    target = f"/events?game={white.id}&key={white.reply['watch_token']}"
    with contextlib.ExitStack() as stack:
        streams = []
        for _ in range(256):
            streams.append(stack.enter_context(greedy.begin(target)))
            assert streams[-1].recv(12) == b"HTTP/1.1 200"
        assert refusal(greedy.call("GET", "/")) == TOO_MANY
        Guest(host, OTHER).create()
        white.move(SHUFFLE[0])
        eventually(lambda: is_closed(streams[0]))
        assert not any(map(is_closed, streams[1:]))


def test_an_address_holds_256_idle_connections(host):
    with contextlib.ExitStack() as stack:
        bystander = stack.enter_context(host.socket())
        lines = [stack.enter_context(host.socket(source="127.0.0.2")) for _ in range(300)]
        eventually(lambda: all(map(is_closed, lines[:44])))
        assert not any(map(is_closed, [bystander, *lines[44:]]))


def test_one_address_cannot_take_all_the_reviews(host):
    greedy, other = Guest(host, GREEDY), Guest(host, OTHER)
    seats = [greedy.send("/games", SHARED).json for _ in range(65)]
    for seat in seats:
        greedy.send(f"/games/{seat['game']['id']}/resign", {}, seat["token"])
    model = long_game(host, 400)
    host.stop()
    with contextlib.closing(sqlite3.connect(host.archive)) as archive, archive:
        archive.execute(
            "UPDATE games SET (moves, plies, count_after, ending, winner) ="
            " (SELECT moves, plies, count_after, ending, winner FROM games WHERE id = ?)",
            [model.id],
        )
    host.start()

    replies = [
        greedy.call("GET", f"/games/{seat['game']['id']}/review?wait=false", token=seat["token"])
        for seat in seats
    ]
    assert [reply.status for reply in replies] == [202] * 64 + [429]
    white, _ = other.opened()
    white.act("resign")
    assert len(other.get(white.path + "/review", token=white.token)["moves"]) == 2
    assert host.call("GET", model.path + "/review?wait=false").status == 202


def test_an_idle_game_waits_in_the_archive_and_wakes(host):
    greedy = Guest(host, GREEDY)
    seats = greedy.fill(SHARED)
    keyed = host.create()
    host.stop()
    with contextlib.closing(sqlite3.connect(host.archive)) as archive, archive:
        archive.execute("UPDATE games SET changed = ?", [int(time.time()) - 3700])
    host.start()

    def live_games():
        last = host.create("last")
        with host.events() as events:
            ids = list(iter(lambda: next(events)["id"], last.id))
        last.act("resign")
        return ids

    assert live_games() == [keyed.id]
    greedy = Guest(host, GREEDY)
    assert len(greedy.fill()) == 200
    for seat in seats[:3]:
        path = f"/games/{seat['game']['id']}/moves"
        assert greedy.send(path, {"move": SHUFFLE[0]}, seat["token"]).json["ply"] == 1
    ids = live_games()
    assert len(ids) == 201 and ids[-3:] == [seat["game"]["id"] for seat in seats[:3]]
