"""The example bots and the guide, as a bot's author meets them."""

import json
import os
import re
import signal
import subprocess
import sys
import threading

import pytest

from api.outage import Line


@pytest.fixture
def bot(root, environment):
    started = []

    def start(kind, url, *arguments, key=""):
        program = [sys.executable if kind == "py" else "bash", root / f"api/examples/bot.{kind}"]
        settings = environment | {"SURAKARTA_URL": url, "SURAKARTA_KEY": key}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        # A shell that runs the tests in the background has them ignore SIGINT.
        program = ["env", "--default-signal=INT", *program]
        started.append(
            subprocess.Popen([*program, *arguments], env=settings, process_group=0, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def result_of(process):
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    return json.loads(output.splitlines()[-1])


def test_the_bots_survive_dropped_replies_and_a_restart(server, lossy_url, bot):
    with server.events() as events:
        bots = [bot("py", lossy_url), bot("sh", lossy_url)]
        next(game for game in events if game["ply"] == 6)
    server.restart()
    results = [result_of(process) for process in bots]
    (game,) = server.get("/games")["games"]
    assert results == [game["result"]] * 2
    assert game["result"]["reason"] in ("all-captured", "no-capture-limit", "no-moves")


@pytest.mark.parametrize("kind", ["py", "sh"])
def test_the_bots_use_the_key_and_say_why_they_stop(serve, bot, kind):
    server = serve(keyed=True)
    refused = bot(kind, server.url)
    assert "Authorization" in refused.communicate(timeout=60)[1]
    assert refused.returncode == 1

    with server.events() as events:
        bot(kind, server.url, "my bot", "2", key=server.key)
        game = next(game for game in events if game["ply"] == 3)
    assert [player["name"] for player in game["players"].values()] == ["my bot", "Computer 2"]


@pytest.mark.parametrize("kind", ["py", "sh"])
def test_an_interrupted_bot_gives_up_its_seat(server, bot, kind):
    assert "SURAKARTA_URL" in bot(kind, server.url, "--help").communicate(timeout=60)[0]
    polling = threading.Event()

    def watch_for_poll(request):
        if b"wait=turn" in request:
            polling.set()

    with Line(server.port, forge=watch_for_poll) as line:
        waiting = bot(kind, f"http://127.0.0.1:{line.port}")
        assert waiting.stdout.readline().startswith("Playing")
        assert polling.wait(60)
        os.killpg(waiting.pid, signal.SIGINT)
        waiting.wait(60)
    assert [game["result"]["reason"] for game in server.get("/games")["games"]] == ["aborted"]


def test_the_guide_as_written(server, root, environment):
    guide = (root / "data/docs/bots.md").read_text().partition("## With HTTP alone")[2]
    blocks = re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)
    script = "".join(blocks).replace("http://127.0.0.1:7872", server.url)
    done = subprocess.run(
        ["bash", "-e", "-c", script], env=environment, capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert '[Termination "' in done.stdout
    assert '"waiting"\n"playing"\n"waiting"\n' in done.stdout
    assert '{"name":"mybot","games":1' in done.stdout


def test_the_guides_table_is_of_one_position(server, root):
    guide = (root / "data/docs/bots.md").read_text()
    shown = dict(re.findall(r"^\| `(position|legal|routes)` \| `(.*?)` \|", guide, re.MULTILINE))
    game = server.pair(position=json.loads(shown["position"]))[0].game()
    assert [game[name] for name in ("legal", "routes")] == [
        json.loads(shown[name]) for name in ("legal", "routes")
    ]
