"""GET /games/{id}/review."""

import json

from api.harness import copy_archive, eventually, long_game, refusal

MOVES = ["b2-c3", "e5-d4", "c3-b4", "c6xb4"]
SHUFFLE = ["a2-a3", "f5-f4", "a3-a2", "f4-f5"]


def lost_game(server, moves=MOVES, **fields):
    seats = server.pair(**fields)
    for ply, move in enumerate(moves):
        seats[ply % 2].move(move)
    seats[0].act("resign")
    return seats[0]


def test_a_game_in_play_has_no_review(server):
    white, _ = server.pair()
    assert refusal(server.call("GET", white.path + "/review")) == (409, "not-over")


def test_it_is_what_the_command_prints(server, cli):
    white = lost_game(server)
    review = server.get(white.path + "/review?side=white&lang=id")
    record = " ".join(MOVES) + " 0-1"
    printed = cli("review", "-", "--json", "--side=white", "--lang=id", stdin=record).stdout
    assert review == json.loads(printed) == server.get(white.path + "/review?side=white&lang=id")
    assert review["key_moments"]["white"] == [2]
    assert review["turning_move"] == 2 and "langkah Anda yang ke-2." in review["story"]
    assert [move["lead"] for move in review["moves"]] == [0, 0, 0, -1]
    assert (review["best_move"]["white"], review["best_move"]["black"]["index"]) == (None, 3)
    route = review["moves"][2]["reason"]["sketch"]["routes"][0]
    assert route == {"move": "c6xb4", "points": ["c6", "a4", "b4"]}


def test_it_can_be_polled_and_is_then_stored(server):
    path = lost_game(server).path + "/review?wait=false"
    reply = server.call("GET", path)
    assert (reply.status, reply.json["total"]) == (202, len(MOVES))
    eventually(lambda: server.call("GET", path).status != 202)
    assert server.call("GET", path).json["story"].startswith("White was never ahead")
    assert server.call("GET", path).status == 200


def test_hanging_up_spoils_nothing(server):
    games = [lost_game(server) for _ in range(3)]
    for game in games:
        with server.socket() as client:
            request = f"GET /api/v1{game.path}/review HTTP/1.1\r\nHost: localhost:{server.port}"
            client.sendall(request.encode() + b"\r\n\r\n")
    assert len(server.get(games[-1].path + "/review")["moves"]) == len(MOVES)


def test_asking_for_progress_does_not_keep_a_review_going(server):
    slow = lost_game(server, SHUFFLE * 100, rules={"count_after": 0})
    with server.socket() as client:
        request = f"GET /api/v1{slow.path}/review HTTP/1.1\r\nHost: localhost:{server.port}"
        client.sendall(request.encode() + b"\r\n\r\n")
        server.get("/")
        assert server.call("GET", slow.path + "/review?wait=false").status == 202
        eventually(lambda: server.call("GET", slow.path + "/review?wait=false").json["done"] > 9)
    server.get(lost_game(server).path + "/review")
    assert server.call("GET", slow.path + "/review?wait=false").json["done"] == 0


def test_a_short_review_does_not_wait_for_a_long_one(server):
    path = long_game(server, 1000).path + "/review?wait=false"
    assert server.call("GET", path).status == 202
    assert len(server.get(lost_game(server).path + "/review")["moves"]) == len(MOVES)
    assert server.call("GET", path).json["done"] < 500


def test_a_game_past_the_limit_is_refused(server):
    limit = server.get("/")["limits"]["review_plies"]
    reply = server.call("GET", long_game(server, limit + 4).path + "/review")
    assert refusal(reply) == (413, "too-large")
    assert f"{limit // 2} moves a side" in reply.json["message"]


def test_bad_fields(server):
    path = lost_game(server).path + "/review"
    assert refusal(server.call("GET", path + "?side=red")) == (400, "bad-field")


def test_a_full_queue_refuses_and_the_server_still_stops(server):
    games = [lost_game(server, SHUFFLE * 15) for _ in range(9)]
    replies = [server.call("GET", game.path + "/review?wait=false") for game in games]
    assert [reply.status for reply in replies] == [202] * 8 + [503]
    server.stop()


def test_a_review_from_release_1_0_is_made_again(server):
    server.stop()
    copy_archive("archive-1-window", server.archive)
    server.start()
    review = server.get("/games/jq86b7fj/review")
    assert review["moves"][2]["reason"]["kind"] == "hangs-piece"
