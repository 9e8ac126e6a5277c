"""surakarta-cli connect, and with it the client."""

import contextlib
import itertools
import json
import signal
import subprocess

import pytest

from api.client.clients import answer
from api.client.hosts import fake_host
from api.harness import eventually
from api.outage import Line

QUICK = "--option", "Level=1"
SHORT = {"count_after": 3}


@pytest.fixture
def engine(build):
    return "--", build / "app/cli/surakarta-cli", "engine"


@pytest.fixture
def connect(build, environment):
    """Starts it, and gives the process."""
    with contextlib.ExitStack() as stack:

        def start(*arguments):
            command = [build / "app/cli/surakarta-cli", "connect", *arguments]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            process = stack.enter_context(subprocess.Popen(command, env=environment, **pipes))
            stack.callback(process.kill)
            return process

        yield start


def finish(process, status=0):
    printed, complaints = process.communicate(timeout=60)
    assert process.returncode == status, complaints
    return printed + complaints


def scripted(on_go):
    return (
        "--",
        "sh",
        "-c",
        f"""while read -r word rest; do case $word in
        ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done""",
    )


def test_games_against_a_level_on_a_bad_line(serve, cli, engine, environment):
    server = serve(keyed=True)
    posts = itertools.count()
    line = Line(server.port, lose=lambda data: data.startswith(b"POST") and next(posts) % 3 == 1)
    command = "connect", f"127.0.0.1:{line.port}", "--level", 1, "--count-after", 3, *QUICK
    assert "needs a key" in cli(*command, *engine, status=1).stderr

    environment["SURAKARTA_KEY"] = server.key
    printed = cli(*command, "--games", 2, "--name", "Sari", *engine).stdout
    line.close()
    games = server.get("/games")["games"][::-1]
    assert [game["players"]["white"]["name"] for game in games] == ["Sari", "Computer 1"]
    winners = [game["result"]["winner"] for game in games]
    wins = (winners[0] == "white") + (winners[1] == "black")
    assert printed.endswith(f"+{wins} ={winners.count(None)} -{2 - wins - winners.count(None)}\n")


def test_an_invitation_outlasts_both_sides_and_leads_to_a_rematch(serve, cli, connect, engine):
    server = serve()
    host = server.create("Budi", "invite", rules=SHORT)
    link = host.reply["invite"]
    first = connect(link, "--name", "Sari", *QUICK, *engine)
    answer(host)
    host.game("?wait=turn")
    first.kill()
    assert "used under another name" in cli("connect", link, *engine, status=1).stderr

    second = connect(f"Main yuk: {link}.", "--name", "sari", "--games", "2", *QUICK, *engine)
    assert "Black against Budi" in second.stdout.readline()
    host.act("count")
    eventually(lambda: host.game()["count_offer"] is None)
    server.restart()
    while answer(host)["status"] != "over":
        pass
    eventually(lambda: host.game()["rematch_offer"] == "black")
    again = type(host)(server, host.act("rematch"))
    answer(again)
    again.game("?wait=turn")
    second.send_signal(signal.SIGINT)
    assert "Trying again" in finish(second, status=1)
    assert again.game()["result"] == {"winner": "black", "reason": "resigned"}
    assert "That game is over" in cli("connect", link, *engine, status=1).stderr


def test_a_contest_and_the_causes_of_its_forfeits(server, cli, connect, engine):
    terms = {"name": "Class 3B", "entrants": [{"name": "good"}], "openings": "none"}
    made = server.post("/contests", terms)
    path, entry = f"/contests/{made['contest']['id']}", made["entry_link"]
    entrants = [
        connect(made["entrants"][0]["link"], *QUICK, *engine),
        connect(entry, "--name", "crash", *scripted("exit 3")),
        connect(entry, "--name", "cheat", *scripted("echo bestmove a1-f6")),
    ]
    for entrant in entrants:
        assert "Entered in" in entrant.stdout.readline()
    assert "name" in cli("connect", entry, "--name", "good", *engine, status=1).stderr
    server.post(path + "/start", token=made["organiser_token"])

    printed = [finish(entrant) for entrant in entrants]
    assert "Your place: 1 of 3.\n+4 =0 -0" in printed[0]
    for words in (printed[1] + printed[2], server.get(path + "/record")):
        assert "The engine stopped running" in words and "Illegal move “a1-f6”" in words
    assert {game["result"]["reason"] for game in server.get(path)["games"]} == {"forfeit"}
    assert "That contest is over" in cli("connect", entry, *engine, status=1).stderr


