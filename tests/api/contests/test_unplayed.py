"""Rulings, stops, pauses and absentees, as every interface shows them."""

import collections
import contextlib
import csv
import http.client
import json
import random
import re
import sqlite3
import subprocess
import threading
import time

import pytest

from api.contests.contest import Contest
from api.harness import FIXTURES, Seat, copy_archive, eventually, refusal

SWISS = {"format": "swiss", "games_per_pair": 1}
SCORES = {"white": "1-0", "black": "0-1"}


def points_of(result):
    if result["reason"] == "aborted":
        return None
    otherwise = 0 if result["winner"] or result["reason"] == "no-show" else 0.5
    return {side: 1 if result["winner"] == side else otherwise for side in ("white", "black")}


def check_agreement(contest, build):
    """A finished contest's JSON, CSV and record, its games, and what `replay` makes of them."""
    end, record = contest.get(), contest.get("/record")
    replay = [build / "app/cli/surakarta-cli", "replay", "--json", "-"]
    read = subprocess.run(replay, input=record, capture_output=True, text=True, check=False).stdout
    results = [game["result"] for game in end["games"]]
    assert [json.loads(line)["result"] for line in read.splitlines()] == results
    assert [
        contest.server.get(f"/games/{game['id']}")["result"] for game in end["games"]
    ] == results
    listed = contest.server.get("/games?refereed=true")["games"]
    listed = {game["id"]: game["result"] for game in listed}

    totals = collections.Counter()
    for game, score in zip(end["games"], re.findall(r'\[Result "(.*)"\]', record), strict=True):
        points = points_of(game["result"])
        is_drawn = points and points["white"] == 0.5
        assert score == SCORES.get(game["result"]["winner"], "1/2-1/2" if is_drawn else "*")
        assert listed.get(game["id"], game["result"]) == game["result"]
        assert game["points"] == (None if game["round"] == end["called_off"] else points)
        totals.update({game[side]: won for side, won in (game["points"] or {}).items()})
    for bye in end["byes"]:
        totals[bye["name"]] += end["games_per_pair"]
    assert record.count("[RoundCalledOff ") == sum(
        game["round"] == end["called_off"] for game in end["games"]
    )

    rows = csv.DictReader(contest.get("?format=csv").removeprefix("\ufeff").splitlines())
    for row, line in zip(end["table"], rows, strict=True):
        assert row["points"] == totals[row["name"]]
        assert line == {column: str(row[column]) for column in line}
        assert row["outcomes"] is None or row["outcomes"].count("bye") == row["byes"]
    return end


class Bots:
    """Entrants who ask for games until they are sent home, and play them by chance."""

    def __init__(self, contest, *names):
        self.contest, self.threads, self.done = contest, [], threading.Event()
        for name in names:
            self.add(name)

    def add(self, name):
        self.threads.append(threading.Thread(target=self.attend, args=[name], daemon=True))
        self.threads[-1].start()

    def attend(self, name):
        dice, token = random.Random(name), self.contest.tokens[name]
        while not self.done.is_set():
            try:
                reply = self.contest.attempt("next", token)
                if reply.status == 409:  # A replay can reopen the contest
                    self.done.wait(0.05)
                if reply.status == 200:
                    self.play(Seat(self.contest.server, reply.json), dice)
            except (OSError, http.client.HTTPException):
                time.sleep(0.02)

    def play(self, seat, dice):
        while (game := seat.game("?wait=turn"))["status"] != "over":
            if dice.random() < 0.15:
                seat.attempt("resign")
            else:
                seat.attempt("moves", move=dice.choice(game["legal"]))

    def leave_at_the_end(self):
        self.contest.await_end()
        self.done.set()
        for thread in self.threads:
            thread.join(30)


@pytest.mark.parametrize("seed", range(6))
def test_everything_agrees_after_a_lesson_of_mishaps(server, build, seed):
    dice, names = random.Random(seed), list("abcdefg"[: 5 + seed % 3])
    terms = (SWISS | {"rounds": 4}) if seed % 3 else {"games_per_pair": 1}
    contest = Contest(server, *names, start_within_ms=700, rules={"count_after": 2}, **terms)
    bots = Bots(contest, *names[1:])
    contest.start()
    contest.tokens["late"] = contest.act("entrants", name="late")["token"]
    bots.add("late")
    for count in range(2, 7):
        eventually(lambda: len(contest.get()["games"]) >= count)
        game = dice.choice([game for game in contest.get()["games"] if game["white"] != "a"])
        for ruling in dice.sample(["white", "draw", "void", "replay", "stands"], 2):
            assert contest.attempt("rulings", game=game["id"], ruling=ruling).status in (200, 409)
    contest.attempt("withdrawals", name="b")
    contest.act("stop", after_round=seed % 2 == 0)
    bots.leave_at_the_end()

    end = check_agreement(contest, build)
    server.restart()
    assert check_agreement(contest, build)["games"] == end["games"]
    assert contest.column("outcomes") == {row["name"]: row["outcomes"] for row in end["table"]}


