"""Contests among copies of the example bot, well and badly behaved."""

import collections
import contextlib
import csv
import importlib.util
import itertools
import random
import re
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from api.contests.contest import Contest
from api.harness import eventually
from api.test_faults import SOAK_SECONDS

SHORT_GAMES = {"rules": {"count_after": 3}}


@pytest.fixture
def pupil(root, environment, tmp_path):
    """Runs bot.py in a folder of its own, with a line put at the start of `choose`."""
    started = []

    def start(folder, *arguments, fault="pass"):
        source = (root / "api/examples/bot.py").read_text()
        script = tmp_path / folder / "bot.py"
        script.parent.mkdir(exist_ok=True)
        script.write_text(re.sub(r"(def choose.*\n)", rf"\1    {fault}\n", source))
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        command = [sys.executable, script, *arguments]
        started.append(subprocess.Popen(command, cwd=script.parent, env=environment, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def test_a_link_is_enough_and_a_failure_costs_one_game(serve, pupil):
    contest = Contest(serve(keyed=True), games_per_pair=4, **SHORT_GAMES)
    link = contest.link(contest.entry)
    once = "if not os.path.exists('{0}'): open('{0}', 'w').close(); {1}"
    faults = [once.format("a", "1 / 0"), once.format("b", "return 'a1-f6'")]
    clumsy = pupil("clumsy", link, fault="\n    ".join(faults))
    eventually(lambda: contest.column("connected") == {"python-bot 1": True})
    dying = pupil("dying", link, fault="if os.path.exists('../clumsy/b'): os._exit(9)")
    eventually(lambda: contest.get()["entrants"] == 2)
    contest.start()

    assert dying.wait(60) == 9
    assert "Entered as python-bot 2" in pupil("dying", link).communicate(timeout=60)[0]
    assert re.search(r"ZeroDivisionError.*\* \d\. python-bot 1", clumsy.communicate()[0], re.DOTALL)
    reasons = [game["result"]["reason"] for game in contest.get()["games"]]
    assert reasons[:2] == ["resigned"] * 2
    assert set(reasons[2:]) <= {"no-capture-limit", "all-captured"} and len(reasons) == 4

    cut_short = pupil("careless", link[:-1])
    assert "copied all of it" in cut_short.communicate(timeout=60)[0] and cut_short.returncode == 1


def test_the_manual_as_written(serve, root, environment, tmp_path):
    server = serve(keyed=True)
    blocks = re.findall(
        r"^```sh\n(.*?)```", (root / "data/docs/contests.md").read_text(), re.S | re.M
    )
    make, start, export, enter = blocks[:4]
    enter = enter.strip().replace("mybot.py", str(root / "api/python/surakarta.py"))
    enter, named = re.subn(r'"LINK" --name \w+', '"$link" --name $name', enter)
    assert named == 1
    script = f"""{make}
        link=$(jq -r .entry_link made.json | sed 's|//localhost|&:{server.port}|')
        for name in Ani Budi; do {enter} > $name & done
        until grep -q Waiting Ani && grep -q Waiting Budi; do sleep 0.1; done
        {start} wait; echo; {export}"""
    script = script.replace("http://127.0.0.1:7872", server.url)
    script = script.replace("~/.local/share/surakarta/access.key", str(server.key_file))
    output = subprocess.check_output(
        ["bash", "-ec", script], cwd=tmp_path, env=environment, text=True, timeout=120
    )
    table = list(csv.DictReader(output.partition("\ufeff")[2].splitlines()))
    assert {(row["name"], row["games"], row["forfeits"]) for row in table} == {
        ("Ani", "2", "0"),
        ("Budi", "2", "0"),
    }


class Room:
    """A contest and its bots, each of which behaves as its name says."""

    NAMES = ["absent", "hanging", "crashing", "late", "sound 1", "sound 2", "sound 3"]

    def __init__(self, server, root, dice, **terms):
        impatient = {"start_within_ms": 400, "clock": {"initial_ms": 300, "increment_ms": 100}}
        self.contest = Contest(server, *self.NAMES, **SHORT_GAMES, **impatient, **terms)
        self.example, self.dice = root / "api/examples/bot.py", dice
        self.over = threading.Event()
        self.played = set()

    def attend(self, name):
        specification = importlib.util.spec_from_file_location("bot", self.example)
        bot = importlib.util.module_from_spec(specification)
        specification.loader.exec_module(bot)

        def choose(game):
            self.played.add(game["id"])
            if name == "hanging":
                self.over.wait()
            if name == "crashing" and self.dice.random() < 0.3:
                raise ValueError
            return self.dice.choice(game["legal"])

        bot.choose = choose
        self.over.wait({"absent": None, "late": self.dice.uniform(0.2, 1.5)}.get(name, 0))
        bot.compete(self.contest.link(self.contest.tokens[name]), name)

    def run(self):
        """Kills the server until the contest is over. Returns how often."""
        decided, kills = {}, 0
        with ThreadPoolExecutor(len(self.NAMES)) as pool:
            bots = [pool.submit(self.attend, name) for name in self.NAMES]
            try:
                state = self.contest.start().get()
                while state["status"] != "over":
                    assert kills < 500, "The contest does not end"
                    time.sleep(self.dice.choice([0.02, 0.1, 0.9]) * self.dice.uniform(0.5, 1.5))
                    if kills % 10 == 9:
                        self.pause()
                    self.contest.server.restart()
                    kills += 1
                    state = self.contest.get()
                    results = {game["id"]: game["result"] for game in state["games"]}
                    assert decided.items() <= results.items()
                    decided = {id: result for id, result in results.items() if result}
            finally:
                self.over.set()
            for bot in bots:
                bot.result()
        return kills

    def pause(self):
        """Nobody loses by staying away in the first ten seconds after a restart."""
        end = time.monotonic() + self.dice.uniform(12, 18)
        eventually(lambda: time.monotonic() > end or self.contest.get()["status"] == "over")

    def check(self):
        """Returns the games."""
        end = self.contest.get()
        games = end["games"]
        pairs = collections.Counter((game["white"], game["black"]) for game in games)
        assert set(pairs.values()) == {1}
        if end["format"] == "round-robin":
            assert set(pairs) == set(itertools.permutations(self.NAMES, 2))
        for row in end["table"]:
            outcomes = row["outcomes"] or ["played"] * (len(self.NAMES) - 1)
            assert row["games"] + 2 * row["byes"] == 2 * (len(outcomes) - outcomes.count("absent"))
        assert self.played <= {game["id"] for game in games}
        assert self.contest.column("wins")["absent"] == 0
        for game in games:
            at_table = self.contest.server.fetch("GET", f"/api/v1/games/{game['id']}").json
            assert at_table["result"] == game["result"]
        return games


def test_kills_in_a_badly_behaved_class(server, root):
    """SURAKARTA_SOAK_SECONDS=1200 makes this the long soak."""
    dice, deadline = random.Random(1), time.monotonic() + SOAK_SECONDS
    contests, kills, reasons = 0, 0, collections.Counter()
    while contests < 2 or time.monotonic() < deadline:
        terms = {"format": "swiss", "rounds": 2} if contests % 2 else {"openings": "varied"}
        room = Room(server, root, dice, **terms)
        kills += room.run()
        reasons.update(game["result"]["reason"] for game in room.check())
        contests += 1

    server.stop()
    with contextlib.closing(sqlite3.connect(server.archive)) as archive:
        assert archive.execute("SELECT id FROM games WHERE status != 'over'").fetchall() == []
        assert archive.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert "aborted" not in reasons and len(reasons) > 1
    print(f"{contests} contests, {kills} kills, {reasons.total()} games: {dict(reasons)}")
