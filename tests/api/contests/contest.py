"""A contest on a test's server, as its organiser sees it."""

import contextlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor

from api.harness import SHUFFLE, Seat, eventually

PATIENT = {"start_within_ms": 600_000, "clock": {"initial_ms": 600_000}}


class Contest:
    def __init__(self, server, *names, **terms):
        entrants = [{"level": name} if isinstance(name, int) else {"name": name} for name in names]
        body = {"name": "Cup", "openings": "none", "entrants": entrants} | PATIENT | terms
        self.server = server
        self.made = server.post("/contests", body)
        self.id = self.made["contest"]["id"]
        self.path = f"/contests/{self.id}"
        self.organiser, self.entry = self.made["organiser_token"], self.made["entry_token"]
        self.tokens = {entrant["name"]: entrant["token"] for entrant in self.made["entrants"]}

    @classmethod
    def stored(cls, server, made):
        """One that is in the server's archive already."""
        self = cls.__new__(cls)
        self.server, self.made, self.id = server, made, made["id"]
        self.path, self.organiser, self.tokens = (
            f"/contests/{self.id}",
            made["organiser"],
            made["tokens"],
        )
        return self

    def link(self, token):
        return f"{self.server.url}/contest/{self.id}#{token}"

    def get(self, tail="", token=None):
        return self.server.get(self.path + tail, token=token or self.organiser)

    def attempt(self, action, bearer=None, **body):
        bearer = bearer or self.organiser
        return self.server.call("POST", f"{self.path}/{action}", body or None, bearer)

    def act(self, action, bearer=None, **body):
        reply = self.attempt(action, bearer, **body)
        assert reply.status < 300, reply.text
        return reply.json

    def start(self):
        self.act("start")
        return self

    def ask(self, name):
        """The first answer to `next` that is not "none yet"."""
        while (reply := self.attempt("next", self.tokens[name])).status == 204:
            pass
        return reply

    def seat(self, *names):
        """They ask together. Returns their seats."""
        with ThreadPoolExecutor(len(names)) as pool:
            return [Seat(self.server, reply.json) for reply in pool.map(self.ask, names)]

    def beat(self, winner, loser):
        _, seat = self.seat(winner, loser)
        seat.act("resign")
        return seat.id

    def column(self, field):
        return {row["name"]: row[field] for row in self.get()["table"]}

    def await_end(self):
        eventually(lambda: self.get()["status"] == "over")
        return self.get()


def finished_contest(server, entrants, plies=4):
    """A double round-robin. To save time, its first game is copied for all the rest."""
    names = [f"Entrant number {number}" for number in range(entrants)]
    contest = Contest(server, *names, rules={"count_after": 0}).start()
    seats = sorted(contest.seat(*names[:2]), key=lambda seat: seat.side, reverse=True)
    for ply in range(plies):
        seats[ply % 2].move(SHUFFLE[ply % 4])
    seats[0].act("resign")
    server.stop()
    with contextlib.closing(sqlite3.connect(server.archive)) as archive, archive:
        own = ("number", "id", "end_order", "white_token", "black_token")
        columns = [row[1] for row in archive.execute("PRAGMA table_info(games)")]
        shared = ", ".join(column for column in columns if column not in own)
        archive.execute(
            "UPDATE pairings SET game = printf('%.3s%05d', contest, number), ending = 'resigned',"
            " winner = iif(number % 3, 'white', 'black') WHERE contest = ? AND game IS NULL",
            [contest.id],
        )
        archive.execute(
            f"INSERT INTO games (id, {shared}) SELECT copy, {shared} FROM games,"
            " (SELECT game AS copy FROM pairings WHERE contest = ?1 AND game != ?2) WHERE id = ?2",
            [contest.id, seats[0].id],
        )
        archive.execute("UPDATE contests SET stage = 'finished' WHERE id = ?", [contest.id])
    server.start()
    return contest