def test_a_ruling_is_the_games_result_until_it_is_taken_back(server, build):
    contest = Contest(server, "a", "b", games_per_pair=1, rules={"count_after": 9}).start()
    seats, dice = contest.seat("a", "b"), random.Random(2)
    while (game := seats[0].game())["status"] != "over":
        seats[game["ply"] % 2].move(dice.choice(list(game["routes"]) or game["legal"]))
    before = contest.await_end()
    assert before["table"][0]["piece_difference"] > 0

    for ruling, winner in [("black", "black"), ("white", "white"), ("draw", None), ("void", None)]:
        contest.act("rulings", game=game["id"], ruling=ruling)
        [ruled] = check_agreement(contest, build)["games"]
        assert (ruled["result"]["winner"], ruled["played"]) == (winner, game["result"])
        assert contest.column("piece_difference") == {"a": 0, "b": 0}
    for _ in range(2):
        contest.act("rulings", game=game["id"], ruling="stands")
    after = check_agreement(contest, build)
    assert (after["games"], after["winners"]) == (before["games"], before["winners"])
    assert after["table"][0]["piece_difference"] == before["table"][0]["piece_difference"]
    assert "[Ruling" not in contest.get("/record")


def test_a_ruling_that_cut_a_game_off_leaves_no_result_behind(server, build):
    contest = Contest(server, "a", "b", games_per_pair=1).start()
    live, _ = contest.seat("a", "b")
    contest.act("rulings", game=live.id, ruling="white")
    contest.act("rulings", game=live.id, ruling="stands")
    assert contest.await_end()["winners"] == []
    assert check_agreement(contest, build)["games"][0]["result"]["reason"] == "aborted"


def test_a_result_stays_until_its_replay_is_played(server, build):
    contest = Contest(server, "a", "b", games_per_pair=1, start_within_ms=1000).start()
    first = contest.beat("a", "b")
    contest.act("rulings", game=first, ruling="replay")
    eventually(lambda: contest.get()["paused"])
    assert contest.column("points") == {"a": 1, "b": 0}
    contest.act("rulings", game=first, ruling="stands")
    assert [game["id"] for game in contest.await_end()["games"]] == [first]

    contest.act("rulings", game=first, ruling="replay")
    second = contest.beat("b", "a")
    contest.await_end()
    server.restart()
    assert check_agreement(contest, build)["winners"] == ["b"]
    contest.act("rulings", game=first, ruling="stands")
    assert check_agreement(contest, build)["winners"] == ["a"]
    assert refusal(contest.attempt("rulings", game=second, ruling="draw")) == (409, "game-replayed")


def test_a_no_show_decides_the_replay_of_a_game_that_had_no_result(server, build):
    contest = Contest(server, "a", "b", games_per_pair=1, start_within_ms=1000).start()
    live, _ = contest.seat("a", "b")
    contest.act("rulings", game=live.id, ruling="replay")
    assert refusal(contest.ask("a")) == (409, "contest-over")
    assert check_agreement(contest, build)["winners"] == ["a"]


def test_a_missed_game_is_known_after_a_restart(server):
    contest = Contest(server, *"abc", games_per_pair=1, clock={"initial_ms": 1000}).start()
    contest.beat("a", "b")
    assert [seat.side for seat in contest.seat("a", "c")] == ["white", "black"]
    eventually(lambda: contest.get("/me", contest.tokens["a"])["missed"] == 1)
    server.restart()
    assert contest.get("/me", contest.tokens["a"])["missed"] == 1


def test_a_stop_calls_off_the_round_or_waits_for_it(server, build):
    for after_round in (False, True):
        contest = Contest(server, *"abcde", **SWISS).start()
        resting = Bots(contest, "e")
        eventually(lambda: contest.get()["byes"])
        contest.beat("a", "b")
        live, _ = contest.seat("c", "d")
        assert contest.get()["mid_round"]
        assert contest.act("stop", after_round=after_round)["stopping"] == after_round
        if after_round:
            server.restart()
            live.act("resign")
        resting.leave_at_the_end()
        end = check_agreement(contest, build)
        assert (end["stopped"], end["round"]) == (True, 1)
        assert sum(contest.column("points").values()) == (3 if after_round else 0)
        assert contest.column("outcomes")["e"] == ["bye" if after_round else "called-off"]
    assert contest.attempt("stop", after_round="yes").status == 400


