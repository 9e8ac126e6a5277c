"""Each limit refuses quickly and clearly, and the server recovers."""

import contextlib
import json
import re
import resource
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from api.contests.contest import finished_contest
from api.harness import SHUFFLE, Reply, eventually, long_game, post_many, refusal
from api.slow_clients import slow_reader, void

START = "bbbbbb/bbbbbb/6/6/wwwwww/wwwwww w"


def open_sockets(server):
    count = 0
    for descriptor in Path(f"/proc/{server.process.pid}/fd").iterdir():
        with contextlib.suppress(FileNotFoundError):
            count += str(descriptor.readlink()).startswith("socket:")
    return count


def test_live_games(serve):
    # Nobody reads its log, which must not stop it.
    server = serve(stderr=subprocess.PIPE)
    body = {"name": "alice", "opponent": "open"}
    seats = [reply.json for reply in post_many(server, "/games", [body] * 10000)]
    assert refusal(server.call("POST", "/games", body)) == (503, "too-many-games")
    for seat in seats[:1000]:
        bearer = {"Authorization": f"Bearer {seat['token']}"}
        path = f"/api/v1/games/{seat['game']['id']}/resign"
        assert server.fetch("POST", path, None, bearer).status == 200
    server.post("/games", body)


def test_connections(serve):
    # The server takes as many as its limit on files has room for.
    server = serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (512, 512)))
    at_rest = open_sockets(server)
    limit = server.get("/")["limits"]["connections"]
    eventually(lambda: open_sockets(server) == at_rest)
    with contextlib.ExitStack() as stack:
        streams = [stack.enter_context(server.events()) for _ in range(limit)]
        reply = server.call("GET", "/", headers={"Origin": server.url})
        assert refusal(reply) == (503, "too-many-connections")
        assert reply.headers["Access-Control-Allow-Origin"] == server.url
        streams.pop().connection.close()
        eventually(lambda: server.call("GET", "/").status == 200)
        eventually(lambda: server.call("POST", "/join", {"name": "alice"}).status == 200)
        assert {next(stream)["status"] for stream in streams} == {"waiting"}


def test_the_computers_queue(server):
    body = {"name": "alice", "opponent": "computer", "level": 8, "side": "black"}
    last = next(reply for reply in post_many(server, "/games", [body] * 2000) if reply.status > 201)
    assert refusal(last) == (503, "busy")
    assert server.opened()[0].game()["ply"] == 2


def test_a_quick_level_does_not_wait_for_slow_ones(server):
    slow = [server.create(opponent="computer", level=8, side="black") for _ in range(40)]
    assert server.create(opponent="computer", level=2, side="black").game("?wait=turn")["ply"] == 1
    assert slow[-1].game()["ply"] == 0


def test_the_analysis_queue(server):
    body = json.dumps({"position": START, "movetime_ms": 5000})
    quick = {"position": START, "movetime_ms": 1}
    with contextlib.ExitStack() as stack:
        for _ in range(8):
            connection = stack.enter_context(contextlib.closing(server.connect()))
            connection.request("POST", "/api/v1/analysis", body.encode())
            server.get("/")
        assert refusal(server.call("POST", "/analysis", quick)) == (503, "busy")
        assert server.create(opponent="computer", level=1, side="black").game("?wait=turn")["ply"]
    # Hanging up cancels them: they would take longer than this waits.
    eventually(lambda: server.call("POST", "/analysis", quick).status == 200)


