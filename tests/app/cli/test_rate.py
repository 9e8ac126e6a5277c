"""surakarta-cli rate. test-rate.c tries the ends of the scale."""

import json
import re
import shlex
import signal
import subprocess

import pytest

LAST_LINE = r"Rating (\d+) \[(\d+), (\d+)\] after (\d+) games"

FAULTY = """
while read -r word rest; do
  case $word in
  ugi) printf 'id name faulty\\nugiok\\n' ;;
  isready) echo readyok ;;
  go) %s ;;
  quit) exit ;;
  esac
done
"""


@pytest.fixture
def engine(build):
    return shlex.join([str(build / "app/cli/surakarta-cli"), "engine"])


def faulty(fault):
    return shlex.join(["sh", "-c", FAULTY % fault])


def verdict(output):
    return tuple(map(int, re.fullmatch(LAST_LINE, output.splitlines()[-1]).groups()))


def test_finds_a_known_rating(cli, engine, tmp_path):
    records = tmp_path / "games.surakarta"
    options = ["--option", "Rating=800", "--option", "Seed=1", "--steps", "forward"]
    done = cli("rate", engine, *options, "--nodes", 100000, "--jobs", 1, "--records", records)
    rating, low, high, played = verdict(done.stdout)
    assert abs(rating - 800) < 200 and high - rating == rating - low <= 100 and played <= 70
    assert len(done.stderr.splitlines()) == played

    name = done.stdout.split(" against the computer")[0]
    games = list(map(json.loads, cli("replay", records, "--json").stdout.splitlines()))
    assert [game["white"] == name for game in games] == [True, False] * (played // 2)
    assert [game["black"] == name for game in games] == [False, True] * (played // 2)
    assert len({tuple(game["moves"]) for game in games}) == played


def test_many_jobs_waste_few_games(cli, engine):
    options = ["--option", "Rating=600", "--steps", "forward", "--count-after", 10]
    _, low, high, played = verdict(cli("rate", engine, *options, "--jobs", 64).stdout)
    assert high - low <= 200 and played <= 90


def test_the_last_line_is_not_translated(cli, engine):
    done = cli("rate", engine, "--depth", 1, "--games", 2, "--lang", "id")
    assert "melawan komputer" in done.stdout and "Putih melawan" in done.stderr
    assert verdict(done.stdout)[3] == 2


def test_the_computer_has_an_hour_whatever_the_clock(cli):
    echo = faulty('echo "$rest" >&2; exit')
    done = cli("rate", echo, "--games", 1, "--clock", "2+0.05")
    assert "p1time 2000 p2time 3600000 p1inc 50 " in done.stderr
    assert "Games forfeited by faulty: 1" in done.stdout


@pytest.mark.parametrize(
    "fault, cause",
    [
        ("exit 3", "stopped running"),
        ("sleep 60", "did not answer in time"),
        ("echo bestmove a1-f6", "Illegal move “a1-f6”"),
    ],
)
def test_a_faulty_program_gets_no_rating(cli, fault, cause):
    limits = ["--movetime", 1, "--patience", 300 if "time" in cause else 30000]
    done = cli("rate", faulty(fault), *limits, status=1)
    assert done.stdout == "" and done.stderr.count(cause) == 3
    assert "has no rating, because it forfeited 3 games" in done.stderr


def test_an_interrupted_run_reports_what_is_known(build, engine, environment):
    command = [build / "app/cli/surakarta-cli", "rate", engine, "--movetime", "5"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, encoding="utf-8", **pipes) as rate:
        assert "White against" in rate.stderr.readline()
        rate.send_signal(signal.SIGINT)
        output, errors = rate.communicate(timeout=30)
    _, low, high, _ = verdict(output)
    assert rate.returncode == 1 and "interrupted" in errors and high - low > 200
