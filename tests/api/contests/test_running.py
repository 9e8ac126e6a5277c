import contextlib
import csv
import itertools
import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from api.contests.contest import Contest
from api.harness import eventually, refusal


def test_from_entry_to_winner(serve, build):
    server = serve(keyed=True)
    contest = Contest(server, name='Kelas "3B" <b>', openings="varied")
    for name in ("=Ani", "Budi, é"):
        contest.tokens[name] = contest.act("entrants", contest.entry, name=name)["token"]
    assert contest.get()["progress"] == {"finished": 0, "playing": 0, "remaining": 2}
    contest.start()

    games = []
    for _ in range(2):
        ani, budi = contest.seat("=Ani", "Budi, é")
        assert contest.ask("=Ani").json["token"] == ani.token
        games.append((ani.side, ani.game()["moves"]))
        assert ani.game()["clock_running"] == "white"
        assert budi.act("resign")["result"] == {"winner": ani.side, "reason": "resigned"}
        assert budi.attempt("rematch").status == 409
    assert games[0][0] != games[1][0] and games[0][1] == games[1][1] != []

    assert contest.await_end()["winners"] == ["=Ani"]
    assert refusal(contest.ask("=Ani")) == (409, "contest-over")
    assert server.get("/standings")["players"] == []
    rows = list(csv.reader(contest.get("?format=csv").splitlines()))
    assert [row[:3] for row in rows] == [
        ["\ufeffrank", "name", "points"],
        ["1", "'=Ani", "2"],
        ["2", "Budi, é", "0"],
    ]
    record = contest.get("/record")
    assert record.count('[Event "Kelas \\"3B\\" <b>"]') == 2
    replay = [build / "app/cli/surakarta-cli", "replay", "-"]
    subprocess.run(replay, input=record.encode(), check=True, capture_output=True)


def test_nobody_waits_for_a_particular_opponent(server):
    contest = Contest(server, "a", "b", "c", "d").start()
    for winner, loser in itertools.combinations("abcd", 2):
        contest.beat(winner, loser)
        contest.beat(winner, loser)
    assert [row["points"] for row in contest.await_end()["table"]] == [6, 4, 2, 0]


def test_an_absentee_loses_and_can_be_given_a_replay(server):
    contest = Contest(server, 1, "away", start_within_ms=200).start()
    games = contest.await_end()["games"]
    assert [game["result"]["reason"] for game in games] == ["no-show"] * 2
    assert contest.column("points") == {"Computer 1": 2, "away": 0}
    assert contest.column("forfeits") == {"Computer 1": 0, "away": 2}
    assert contest.get("/record").count('[Termination "no-show"]') == 2

    assert contest.act("rulings", game=games[0]["id"], ruling="replay")["status"] == "playing"
    first, _, replay = contest.await_end()["games"]
    assert (first["replay"], replay["replay_of"], replay["points"]) == ("missed", first["id"], None)
    assert contest.column("points") == {"Computer 1": 2, "away": 0}
    assert server.get(f"/games/{replay['id']}")["result"]["reason"] == "aborted"


def test_rulings(server):
    contest = Contest(server, "a", "b").start()
    first = contest.beat("a", "b")
    assert contest.act("rulings", game=first, ruling="draw")["games"][0]["ruling"] == "draw"
    assert contest.column("points") == {"a": 0.5, "b": 0.5}
    for _ in range(2):
        contest.act("rulings", game=first, ruling="replay", note="a } b\n[c]")
    assert contest.get()["progress"] == {"finished": 1, "playing": 0, "remaining": 2}
    assert refusal(contest.attempt("rulings", game=first, ruling="white")) == (409, "game-replayed")
    assert server.get(f"/games/{first}")["result"] == {"winner": None, "reason": "adjudicated"}

    _, live = contest.seat("a", "b")
    contest.act("rulings", game=live.id, ruling=live.side)
    assert live.game()["result"] == {"winner": live.side, "reason": "adjudicated"}
    live, _ = contest.seat("a", "b")
    contest.act("rulings", game=live.id, ruling="void")
    before = contest.await_end()
    assert contest.column("points") == {"b": 1.5, "a": 0.5}
    server.restart()
    assert contest.get()["games"] == before["games"]
    assert '[RulingNote "a } b [c]"]' in contest.get("/record")


def test_withdrawals_and_latecomers(server):
    contest = Contest(server, "typo", "a", "b")
    assert contest.act("withdrawals", name="TYPO")["entrants"] == 2
    assert contest.attempt("next", contest.tokens["typo"]).status == 403
    contest.start()
    assert refusal(contest.attempt("entrants", contest.entry, name="c")) == (409, "entries-closed")
    contest.tokens["c"] = contest.act("entrants", name="c")["token"]
    server.restart()
    contest.beat("b", "c")

    a, _ = contest.seat("a", "b")
    contest.act("withdrawals", contest.tokens["b"])
    assert a.game()["result"] == {"winner": a.side, "reason": "forfeit"}
    assert refusal(contest.ask("b")) == (409, "withdrawn")
    contest.beat("c", "a")
    contest.beat("c", "a")
    contest.await_end()
    assert contest.column("points") == {"c": 3, "a": 2, "b": 1}


