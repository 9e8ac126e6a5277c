"""surakarta-cli engine and bench."""

import subprocess

import pytest


class Engine:
    def __init__(self, process):
        self.process = process

    def ask(self, lines, until):
        """Sends lines, and returns the answers up to one that starts with `until`."""
        self.process.stdin.write(lines + "\n")
        self.process.stdin.flush()
        answers = []
        while not answers or not answers[-1].startswith(until):
            answer = self.process.stdout.readline()
            assert answer, answers
            answers.append(answer.rstrip("\n"))
        return answers


@pytest.fixture
def engine(build, environment):
    with subprocess.Popen(
        [build / "app/cli/surakarta-cli", "engine"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        encoding="utf-8",
    ) as process:
        try:
            yield Engine(process)
            process.communicate("quit\n", timeout=30)
            assert process.returncode == 0
        finally:
            process.kill()


def test_introduces_itself(engine):
    answers = engine.ask("ugi", "ugiok")
    assert answers[0].startswith("id name Surakarta")
    assert "option name Level type spin default 8 min 1 max 8" in answers
    names = {answer.split()[2] for answer in answers if answer.startswith("option")}
    assert names >= {"Size", "Steps", "CountAfter", "Level", "Threads", "Hash"}


@pytest.mark.parametrize(
    "limit",
    ["movetime 0", "movetime 20", "depth 3", "nodes 1", "p1time 50 p2time -3 p1inc 0 p2inc 0"],
)
def test_answers_with_a_legal_move(engine, cli, limit):
    position = "bbbbbb/bb.bbb/.b..../w...../w.wwww/wwwwww w 2"
    answers = engine.ask(f"position startpos moves b2-a3 c5b4\ngo {limit}", "bestmove")
    assert answers[-1].split()[1] in cli("moves", position).stdout.split()
    assert answers[-2].startswith("info depth ") and " pv " in answers[-2]


def test_infinite_search_waits_for_stop_even_when_solved(engine):
    engine.ask("position fen 6/6/6/6/w5/1b4 w\ngo infinite", "info depth 1 ")
    assert not any("bestmove" in answer for answer in engine.ask("isready", "readyok"))
    assert engine.ask("stop", "bestmove")[-1] == "bestmove a2xb1"


def test_queries(engine):
    def responses(position):
        engine.ask(f"position {position}\nisready", "readyok")
        subjects = ["p1turn", "gameover", "result"]
        return [engine.ask(f"query {subject}", "response")[0].split()[1] for subject in subjects]

    assert responses("startpos") == ["true", "false", "none"]
    assert responses("fen 6/6/6/6/w5/1b4 w moves a2xb1") == ["false", "true", "p1win"]
    assert responses("fen b4b/6/6/6/6/w5 w 80") == ["true", "true", "p2win"]
    assert responses("fen b5/6/6/6/6/w5 b 80") == ["false", "true", "draw"]
    assert engine.ask("go depth 1", "bestmove") == ["info string The game is over", "bestmove 0000"]


@pytest.mark.parametrize(
    "moves, result", [("a2-a4", "p2win"), ("a2-a3 a5-a3 b2-b3", "p1win"), ("0000", "p2win")]
)
def test_an_illegal_move_loses(engine, moves, result):
    complaint, over = engine.ask(f"position startpos moves {moves}\nquery gameover", "response")
    assert complaint.startswith("info string ") and over == "response true"
    assert engine.ask("query result", "response") == [f"response {result}"]
    assert engine.ask("position startpos\nquery gameover", "response") == ["response false"]


def test_options_take_effect(engine):
    for option in ["Size value 8", "steps value forward", "Threads value 2", "MultiPV value 3"]:
        assert engine.ask(f"setoption name {option}\nisready", "readyok") == ["readyok"]
    answers = engine.ask("position startpos moves h3-h4 a6-a5\ngo depth 4", "bestmove")
    assert answers[-2].startswith("info depth 4 multipv 3")
    assert "forward" in engine.ask("position startpos moves h3-h4 a6-a5 h4-g4", "info")[0]


def test_a_low_level_limits_its_own_search(engine):
    assert engine.ask("setoption name Level value 1\ngo", "bestmove")[-2].startswith(
        "info depth 1 "
    )


# Levels 1 and 8 always search to one depth. A level between them may pick one of two at random.
@pytest.mark.parametrize("level, depth", [(1, 1), (8, 5)])
def test_a_rating_takes_the_place_of_the_level(engine, level, depth):
    def depth_at(rating):
        lines = engine.ask(f"setoption name Rating value {rating}\ngo depth 5", "bestmove")
        return int(lines[-2].split()[2])

    assert engine.ask(f"setoption name Level value {level}\nisready", "readyok") == ["readyok"]
    assert [depth_at(400), depth_at(5000), depth_at(0)] == [1, 5, depth]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("hello", "“hello”"),
        ("go depth deep", "a whole number, not “deep”"),
        ("position fen bbb", "info string "),
        ("setoption name Rating value 399", "Rating takes a whole number from 400"),
        ("setoption name Hash value 0", "Hash takes a whole number from 1"),
        ("setoption name Colour value red", "no option “Colour”"),
        ("setoption name Weights value /dev/null", "not a weights file"),
        ("query weather", "“weather”"),
        pytest.param("x" * (2 << 20), "1 MiB", id="long"),
    ],
)
def test_a_bad_line_is_explained_and_changes_nothing(engine, line, cause):
    answers = engine.ask(f"position startpos moves a2-a3\n{line}\nquery p1turn", "response")
    assert answers[0].startswith("info string ") and cause in answers[0]
    assert answers[1:] == ["response false"]


def test_piped_searches_finish(cli):
    output = cli("engine", stdin="go depth 5\r\ngo depth 6\r\ngo infinite").stdout
    assert output.count("bestmove") == 3
    assert "info depth 6 " in output


def test_bench_is_repeatable_on_any_processor(cli, environment):
    def nodes():
        return [line.split()[-4] for line in cli("bench", "--depth", 5).stdout.splitlines()]

    fast = nodes()
    environment["SURAKARTA_PLAIN_CPU"] = "1"
    assert nodes() == fast
    assert sum(map(int, fast[:4])) == int(fast[4]) > 1000