def test_a_waiting_entrant_notices_that_the_host_is_back(server, cli, engine):
    """The long poll for a game is silent for 25 s, so a quick request must come first."""
    contest = server.post("/contests", {"name": "Cup"})["contest"]
    waits = [(503, {}), (503, {}), (409, {"code": "withdrawn", "message": "Out."})]
    asked = []

    def host(path, body):
        asked.append(path.split("/")[-1])
        return waits.pop(0) if asked[-1] == "next" else (200, contest | {"role": "entrant"})

    with fake_host(host) as url:
        assert "Out." in cli("connect", f"{url}/contest/c#token", "--name", "Cup", *engine).stdout
    assert asked[-4:] == ["next", "next", "me", "next"]


def test_a_bad_link_is_explained(serve, cli, engine):
    server = serve(keyed=True)
    host, ended = server.create("Budi", "invite"), server.create("Budi", "invite")
    ended.act("resign")
    link, dead = (
        seat.reply["invite"].replace("http://localhost", server.url) for seat in (host, ended)
    )
    for bad, status, words in [
        ("mybot", 2, "not a link"),
        (server.url + "/play/", 2, "not a link to a game"),
        (link.split("#")[0], 1, "lacks the part after"),
        (link[:-3], 1, "does not accept that link"),
        (dead, 1, "invitation has ended"),
        (f"{server.url}/play/nothing#{server.key}", 1, "no such game"),
    ]:
        assert words in cli("connect", bad, *engine, status=status).stderr
    assert "no option" in cli("connect", link, "--option", "A=1", *engine, status=1).stderr
    assert host.game()["status"] == "waiting"
    server.stop()
    assert "Nobody answers" in cli("connect", link, *engine, status=1).stderr


def test_a_host_is_not_trusted(server, cli, engine):
    seat = server.pair()[1].reply
    game, received = seat["game"], []

    def events(**changes):
        stream = [f"data: {json.dumps(game | {'rev': 9} | changes)}\n\n"]
        return lambda path, body: (200, stream if "events" in path else seat)

    with fake_host(lambda *request: received.append(request) or (200, seat)) as elsewhere:
        for lie, words in [
            (events(moves=["a1-f6"]), "“moves”"),
            (events(result={"winner": "white", "reason": "all-captured"}), "“result”"),
            (events(rules=game["rules"] | {"steps": "forward"}), "another game"),
            (lambda *_: (200, seat | {"token": "a\r\nb: c"}), "“token”"),
            (lambda *_: (200, seat | {"game": game | {"id": "../x"}}), "“id”"),
            (lambda *_: (200, itertools.repeat(" " * 65536)), "far too long"),
            (lambda *_: (200, ["<html>"]), "not a Surakarta server"),
            (lambda *_: (400, {"code": "x", "message": "a\x1b[2J\n%s"}), "a [2J %s"),
            (lambda *_: (307, {}, ("Location", elsewhere)), "another address"),
        ]:
            with fake_host(lie) as url:
                assert words in cli("connect", url, *engine, status=1).stderr
    assert received == []


def test_an_entry_with_no_usable_token_is_not_repeated_for_ever(server, cli, engine):
    contest = server.post("/contests", {"name": "Cup"})["contest"]
    reply = contest | {"name": None, "role": "entry", "token": "not a token"}
    with fake_host(lambda *_: (200, reply)) as url:
        complaint = cli("connect", f"{url}/contest/c#token", *engine, status=1).stderr
    assert "not a Surakarta server" in complaint


def test_a_host_that_is_too_old_is_explained_in_indonesian(cli, engine):
    with fake_host(lambda *_: (401, {"code": "no-credential", "detail": "No."})) as url:
        complaint = cli("connect", url, "--lang", "id", *engine, status=1).stderr
    assert "memerlukan Surakarta 1.1 atau yang lebih baru" in complaint