def test_stopping(server):
    contest = Contest(server, "a", "b", "c").start()
    contest.beat("a", "b")
    live, _ = contest.seat("a", "b")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(contest.ask, "c")
        eventually(lambda: contest.column("state")["c"] == "waiting")
        stopped = contest.act("stop")
        assert refusal(waiting.result()) == (409, "contest-over")
    assert (stopped["status"], stopped["stopped"], stopped["winners"]) == ("over", True, ["a"])
    assert live.game()["result"]["reason"] == "aborted"
    assert refusal(contest.attempt("start")) == (409, "contest-over")


def test_a_swiss_of_levels_with_a_bye(server):
    terms = {"format": "swiss", "rounds": 3, "games_per_pair": 1, "rules": {"count_after": 3}}
    end = Contest(server, 1, 2, 3, **terms).start().await_end()
    assert len({bye["name"] for bye in end["byes"]}) == 3
    assert sum(row["points"] for row in end["table"]) == 6
    assert [listed["id"] for listed in server.get("/contests")["contests"]] == [end["id"]]


def test_one_who_hangs_up_is_no_longer_asking(server):
    contest = Contest(server, "a", "b")
    with contextlib.closing(server.connect()) as connection:
        bearer = {"Authorization": f"Bearer {contest.tokens['a']}"}
        connection.request("POST", f"/api/v1{contest.path}/next", headers=bearer)
        eventually(lambda: contest.column("connected") == {"a": True, "b": False})
    eventually(lambda: contest.column("state") == {"a": "away", "b": "away"})


def test_one_connection_shows_the_contest_and_its_boards(serve):
    contest = Contest(serve(keyed=True), "a", "b").start()
    first = contest.beat("a", "b")
    with contextlib.closing(contest.server.connect()) as connection:
        connection.request("GET", f"/api/v1{contest.path}/events?key={contest.entry}")
        events = (
            json.loads(row[6:]) for row in connection.getresponse() if row.startswith(b"data: ")
        )
        assert [game["id"] for game in next(events)["games"]] == [first]
        live, _ = contest.seat("a", "b")
        assert next(event for event in events if "position" in event)["id"] == live.id
        live.act("resign")
        later = []
        while not later or later[-1].get("winners") in (None, []):
            later.append(next(events))
        assert {game["id"] for event in later for game in event.get("games", [])} == {live.id}


def test_a_stream_does_not_repeat_itself(server):
    contest = Contest(server)
    with contextlib.closing(server.connect()) as connection:
        connection.request("GET", f"/api/v1{contest.path}/events")
        events = (
            json.loads(row[6:]) for row in connection.getresponse() if row.startswith(b"data: ")
        )
        assert next(events)["entrants"] == 0
        contest.act("entrants", name="a")
        assert next(events)["entrants"] == 1
        contest.act("tokens", name="a")
        time.sleep(0.4)  # Or the two changes would be sent as one
        contest.act("entrants", name="b")
        assert next(events)["entrants"] == 2


def test_refereed_games_are_left_out_only_on_request(server):
    contest = Contest(server, "a", "b").start()
    live, _ = contest.seat("a", "b")
    with server.events("?refereed=false") as some, server.events() as every:
        assert next(every)["contest"] == contest.id
        live.act("resign")
        strict = server.create("strict", start_within_ms=100)
        plain = server.join("old")
        assert plain.id != strict.id
        server.join("new", game=strict.id)
        eventually(lambda: strict.game()["status"] == "over")
        assert strict.game()["result"] == {"winner": "black", "reason": "no-show"}
        last = server.create("last")
        assert [next(some)["id"], next(some)["id"]] == [plain.id, last.id]
    listed = server.get("/games?refereed=false")["games"]
    assert {game["id"] for game in listed} == {plain.id, last.id}
    assert len(server.get("/games")["games"]) == 4
    assert len(server.get("/games?refereed=true")["games"]) == 4


def test_a_game_between_levels_carries_on_after_a_kill(server):
    contest = Contest(server, 7, 8, games_per_pair=1, clock={"initial_ms": 60_000}).start()
    eventually(lambda: contest.get()["games"])
    path = f"/games/{contest.get()['games'][0]['id']}"
    eventually(lambda: server.get(path)["ply"] > 0)
    server.restart()
    (live,) = server.get("/games?status=playing&refereed=true")["games"]
    eventually(lambda: server.get(path)["ply"] > live["ply"])
    assert contest.column("game") == {"Computer 7": live["id"], "Computer 8": live["id"]}