def test_an_empty_room_pauses_the_contest(server):
    contest = Contest(server, 1, *"abc", start_within_ms=200, rules={"count_after": 2}).start()
    eventually(lambda: contest.get()["paused"])
    time.sleep(0.6)  # Several waits
    assert contest.get()["games"] == []
    assert contest.get("/me", contest.tokens["a"])["paused"]
    assert set(contest.column("wait_left_ms").values()) == {None}


def test_one_who_is_slow_with_the_first_move_loses_that_game_alone(server):
    contest = Contest(server, *"abcd", start_within_ms=1500, **SWISS).start()
    slow, _ = contest.seat("a", "b")
    assert slow.reply["game"]["deadline"]["reason"] == "no-show"
    contest.beat("c", "d")
    eventually(lambda: contest.get()["round"] == 2)
    assert contest.column("outcomes")["a"] == ["lost-unplayed", "pending"]
    own = contest.get("/me", contest.tokens["a"])
    assert (own["missed"], own["outcome"], own["remaining"]) == (1, "pending", 1)
    assert contest.get("/me", contest.tokens["d"])["missed"] == 0


def test_a_stream_sends_the_games_that_a_stop_calls_off(server):
    contest = Contest(server, *"abcd", **SWISS).start()
    first = contest.beat("a", "b")
    with contextlib.closing(server.connect()) as connection:
        connection.request("GET", f"/api/v1{contest.path}/events?boards=false")
        events = (
            json.loads(row[6:]) for row in connection.getresponse() if row.startswith(b"data: ")
        )
        assert next(events)["games"][0]["points"]
        contest.act("stop")
        end = next(event for event in events if event["stopped"])
    assert [(game["id"], game["points"]) for game in end["games"]] == [(first, None)]


@pytest.fixture
def old(server):
    """The contests that release 1.1 left in an archive, with what it said of them as `made`."""
    server.stop()
    copy_archive("contests-2", server.archive)
    server.start()
    stored = json.loads((FIXTURES / "contests-2.json").read_text())
    return {name: Contest.stored(server, made) for name, made in stored.items()}


def test_contests_of_release_1_1_are_scored_anew(server, old, build):
    # Before any contest is opened, so that this is the migration's work alone.
    games = [game["id"] for contest in old.values() for game in contest.made["games"]]
    migrated = {id: server.get(f"/games/{id}")["result"] for id in games}
    for contest in old.values():
        for then, now in zip(contest.made["games"], contest.get()["games"], strict=True):
            assert migrated[then["id"]] == now["result"]
            assert then["result"] in (now["result"], now.get("played"))
            assert all(then[key] == now[key] for key in ("id", "white", "ruling", "note", "pieces"))

    assert check_agreement(old["Ruled"], build)["winners"] == ["b"]
    assert old["Ruled"].column("points") == {"a": 1, "b": 3}
    assert check_agreement(old["Deserted"], build)["winners"] == []
    assert "e" in old["Stopped"].made["winners"]
    assert check_agreement(old["Stopped"], build)["winners"] == []


def test_a_level_keeps_its_strength_in_a_contest_of_release_1_1(server):
    server.stop()
    copy_archive("contests-2", server.archive)
    with contextlib.closing(sqlite3.connect(server.archive)) as database, database:
        database.execute("UPDATE entrants SET name = 'Computer 4', level = 4 WHERE name = 'a'")
        for side in SCORES:
            database.execute(
                f"UPDATE games SET {side}_kind = 'computer', {side}_level = 4, {side}_name = NULL"
                f" WHERE {side}_name = 'a'"
            )
    server.start()
    made = json.loads((FIXTURES / "contests-2.json").read_text())["Running"]
    contest = Contest.stored(server, made)
    Bots(contest, *"bcde").leave_at_the_end()
    games = [server.get(f"/games/{game['id']}") for game in contest.get()["games"]]
    seats = [seat for game in games for seat in game["players"].values()]
    ratings = [seat["rating"] for seat in seats if seat["kind"] == "computer"]
    assert set(ratings) == {1270} and len(ratings) > 1


def test_a_contest_of_release_1_1_carries_on(old, build):
    contest = old["Running"]
    assert contest.get()["byes"] == contest.made["byes"]
    Bots(contest, *"abcde").leave_at_the_end()
    end = check_agreement(contest, build)
    assert (end["stopped"], end["round"]) == (False, 3)
    assert sum(row["points"] for row in end["table"]) == 9
