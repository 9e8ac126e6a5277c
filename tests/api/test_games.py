"""A game's life, route by route."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from api.harness import refusal

CAPTURE = "b....b/....../....b./....../....w./w..... w 0"


def test_a_game_waits_until_both_seats_are_taken(server):
    white = server.create("alice")
    game = white.game()
    assert (game["status"], game["legal"], game["players"]["black"]) == ("waiting", [], None)
    assert refusal(white.attempt("moves", move="b2-a3")) == (409, "not-started")

    black = server.join("bob", game=white.id)
    game = black.game()
    assert (black.side, game["status"], len(game["legal"])) == ("black", "playing", 16)
    assert game["players"]["black"] == {"name": "bob", "kind": "remote"}
    late = server.call("POST", "/join", {"name": "carol", "game": white.id})
    assert refusal(late) == (409, "seat-taken")


def test_a_capture_has_its_route(server):
    white, _ = server.pair(position=CAPTURE)
    route = ["e2", "f2", "e1", "e2", "e3", "e4"]
    assert white.game()["routes"] == {"e2xe4": route}
    game = white.move("E2 E4")
    assert (game["moves"], game["last_route"]) == (["e2xe4"], route)
    assert (game["pieces"], game["rated"]) == ({"white": 2, "black": 2}, False)
    assert server.get(white.path + "/positions")["positions"] == [
        {"position": CAPTURE, "move": None, "route": None},
        {"position": game["position"], "move": "e2xe4", "route": route},
    ]


def test_every_refusal_of_a_move(server):
    position = "b....b/....../....b./....b./bb..wb/w....w w 0"
    white, _ = server.pair(position=position, rules={"steps": "forward"})
    before = white.game()
    for move, code in {
        "pass": "not-a-move",
        "a1-h8": "off-board",
        "c3-c4": "no-piece",
        "a6-a5": "not-your-piece",
        "a1-f1": "own-piece",
        "e2-c4": "too-far",
        "e2-d2": "not-forward",
        "a1xa2": "no-circuit",
        "e2xe4": "route-blocked",
    }.items():
        reply = white.attempt("moves", move=move)
        assert refusal(reply) == (422, code)
        assert reply.json["game"] == before
    assert reply.json["blocker"] in reply.json["route"][1:-1]


def test_errors_speak_the_clients_language(server):
    for accepted, detail in {
        "fr, id-ID;q=0.8, en;q=0.5": "Permainan itu tidak ada.",
        "id;q=0.2, en": "There is no such game.",
        "fr": "There is no such game.",
    }.items():
        reply = server.call("GET", "/games/nothing", headers={"Accept-Language": accepted})
        assert (*refusal(reply), reply.json["detail"]) == (404, "not-found", detail)


def test_a_repeated_move_is_recognised_first(server):
    white, black = server.pair()
    first = white.move("b2-a3", ply=0)
    assert white.move("b2a3", ply=0) == first
    assert refusal(white.attempt("moves", move="c2-c3", ply=0)) == (409, "stale-ply")
    assert refusal(black.attempt("moves", move="b2-a3", ply=0)) == (409, "stale-ply")
    assert refusal(white.attempt("moves", move="nonsense", ply=1)) == (409, "not-your-turn")

    black.move("c5-b4")
    last = black.act("resign")
    assert last["result"] == {"winner": "white", "reason": "resigned"}
    assert white.move("b2-a3", ply=0) == last
    assert refusal(white.attempt("moves", move="c2-c3", ply=0)) == (409, "game-over")


def test_racing_moves_play_one(server):
    white, _ = server.pair()
    with ThreadPoolExecutor(16) as pool:
        moves = white.game()["legal"]
        replies = list(pool.map(lambda move: white.attempt("moves", move=move, ply=0), moves))
    played = [move for move, reply in zip(moves, replies) if reply.status == 200]
    assert white.game()["moves"] == played
    assert len(played) == 1


def test_count_offers(server):
    white, black = server.opened()
    assert refusal(white.attempt("count", accept=True)) == (409, "no-offer")
    offered = white.act("count")
    assert offered["count_offer"] == "white"
    assert white.act("count") == offered
    declined = black.act("count", accept=False)
    assert declined["count_offer"] is None
    assert black.act("count", accept=False) == declined
    white.act("count")
    assert black.act("count")["result"] == {"winner": None, "reason": "agreed-count"}


def test_the_computer_plays_and_answers_offers(server):
    me = server.create(opponent="computer", level=1, side="black", rules={"size": 8})
    game = me.game("?wait=turn")
    assert (game["ply"], game["rules"]["size"]) == (1, 8)
    assert game["players"]["white"] == {"name": "Computer 1", "kind": "computer"}
    rev = me.act("count")["rev"]
    assert me.game(f"?after={rev}")["count_offer"] is None


def test_waiting_ends_with_the_change(server):
    white, black = server.pair()
    with ThreadPoolExecutor() as pool:
        turn = pool.submit(black.game, "?wait=turn")
        change = pool.submit(server.get, f"{white.path}?after={white.game()['rev']}")
        time.sleep(0.1)
        assert not turn.done() and not change.done()
        offered = white.act("count")
        assert change.result() == offered
        assert white.move("b2-a3") == turn.result()
    assert refusal(server.call("GET", white.path + "?wait=turn")) == (401, "no-credential")


def test_events_give_live_games_then_every_change(server):
    server.opened()[0].act("resign")
    white, _ = server.pair()
    with server.events() as everything, server.events(f"?game={white.id}") as one:
        assert next(everything) == next(one) == white.game()
        other = server.create("carol")
        moved = white.move("b2-a3")
        ended = white.act("resign")
        assert [next(everything) for _ in range(3)] == [other.game(), moved, ended]
        assert [next(one), next(one)] == [moved, ended]
    assert ended["result"] == {"winner": None, "reason": "aborted"}


def test_a_flag_falls_with_no_request(server):
    white, black = server.pair(clock={"initial_ms": 200, "increment_ms": 5})
    assert white.move("b2-a3")["clock"] == {"white_ms": 200, "black_ms": 200, "increment_ms": 5}
    with server.events(f"?game={white.id}") as events:
        assert black.move("c5-b4")["clock_running"] == "white"
        game = next(game for game in events if game["result"])
    assert game["result"] == {"winner": "black", "reason": "timeout"}
    assert game["clock"]["white_ms"] == 0


def test_joins_at_once_make_one_game_a_pair(server):
    with ThreadPoolExecutor(8) as pool:
        seats = list(pool.map(server.join, "abcdefgh"))
    assert len({seat.id for seat in seats}) == 4
    assert len({(seat.id, seat.side) for seat in seats}) == 8


def test_a_kept_seat(server):
    server.create("carol")
    kept = server.create("alice", opponent_name="Bob")
    stranger = server.call("POST", "/join", {"name": "dan", "game": kept.id})
    assert refusal(stranger) == (409, "seat-taken")
    assert server.join(" BOB ").id == kept.id


@pytest.mark.parametrize("path, more", [("/games", {"opponent": "invite"}), ("/join", {})])
def test_a_clients_own_token_makes_sitting_down_repeatable(server, path, more):
    body = {"name": "alice", "token": "x" * 22, **more}
    first = server.post(path, body)
    server.restart()
    assert server.post(path, body) == first
    assert len(server.get("/games")["games"]) == 1
    assert refusal(server.call("POST", path, body | {"name": "bob"})) == (409, "token-in-use")


def test_a_shared_game_gives_both_seats(server):
    white = server.create(opponent="shared", opponent_name="bob")
    white.move("b2-a3")
    token = white.reply["opponent_token"]
    assert server.get(white.path + "/seat", token=token)["side"] == "black"
    assert server.post(white.path + "/moves", {"move": "c5-b4"}, token=token)["ply"] == 2


def test_a_rematch_needs_both_sides(server):
    white, black = server.opened(rules={"size": 8})
    assert refusal(white.attempt("rematch")) == (409, "not-over")
    white.act("resign")
    assert white.act("rematch")["rematch_offer"] == "white"
    assert black.act("rematch", accept=False)["rematch_offer"] is None

    white.act("rematch")
    server.restart()
    second, first = black.act("rematch"), white.act("rematch")
    assert (first["side"], second["side"]) == ("black", "white")
    assert first["game"]["id"] == second["game"]["id"] == white.game()["rematch"]
    assert first["game"]["rules"]["size"] == 8
    path = f"/games/{first['game']['id']}/moves"
    assert server.call("POST", path, {"move": "a3-a4"}, black.token).status == 403
    assert server.post(path, {"move": "a3-a4"}, token=second["token"])["ply"] == 1


def test_lists_are_filtered_and_paged(server):
    ids = [server.create(f"bot {number}").id for number in range(5)]
    white, _ = server.opened("Ana & Co", "bob", rules={"steps": "forward"})
    white.act("resign")

    def found(query):
        return [game["id"] for game in server.get("/games?" + query)["games"]]

    assert (
        found("player=ana+%26+co") == found("status=over") == found("steps=forward") == [white.id]
    )
    assert found("size=8") == []
    page = server.get("/games?status=waiting&limit=3")
    rest = server.get(f"/games?status=waiting&limit=3&cursor={page['next']}")
    assert [game["id"] for game in page["games"] + rest["games"]] == ids[::-1]
    assert rest["next"] is None


def test_a_record_replays(server, cli, tmp_path):
    white, _ = server.opened('Ana "]" <b>', "bob")
    game = white.act("resign")
    record = tmp_path / "game.surakarta"
    record.write_text(server.get(white.path + "/record"))
    replayed = json.loads(cli("replay", record, "--json").stdout)
    assert all(replayed[name] == game[name] for name in ("rules", "moves", "position", "result"))
    assert cli("export", "--archive", server.archive).stdout == record.read_text()


def test_standings(server, cli):
    server.opened("=cmd", "bob")[1].act("resign")
    server.pair("alice", "bob")[0].act("resign")
    winner, loser = server.get("/standings")["players"]
    assert (winner["name"], winner["wins"], winner["rating"]) == ("=cmd", 1, 650)
    assert (loser["name"], loser["games"], loser.pop("rank")) == ("bob", 1, 2)
    assert (loser["rating_deviation"], loser["rating_margin"]) == (812, 1592)
    assert loser["provisional"]
    assert server.get("/standings?size=8")["players"] == []

    csv = server.get("/standings?format=csv").splitlines()
    assert csv[0].endswith(",rating,rating_deviation,rank,points")
    assert csv[1] == "'=cmd,1,1,0,0,0,650,812,1,1"
    assert cli("standings", "--archive", server.archive, "--csv").stdout.splitlines() == csv
    assert " 650?\n" in cli("standings", "--archive", server.archive).stdout

    career = server.get("/standings/player?name=BOB")
    assert (career["player"], career["ratings"][0]["rating"]) == (loser, 325)
    assert career["opponents"] == [{"name": "=cmd", "games": 1, "wins": 0, "draws": 0, "losses": 1}]
    assert refusal(server.call("GET", "/standings/player?name=alice")) == (404, "not-found")


def test_analysis(server):
    last_piece = "....../....../....b./....../....w./w..... w 0"
    found = server.post("/analysis", {"position": last_piece, "movetime_ms": 50})
    assert (found["best"], found["line"]) == ("e2xe4", ["e2xe4"])
    assert found["score"] > 29000 and "e2-e3" in found["legal"]
    over = server.post("/analysis", {"position": "6/6/6/6/6/w5 b"})
    assert (over["best"], over["legal"]) == (None, [])


def test_documents(server, root):
    assert server.get("/")["limits"]["live_games"] == 10000
    assert server.get("/openapi.json") == json.loads((root / "api/openapi.json").read_text())
    english, indonesian = server.get("/rulebook"), server.get("/rulebook?lang=id")
    assert english["sections"][0]["title"] != indonesian["sections"][0]["title"]
    assert any("diagram" in block for part in english["sections"] for block in part["blocks"])
    for page in ("/", "/play/anything"):
        reply = server.fetch("GET", page)
        headers = reply.headers
        assert (reply.status, headers.get_content_type()) == (200, "text/html")
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert headers["Referrer-Policy"] == "no-referrer"
