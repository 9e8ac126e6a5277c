"""surakarta-cli match."""

import json
import math
import re
import shlex
import signal
import subprocess

import pytest

from api.disk import Disk

FAULTY = """
while read -r word _; do
  case $word in
  ugi) printf 'id name faulty "{bot}"\\nugiok\\n' ;;
  isready) echo readyok ;;
  go) %s ;;
  quit) exit ;;
  esac
done
"""


@pytest.fixture
def engine(build):
    return shlex.join([str(build / "app/cli/surakarta-cli"), "engine"])


def test_plays_each_opening_with_both_colours(cli, engine, tmp_path):
    records = tmp_path / "games.surakarta"
    levels = ["--first-option", "Level=6", "--second-option", "Level=1"]
    levels += ["--first-option", "Seed=1", "--second-option", "Seed=1"]
    rules = ["--size", 8, "--steps", "forward", "--count-after", 30]
    done = cli(
        "match", engine, engine, *levels, *rules, "--nodes", 500, "--games", 4, "--records", records
    )
    assert re.fullmatch(r"\+4 =0 -0  100\.0%  Elo \+inf \[.*", done.stdout.splitlines()[-1])

    games = list(map(json.loads, cli("replay", records, "--json").stdout.splitlines()))
    starts = {(tuple(game["moves"][:4]), game["white"]) for game in games}
    assert len(starts) == 4 and len({opening for opening, _ in starts}) == 2
    assert all(
        game["rules"] == {"size": 8, "steps": "forward", "count_after": 30} for game in games
    )


@pytest.mark.parametrize(
    "fault, cause",
    [
        ("exit 3", "stopped running"),
        ("sleep 60", "did not answer in time"),
        ("yes info string chatter", "did not answer in time"),
        ("echo bestmove a1-f6", "Illegal move “a1-f6”"),
        ("echo bestmove", "Illegal move “”"),
    ],
)
def test_a_faulty_engine_loses_and_the_match_goes_on(cli, engine, tmp_path, fault, cause):
    records = tmp_path / "games.surakarta"
    faulty = shlex.join(["sh", "-c", FAULTY % fault])
    limits = ["--movetime", 1, "--patience", 1000 if "time" in cause else 30000]
    done = cli("match", faulty, engine, "--games", 3, "--jobs", 2, *limits, "--records", records)
    assert done.stdout.splitlines()[-1].startswith("+0 =0 -3 ")
    assert 'Games forfeited by faulty "{bot}": 3' in done.stdout
    assert done.stderr.count(cause) == 3
    assert len(cli("replay", records, "--json").stdout.splitlines()) == 3
    assert records.read_text().count('"timeout"' if "time" in cause else '"forfeit"') == 3


def test_records_keep_an_engines_comments(cli, engine, tmp_path):
    records = tmp_path / "games.surakarta"
    chatty = f"{engine} | sed -u 's/^bestmove/info string early\\ninfo string {{depth: 1}}\\n&/'"
    limits = ["--games", 1, "--depth", 1]
    cli("match", shlex.join(["sh", "-c", chatty]), engine, *limits, "--records", records)
    plies = len(json.loads(cli("replay", records, "--json").stdout)["moves"])
    text = records.read_text()
    assert text.count("{{depth: 1&#125;}") == (plies - 3) // 2 and "early" not in text


def test_records_are_synced(cli, build, environment, tmp_path):
    disk = Disk(build, tmp_path / "disk")
    environment |= disk.environment
    cli("match", "false", "false", "--games", 1, "--records", tmp_path / "games.surakarta")
    assert {tmp_path.name, "games.surakarta"} <= {synced.name for synced in disk.folder.iterdir()}


def test_an_engine_is_ready_before_its_first_game(cli, engine, tmp_path):
    log = tmp_path / "heard"
    logged = shlex.join(["sh", "-c", f"tee {log} | {engine}"])
    cli("match", logged, engine, "--games", 2, "--depth", 1)
    heard = [word for word in log.read_text().split("\n") if word in ("isready", "uginewgame")]
    assert heard == ["isready", "uginewgame", "isready", "uginewgame", "isready"]


