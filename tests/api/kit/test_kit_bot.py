"""Bots made with the Python kit, as a pupil gets it from a server."""

import os
import pty
import re
import shlex
import signal
import subprocess
import sys

import pytest
import surakarta

from api.harness import eventually

QUICK = {"count_after": 3}
GREEDY = "return (board.captures() or board.legal_moves())[0]"


@pytest.fixture
def folder(server, tmp_path):
    for name in ("surakarta.py", "alphabeta.py", "montecarlo.py"):
        (tmp_path / name).write_text(server.fetch("GET", f"/kit/{name}").text)
    return tmp_path


@pytest.fixture
def write(folder):
    """Writes a bot whose choose has these lines, and returns its command."""

    def write(*lines, name="mybot"):
        head = "import os, surakarta\nprint('loading', end='')\ndef choose(board, seconds):"
        path = folder / f"{name}.py"
        path.write_text("\n    ".join([head, *lines]) + "\nsurakarta.run(choose)\n")
        return [sys.executable, "-S", str(path)]

    return write


@pytest.fixture
def start(environment):
    started = []

    def start(*command, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | options
        started.append(subprocess.Popen(command, env=environment, encoding="utf-8", **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def finish(process, status=0, stdin=None):
    output, errors = process.communicate(stdin, timeout=120)
    assert process.returncode == status, errors
    return output, errors


def test_ugi_is_not_disturbed_by_printing_or_bad_lines(write, start):
    bot = write("print('bestmove a1-a1'); os.write(1, b'raw')", f"{GREEDY}, f'{{seconds:.2f}}\\n'")
    lines = [
        ("isready", "readyok"),
        ("setoption name Size value 7", "info string The size is 6 or 8, not 7"),
        ("setoption name Size value 8", None),
        ("position startpos moves a3-a4", None),
        ("query p1turn", "response false"),
        ("go p1time 9 p2time 41000 p2inc 1005", "info string 1.80\nbestmove a6-a5"),
        ("position fen 6/5b/6/6/w5/6 w 0", None),
        ("go movetime 250", "info string 0.25\nbestmove a2xf5"),
        ("position fen 6/5b/6/6/w5/6 w 0 moves a2xf5\r", None),
        ("query result", "response p1win"),
        ("go", "bestmove 0000"),
        ("dance", "info string Unknown command 'dance'"),
    ]
    output, errors = finish(start(*bot), stdin="".join(f"{sent}\n" for sent, _ in lines))
    assert output == "".join(f"{answer}\n" for _, answer in lines if answer)
    assert "loading" in errors and "bestmove a1-a1" in errors and "raw" in errors


def test_a_runner_that_asks_is_told_of_a_forfeit(write, start):
    over = "query gameover\nquery result\n"
    lines = [
        f"position startpos moves a2-a3\ngo\n{over}",
        f"position startpos moves a2-a3\n{over}",
        f"uginewgame\n{over}",
        f"position startpos moves 0000\n{over}",
        f"position startpos moves b2-b3\n{over}",
    ]
    output, _ = finish(start(*write("1 / 0")), stdin="".join(lines))
    assert output.count("bestmove 0000") == 1
    expected = "true p1win true p1win false none true p2win false none"
    assert re.findall(r"response (\w+)", output) == expected.split()


def test_a_saved_token_is_synced_and_a_damaged_one_is_left(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file)))
    first = surakarta._SavedToken("game")
    assert [(file.st_ino, file.st_size) for file in synced] == [
        (path.stat().st_ino, path.stat().st_size) for path in (first.path, first.path.parent)
    ]
    assert surakarta._SavedToken("game").token == first.token

    first.path.write_text(f"A stray line\n{first.token}")
    surakarta._SavedToken("game").discard()
    assert first.path.read_text() == f"A stray line\n{first.token}"
    assert f"{first.path} holds no token" in capsys.readouterr().err


def test_two_copies_of_a_bot_have_a_game_each(server, write, start):
    command = write(GREEDY)
    for copies in (1, 2):
        assert "once an opponent comes" in start(*command, server.url).stdout.readline()
        assert len(server.get("/games")["games"]) == copies


def test_a_short_outage_is_noticed_soon_and_a_long_one_is_given_up(monkeypatch):
    tries = [1.0]

    def refuse(*request):
        raise ConnectionRefusedError

    monkeypatch.setattr(surakarta.time, "monotonic", lambda: tries[-1])
    monkeypatch.setattr(surakarta.time, "sleep", lambda pause: tries.append(tries[-1] + pause))
    server = surakarta._Server("http://127.0.0.1:1")
    server._send, server.patience = refuse, 600
    with pytest.raises(surakarta._Unreachable):
        server.call("/", "")
    assert max(b - a for a, b in zip(tries, tries[1:]) if a < 11) < 0.25
    assert 600 < tries[-1] < 604 and len(tries) < 600


def test_a_match_goes_on_after_a_failure(write, folder, cli):
    frail = write("assert board.turn == 'white', 'no black'", GREEDY)
    example = shlex.join([sys.executable, str(folder / "alphabeta.py")])
    terms = ["--games", 4, "--jobs", 1, "--movetime", 2, "--count-after", 4, "--steps", "forward"]
    done = cli("match", shlex.join(frail), example, *terms)
    assert re.findall(r"Game (\d) is forfeited by (\w+)", done.stderr) == [
        ("2", "mybot"),
        ("4", "mybot"),
    ]
    assert "AssertionError (mybot.py, line 4): no black" in done.stderr


@pytest.fixture
def with_library(build, environment):
    library = build / "api/c/libsurakarta.so.1"
    if b"__asan" in library.read_bytes():
        pytest.skip("Python cannot load a library that needs a sanitizer")
    environment["LD_LIBRARY_PATH"] = str(library.parent)


@pytest.mark.parametrize("size, steps", [(6, "any"), (6, "forward"), (8, "any"), (8, "forward")])
def test_the_monte_carlo_example_plays_every_variant(with_library, folder, cli, size, steps):
    example = shlex.join([sys.executable, str(folder / "montecarlo.py")])
    terms = ["--size", size, "--steps", steps, "--count-after", 2, "--movetime", 1, "--games", 1]
    done = cli("rate", example, *terms)
    assert "forfeit" not in done.stderr and done.stdout.startswith("montecarlo against ")


def test_the_monte_carlo_example_scores_for_the_mover(with_library, folder, start):
    script = """from montecarlo import *
for turn, move in (("w", "a1-b2"), ("b", "f6-e5")):
    board = surakarta.Board(f"5b/6/6/6/6/w4w {turn} 0", count_after=1)
    print(play_out(board_after(board, move)))"""
    assert finish(start(sys.executable, "-c", script, cwd=folder))[0].split() == ["1", "0"]


def test_at_a_terminal_it_plays_a_game_and_says_what_next(write, start):
    near, far = pty.openpty()
    output, _ = finish(start(*write(GREEDY), stdin=far))
    os.close(near)
    os.close(far)
    assert re.search(r"^(Won|Drew|Lost): ", output, re.M) and "mybot.py --level 3" in output


def test_a_game_is_resumed_after_a_crash_and_a_failure_costs_one(server, lossy_url, write, start):
    arguments = [lossy_url, "--level", "1", "--games", "2", "--name", "Zoë"]
    finish(start(*write("len(board.moves) < 4 or os._exit(9)", GREEDY), *arguments), status=9)
    mended = write("if len(board.moves) >= 8: return 'a1-a1'", f"{GREEDY}, 'é' * 999")
    output, errors = finish(start(*mended, *arguments), status=1)
    assert output.endswith("Lost: forfeit\n+0 =0 -2\n")
    assert errors.count("Forfeiting: choose returned a bad move: 'a1-a1' is not legal") == 2
    games = server.get("/games")["games"]
    assert sorted(game["ply"] for game in games) == [8, 9]
    record = server.get(f"/games/{games[0]['id']}/record")
    assert "é" * 512 in record and "'a1-a1' is not legal" in " ".join(record.split())
    assert '[Termination "forfeit"]' in record


def test_an_invitation_with_a_clock_outlasts_a_restart(serve, write, start):
    server = serve(keyed=True)
    host = server.create(opponent="invite", rules=QUICK, clock={"initial_ms": 81_000})
    link = host.reply["invite"].replace("http://localhost", server.url)
    bot = start(*write("print(f'[{seconds}]')", GREEDY), f"'{link}'")
    while (game := host.game("?wait=turn"))["status"] != "over":
        assert surakarta.Board.from_game(game).legal_moves() == game["legal"]
        host.move(game["legal"][0])
        if game["ply"] == 2:
            server.restart()
    assert game["result"] == surakarta.Board.from_game(game).result()
    assert 1.9 < float(re.search(r"\[(.+)\]", finish(bot)[0])[1]) < 2


def test_a_contest_with_a_crash_and_a_failure(server, write, start):
    made = server.post("/contests", {"name": "3B", "rules": QUICK, "entrants": [{"name": "ana"}]})
    contest = f"/contests/{made['contest']['id']}"
    steady = start(*write(GREEDY, name="steady"), made["entrants"][0]["link"])
    crashing = start(*write("os._exit(9)"), made["entry_link"])
    eventually(lambda: len(server.get(contest)["table"]) == 2)
    server.post(f"{contest}/start", token=made["organiser_token"])
    finish(crashing, status=9)
    frail = start(*write("assert board.turn == 'white'", GREEDY), made["entry_link"])
    output, errors = finish(frail, status=1)
    assert errors.count("Forfeiting") == 1 and re.search(r"^\* \d\. mybot: ", output, re.M)
    assert "* 1. ana" in finish(steady)[0]
    assert [row["games"] for row in server.get(contest)["table"]] == [2, 2]


def test_an_interrupted_bot_gives_up_its_seat(server, write, start):
    # A shell that runs the tests in the background has them ignore SIGINT.
    bot = start("env", "--default-signal=INT", *write(GREEDY), server.url)
    assert "once an opponent comes" in bot.stdout.readline()
    bot.send_signal(signal.SIGINT)
    finish(bot, status=130)
    assert [game["result"]["reason"] for game in server.get("/games")["games"]] == ["aborted"]


def test_it_says_why_it_cannot_play(serve, write, start):
    url, bot = serve(keyed=True).url, write(GREEDY)
    for arguments, status, cause in [
        ([url, "--level", "1"], 1, "Authorization"),
        ([f"{url}/contest/abc"], 2, "#TOKEN"),
        ([f"{url}/play/abc#a b"], 2, "damaged"),
        (["ana"], 2, "a link is like"),
        ([url, "--seconds", "nan"], 2, "above 0"),
    ]:
        errors = finish(start(*bot, *arguments), status)[1]
        assert cause in errors and "Traceback" not in errors


def test_the_guides_first_bot(root, folder, server, start):
    code = re.search(r"```python\n(.*?)```", (root / "data/docs/bots.md").read_text(), re.S)[1]
    (folder / "mybot.py").write_text(code)
    output, _ = finish(start(sys.executable, folder / "mybot.py", server.url, "--level", "1"))
    assert re.search(r"^(Won|Drew|Lost): ", output, re.M)