def test_clients_that_hang_up_are_let_go(server):
    at_rest = open_sockets(server)
    white, _ = server.pair()
    with contextlib.ExitStack() as stack:
        for target in [f"{white.path}?after=99", "/events", "/events?game=" + white.id] * 10:
            connection = stack.enter_context(server.socket())
            connection.sendall(f"GET /api/v1{target} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        stack.enter_context(server.socket()).sendall(b"POST /api/v1/join HTTP/1.1\r\nHo")
        eventually(lambda: open_sockets(server) >= at_rest + 31)
        # The daemon misses a hang-up that arrives with half a request, until that request's time
        # is up. After another reply it has read the half.
        server.get("/")
    eventually(lambda: open_sockets(server) <= at_rest)
    assert white.move("b2-a3")["ply"] == 1


def test_a_client_that_never_reads_is_cut_off(server):
    white, black = server.pair(rules={"count_after": 0})
    shuffle = [(white, "a2-a3"), (black, "a5-a4"), (white, "a3-a2"), (black, "a4-a5")]
    with server.events(f"?game={white.id}") as stalled:
        with contextlib.closing(server.connect()) as connection:
            for seat, move in shuffle * 450:
                body, bearer = {"move": move}, {"Authorization": f"Bearer {seat.token}"}
                path = f"/api/v1{seat.path}/moves"
                connection.request("POST", path, json.dumps(body).encode(), bearer)
                assert connection.getresponse().read().startswith(b'{"id"')
        events = sum(line == b"event: game\n" for line in stalled.response)
    assert 0 < events < 1800


def test_readers_of_one_long_reply_count_as_one(server):
    seat = long_game(server, 19_996)
    limit = server.get("/")["limits"]["long_replies"]
    whole = server.fetch("GET", f"/api/v1{seat.path}/positions")
    assert len(whole.json["positions"]) == 19_997
    assert server.get(seat.path + "/record").count("a4-a5") == 4999

    with contextlib.ExitStack() as stack:
        connections = [
            slow_reader(stack, server, seat.path + "/positions") for _ in range(limit + 9)
        ]
        responses = [connection.getresponse() for connection in connections]
        assert {response.status for response in responses} == {200}
        assert server.get("/standings")["players"]
        assert Reply.read(responses[-1]).text == whole.text


def test_a_shared_reply_shows_nobody_anothers_comments(server):
    seats = server.pair(rules={"count_after": 0})
    for ply, move in enumerate(SHUFFLE * 65):
        body = json.dumps({"move": move, "comment": "my plan" if ply == 0 else None})
        bearer = {"Authorization": f"Bearer {seats[ply % 2].token}"}
        server.fetch("POST", f"/api/v1{seats[0].path}/moves", body, bearer)
    with contextlib.ExitStack() as stack:
        connections = [stack.enter_context(contextlib.closing(server.connect())) for _ in range(20)]
        # Stopped, so that the requests all wait together.
        server.process.send_signal(signal.SIGSTOP)
        for number, connection in enumerate(connections):
            bearer = {"Authorization": f"Bearer {seats[number % 2].token}"}
            connection.request("GET", f"/api/v1{seats[0].path}/positions", headers=bearer)
        server.process.send_signal(signal.SIGCONT)
        shown = [
            "my plan" in Reply.read(connection.getresponse()).text for connection in connections
        ]
    assert shown == [True, False] * 10


def test_the_memory_of_long_replies_is_capped(server):
    contest = finished_contest(server, 256)
    whole = server.fetch("GET", "/api/v1" + contest.path)
    assert len(whole.json["games"]) == 256 * 255

    with contextlib.ExitStack() as stack:
        # Readers who come one after another share the memory too, and so do streams.
        for tail in ["", "/events"] * 4:
            assert slow_reader(stack, server, contest.path + tail).getresponse().status == 200
        statuses = []
        for game in whole.json["games"][:5]:
            void(contest, game)
            statuses.append(slow_reader(stack, server, contest.path).getresponse().status)
        room = (64 << 20) // len(whole.text) - 1
        assert statuses == [200] * room + [503] * (5 - room) and 0 < room < 5
        assert server.opened()[0].game()["ply"] == 2
        assert len(server.get("/contests")["contests"]) == 1
    eventually(lambda: server.fetch("HEAD", "/api/v1" + contest.path).status == 200)


def test_a_contests_record_comes_whole_to_readers_at_any_pace(server):
    contest = finished_contest(server, 20, plies=40)
    with contextlib.ExitStack() as stack:
        slow = slow_reader(stack, server, contest.path + "/record").getresponse()
        with ThreadPoolExecutor(5) as pool:
            texts = set(pool.map(contest.get, ["/record"] * 5))
        assert texts == {Reply.read(slow).text}
    rounds = re.findall(r'\[Round "(\d+)"\]', texts.pop())
    assert rounds == [str(game["round"]) for game in contest.get()["games"]] and len(rounds) == 380
