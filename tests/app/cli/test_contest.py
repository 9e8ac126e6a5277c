"""surakarta-cli contest."""

import csv
import json
import shlex
import signal
import subprocess
import urllib.request

import pytest

FAULTY = """
while read -r word _; do
  case $word in
  ugi) printf 'id name %s\\nugiok\\n' ;;
  isready) echo readyok ;;
  go) %s ;;
  quit) exit ;;
  esac
done
"""


def faulty(name, on_go):
    return shlex.join(["sh", "-c", FAULTY % (name, on_go)])


def table_of(output):
    return {row["name"]: row for row in csv.DictReader(output.splitlines())}


@pytest.fixture
def program(build):
    return str(build / "app/cli/surakarta-cli")


def test_each_fault_costs_one_game(cli, environment, tmp_path):
    environment["TMPDIR"] = str(scratch := tmp_path / "scratch")
    scratch.mkdir()
    records, name = tmp_path / "games.surakarta", "=" + "x" * 39
    engines = [faulty(name, "exit 1"), faulty(name, "echo bestmove a1-f6")]
    engines += [faulty("Computer 1", ":"), "Zoë=" + faulty("unused", "exit")]
    options = ["--level", 1, "--clock", "0.5+0.1", "--jobs", 4, "--name", "Cup", "--csv"]
    done = cli("contest", *options, "--records", records, *engines)

    table = table_of(done.stdout)
    assert set(table) == {
        "Computer 1",
        "Computer 1 (2)",
        "Zoë",
        f"'{name[:32]}",
        f"'{name[:26]} (2)",
    }
    assert {row["games"] for row in table.values()} == {"8"}
    assert table["Computer 1"]["points"] == "8"
    assert table["Zoë"]["forfeits"] == table["Zoë"]["losses"] == "5"
    assert "Illegal move “a1-f6”" in done.stderr and "stopped running" in done.stderr
    games = list(map(json.loads, cli("replay", records, "--json").stdout.splitlines()))
    assert len(games) == records.read_text().count('[Event "Cup"]') == 20
    assert records.read_text().count("\n\n[White ") == 19
    assert {game["result"]["reason"] for game in games} == {"forfeit", "timeout"}
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGKILL])
def test_each_game_is_recorded_as_it_ends(cli, program, environment, tmp_path, stop):
    environment["TMPDIR"] = str(scratch := tmp_path / "scratch")
    scratch.mkdir()
    records, mark = tmp_path / "games.surakarta", tmp_path / "mark"
    once = "once=" + faulty("once", f"mkdir {mark} 2>&- && exit")
    command = [program, "contest", "--level", "1", once, "--jobs", "1", "--records", records]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--clock", "600"], env=environment, **pipes) as contest:
        try:
            told = [contest.stderr.readline() for _ in range(3)]
        finally:
            contest.send_signal(stop)
        contest.communicate(timeout=30)
    assert "stopped running" in told[2]
    first = json.loads(cli("replay", records, "--json").stdout.splitlines()[0])
    assert first["result"]["reason"] == "forfeit" and records.read_text().count('"forfeit"') == 1
    left = [str(folder / "contest.db") for folder in scratch.iterdir()]
    assert left == ([told[0].split()[-1]] if stop == signal.SIGKILL else [])


def test_a_swiss_plays_no_more_games_at_once_than_its_jobs(cli, tmp_path):
    lock = shlex.quote(str(tmp_path / "lock"))
    alone = f"mkdir {lock} || echo bestmove crowded; sleep 0.05; rmdir {lock}; exit"
    terms = ["--format", "swiss", "--rounds", 2, "--games-per-pair", 1, "--openings", "none"]
    done = cli("contest", *terms, "--jobs", 1, *[faulty("bot", alone)] * 6)
    assert done.stderr.count("stopped running") == 6
    heading, *rows = [line.split() for line in done.stdout.splitlines()]
    assert heading[:3] == ["Entrant", "Points", "Games"]
    assert sum(float(row[-7]) for row in rows) == 6 == len(rows)


def test_a_record_that_cannot_be_written_stops_it(cli):
    done = cli("contest", "--level", 1, "--level", 2, "--records", "/dev/full", status=1)
    assert done.stderr.count("/dev/full: No space left") == 1


def test_its_page_and_an_interruption(cli, program, environment, tmp_path):
    if "--port" not in cli("contest", "--help").stdout:
        pytest.skip("built without the API")
    archive = tmp_path / "kept.db"
    command = [program, "contest", "--port", "0", "--archive", archive, "--clock", "600", "--csv"]
    command += ["Ani=" + shlex.join([program, "engine"]), "Budi=" + faulty("hanging", ":")]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as contest:
        try:
            link = contest.stderr.readline().split()[-1]
            api = link.replace("/contest/", "/api/v1/contests/").replace("#", "?key=")
            with urllib.request.urlopen(api, timeout=30) as reply:
                shown = json.load(reply)
        finally:
            contest.send_signal(signal.SIGINT)
        output, errors = contest.communicate(timeout=30)
    assert (shown["status"], [row["name"] for row in shown["table"]]) == (
        "playing",
        ["Ani", "Budi"],
    )
    assert contest.returncode == 1 and "interrupted" in errors and archive.exists()
    assert {row["games"] for row in table_of(output).values()} == {"0"}


@pytest.mark.parametrize(
    "arguments, status, words",
    [
        (["true"], 2, "from 2 to 256"),
        (["true"] * 257, 2, "from 2 to 256"),
        (["--level", 1, "--level", 1], 2, "listed twice"),
        (["--level", 9, "true"], 2, "--level takes"),
        (["--format", "cup", "true", "true"], 2, "round-robin or swiss"),
        (["--rounds", 3, "true", "true"], 2, "Only a Swiss"),
        (["--clock", "0", "true", "true"], 2, "10+0.1"),
        (["--level", 1, "./no-such-engine"], 1, "no-such-engine"),
        (["--level", 1, "--level", 2, "--records", "/"], 1, "directory"),
    ],
)
def test_what_is_refused(cli, arguments, status, words):
    done = cli("contest", *arguments, status=status)
    assert words in done.stderr and done.stdout == ""