def test_odds_multiply_the_second_clock(cli, engine):
    echo = shlex.join(
        ["sh", "-c", FAULTY.replace("word _", "word rest") % 'echo "$rest" >&2; exit']
    )
    done = cli("match", echo, engine, "--games", 1, "--clock", "2+0.05", "--odds", 10)
    assert "p1time 2000 p2time 20000 p1inc 50 p2inc 500\n" in done.stderr


@pytest.mark.parametrize("levels, verdict", [((4, 1), "H1"), ((1, 4), "H0")])
def test_sprt_stops_early(cli, engine, levels, verdict):
    options = [f"--first-option=Level={levels[0]}", f"--second-option=Level={levels[1]}"]
    done = cli("match", engine, engine, *options, "--games", 1000, "--sprt", "0,100")
    assert f"SPRT: {verdict} is accepted" in done.stdout
    assert sum(map(int, re.search(r"\+(\d+) =(\d+) -(\d+)", done.stdout).groups())) < 40


def test_an_interrupted_match_reports_its_games(build, environment):
    command = [build / "app/cli/surakarta-cli", "match", "false", "false", "--games", "1000000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, encoding="utf-8", **pipes) as match:
        assert "forfeited" in match.stderr.readline()
        match.send_signal(signal.SIGINT)
        output, errors = match.communicate(timeout=30)
    assert match.returncode == 1 and "interrupted" in errors and "Elo" in output


@pytest.mark.parametrize(
    "arguments, status, cause",
    [
        (["--first-option", "Levl=3"], 1, "no option “Levl”"),
        (["--first-option", "Level"], 2, "such as Level=3"),
        (["--clock", "fast"], 2, "such as 10+0.1"),
        (["--sprt", "5,0"], 2, "such as 0,10"),
        (["--sprt", "0,2000"], 2, "from -1000 to 1000"),
        (["--first-option", "Weights=missing.bin"], 1, "missing.bin"),
        (["--second-option", "Level=0"], 1, "error: Level"),
        (["--first-option", "Evaluation=plian"], 1, "error: Evaluation"),
        (["--games", "0"], 2, "--games"),
        (["--records", "/dev/full", "--depth", "1"], 1, "/dev/full"),
    ],
)
def test_bad_options(cli, engine, arguments, status, cause):
    assert cause in cli("match", engine, engine, *arguments, status=status).stderr


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["--size", 8], "no option “Size”"),
        (["--first-option", "Depth=10"], "spin default 3 min 1 max 9"),
        (["--first-option", "Style=wild"], "var calm var very bold"),
    ],
)
def test_an_engine_is_held_to_what_it_declares(cli, engine, arguments, cause):
    options = r"option name Depth type spin default 3 min 1 max 9\n"
    options += r"option name Style type combo default calm var calm var very bold\n"
    silent = shlex.join(["sh", "-c", FAULTY.replace("ugiok", options + "ugiok") % "exit"])
    assert cause in cli("match", silent, engine, *arguments, status=1).stderr
    cli("match", silent, engine, "--games", 1, "--first-option", "Style=Very Bold")


def test_says_when_both_games_of_a_pair_are_the_same(cli, engine):
    match = ["match", engine, engine, "--games", 4, "--nodes", 100]
    assert "prove nothing: 2" in cli(*match).stdout
    assert "prove nothing" not in cli(*match, "--odds", 3).stdout


def test_a_missing_program_is_named(cli, engine):
    assert "no-such-engine" in cli("match", engine, "./no-such-engine", status=1).stderr
    said = cli("match", engine, "./no-such-engine", "--lang", "id", status=1).stderr
    assert "Program tidak dapat dijalankan. " in said and "no-such-engine" in said


def test_elo_follows_from_the_games(cli, engine):
    options = [
        f"--{side}-option={o}" for side in ("first", "second") for o in ("Level=2", "Seed=7")
    ]
    summary = cli("match", engine, engine, *options, "--first-option=Level=3", "--games", 30).stdout
    form = r"\+(\d+) =(\d+) -(\d+)  (.+)%  Elo (.+) \[(.+), (.+)\]"
    wins, draws, losses, percent, elo, low, high = map(float, re.search(form, summary).groups())
    score = (wins + draws / 2) / 30
    assert wins + draws + losses == 30 and percent == round(100 * score, 1)
    assert elo == round(400 * math.log10(score / (1 - score)))
    assert low < elo - 40 and high > elo + 40
