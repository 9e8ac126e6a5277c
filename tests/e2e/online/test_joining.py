"""The window as a guest: at another window, at a server, and in a contest."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from api.disk import Disk
from api.harness import eventually, serve, server  # noqa: F401
from api.test_network import HOST, machines  # noqa: F401
from api.web import test_proxy
from api.web.test_proxy import proxied  # noqa: F401
from e2e.conftest import QUICK
from e2e.driver import write_settings
from e2e.games import paste, start_game, type_moves

ONLINE = {"new-game/opponent": "'online'", "player-name": "'Budi'"}
GUEST = {"player-name": "'Sari'"}


def join(window):
    window.press("Join")
    window.wait_gone("^Join a Game$")
    window.focus()


def play(mover, move, watcher):
    mover.find("^Your turn$")
    mover.focus()
    type_moves(mover, move)
    watcher.find(f"^{move[:2]}.{move[2:]}$")


def seats_file(window):
    return Path(window.environment["HOME"], ".local/share/surakarta/games.db.seats")


def test_two_windows_on_a_bad_network(launch, machines, root, tmp_path):  # noqa: F811
    # The buses know this user, and not the namespace's root.
    as_user = "unshare", f"--map-user={os.getuid()}", f"--map-group={os.getgid()}"
    here, there = ([*machine, *as_user] for machine in machines)
    home = {"HOME": str(tmp_path / "guest")}
    write_settings(home, QUICK | GUEST)
    archive = tmp_path / "guest.db"

    def launch_guest(*link):
        return launch("--archive", archive, *link, variables=home, wrapper=there)

    def set_cable(state):
        subprocess.run([*machines[0], "/bin/ip", "link", "set", "eth0", state], check=True)

    host = launch(settings=ONLINE, wrapper=here)
    start_game(host)
    link = host.find(f"^http://{HOST}").get_name()
    command = [*here, sys.executable, "-B", root / "tests/api/outage.py", HOST, "7873"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as line:
        guest = launch_guest(link.replace(":7873", ":" + line.stdout.readline().strip()))
        guest.find("^Budi invites you$")
        guest.find("^6×6 · No clock\nAfter 40 moves.*\nYou play Black")
        join(guest)
        host.find("Sari is here")
        guest.find("Budi is here")
        play(host, "b2b3", guest)
        play(guest, "e5e4", host)
        play(host, "a2a3", guest)
        assert Path(f"{archive}.seats").stat().st_mode & 0o777 == 0o600

        set_cable("down")
        guest.focus()
        type_moves(guest, "f5f4")
        guest.find("Your move will be sent")
        guest.kill()
        host.kill()
        set_cable("up")
        guest = launch_guest()
        guest.find("^Offline$")
        host = launch(wrapper=here)
        host.find("^f5.f4$")
        play(host, "c2c3", guest)

        guest.act("game.end")
        guest.press("Offer a Count")
        host.press("Accept…")
        host.press("Agree to the Count")
        guest.find("^Draw$")
        guest.press("Rematch")
        host.find("Sari asks for a rematch")
        host.press("Rematch")
        play(guest, "d2d3", host)

    host.close()
    guest.keys("alt+3")
    guest.click(guest.find("^Drew with Budi$"))
    guest.find("^c2.c3$")
    guest.act("game.review")
    guest.find("^How the game went$")


def kill_once_saved(window, words):
    eventually(lambda: seats_file(window).exists() and words in seats_file(window).read_text())
    window.kill()


def test_a_winning_move_made_offline_outlasts_a_kill(launch, server):  # noqa: F811
    last_capture = "....../....../....../....../w...../.b.... w 0"
    host = server.create("Budi", "invite", side="black", position=last_capture)
    window = launch(host.reply["invite"], settings=GUEST)
    window.find("^Budi invites you$")
    join(window)
    window.find("^Your turn$")
    server.kill()
    window.find("^Offline$")
    window.type_move("a2b1")
    window.find("Your move will be sent")
    kill_once_saved(window, "move=a2b1")
    # As release 1.1 wrote it
    text = seats_file(window).read_text().partition("move=")[0]
    seats_file(window).write_text(text + "move=a2b1\nply=0\n")

    window = launch()
    window.find("Your move will be sent")
    server.start()
    window.find("^You win!$")
    assert host.game()["moves"] == ["a2xb1"]
    eventually(lambda: not seats_file(window).exists())


def test_unsent_answers_and_offers_outlast_a_kill(launch, server, build, tmp_path):  # noqa: F811
    host, disk = server.create("Budi", "invite"), Disk(build, tmp_path / "disk")
    window = launch(host.reply["invite"], settings=GUEST, variables=disk.environment)
    window.find("^Budi invites you$")
    join(window)
    host.move("b2-a3")
    host.act("count")
    window.find("^Accept…$")
    server.kill()
    window.find("^Offline$")
    window.press("Accept…")
    disk.has_held_the_main_thread()
    window.press("Agree to the Count")
    kill_once_saved(window, "accept-count")
    assert not disk.has_held_the_main_thread()
    assert seats_file(window).read_bytes() in map(Path.read_bytes, disk.folder.iterdir())

    server.start()
    window = launch()
    window.find("^Draw$")
    assert host.game()["result"]["reason"] == "agreed-count"
    server.process.send_signal(signal.SIGSTOP)
    window.press("Rematch")
    kill_once_saved(window, "rematch")

    server.restart()
    launch()
    eventually(lambda: host.game()["rematch_offer"] == "black")


def test_a_guest_is_warned_of_the_days_limit(launch, server):  # noqa: F811
    host = server.create("Budi", "invite", side="black")
    window = launch(host.reply["invite"], settings=GUEST)
    window.find("^Budi invites you$")
    join(window)
    window.find("^Your turn$")
    type_moves(window, "a2a3")
    eventually(lambda: host.game()["ply"] == 1)
    host.move("a5-a4")
    window.find("A player who does not move for a day loses")


def test_a_damaged_file_of_seats_is_kept(launch, server, environment):  # noqa: F811
    seats = Path(environment["HOME"], ".local/share/surakarta/games.db.seats")
    seats.parent.mkdir(parents=True, exist_ok=True)
    text = f"A stray line\n[visit 1]\ngame=a9d43cdf\nseat={server.url}/play/d9tmb28v#token\n"
    seats.write_text(text)
    window = launch(settings=GUEST)
    window.find("links to your online games is damaged")
    window.dismiss_dialogs()
    window.focus()
    paste(window, server.create("Budi", "invite").reply["invite"])
    window.find("^Budi invites you$")
    join(window)
    eventually(seats.exists)
    assert [copy.read_text() for copy in seats.parent.glob("*.seats.*damaged*")] == [text]


@pytest.fixture
def on_localhost(monkeypatch):
    monkeypatch.setattr(test_proxy, "SITE", "localhost")


def test_links_through_caddy(on_localhost, proxied, launch, tmp_path):  # noqa: F811
    behind, port = proxied
    host = behind.create("<b>Budi", "invite", clock={"initial_ms": 300_000, "increment_ms": 3000})
    link = host.reply["invite"]
    window = launch(link, settings={"player-name": "'<b>Budi'"})
    window.find("^The certificate of https://localhost.* cannot be trusted")
    window.close()

    window = launch(link[:-2], variables={"SSL_CERT_FILE": str(tmp_path / "certificate.pem")})
    window.find("^The host does not accept that link")
    window.dismiss_dialogs()
    window.wait_gone("^Join a Game$")
    window.focus()
    paste(window, f"Main yuk!\n{link}")
    window.find("^<b>Budi invites you$")
    window.find("5 min \\+ 3 s")
    window.press("Join")
    window.find("^That is your opponent’s name")
    window.focus("^Join a Game$")
    window.keys("ctrl+a")
    window.type_move("Sari")
    window.find("^<b>Budi to move$")
    host.move("b2-a3")
    window.focus()
    window.find("^Your turn$")
    type_moves(window, "c5b4")
    assert host.game("?wait=turn")["moves"] == ["b2-a3", "c5-b4"]

    behind.kill()
    window.find("^The server behind https://localhost.* is not answering")
    behind.start()
    host.act("resign")
    window.find("^You win!$")

    used = behind.create("Budi", "invite")
    behind.join("Ani", used.reply["invite"].split("#")[1], game=used.id)
    paste(window, used.reply["invite"])
    window.find("Ani has already used this link")
    window.dismiss_dialogs()
    window.wait_gone("^Join a Game$")
    window.focus()

    white, _ = behind.pair()
    paste(window, f"https://localhost:{port}/play/{white.id}#{behind.get('/')['watch_key']}")
    window.find("^Watch alice – bob$")
    join(window)
    white.move("f2-f3")
    window.find("^bob to move$")
    assert not seats_file(window).exists()


def test_a_person_is_taken_through_a_contest(launch, server):  # noqa: F811
    terms = {"name": "Class 3B", "entrants": [{"level": 1}], "openings": "none"}
    made = server.post("/contests", terms)
    window = launch(settings=GUEST)
    window.keys("ctrl+n")
    window.press("Friend")
    window.press("Join a Game…")
    window.focus("^Join a Game$")
    paste(window, made["entry_link"])
    window.find("^Enter the contest “Class 3B”$")
    join(window)
    window.find("^Class 3B: Waiting for your next game")
    kill_once_saved(window, "Class 3B")

    window = launch()
    server.post(f"/contests/{made['contest']['id']}/start", token=made["organiser_token"])
    for _ in range(2):
        window.wait_gone("^Class 3B: ")
        window.act("game.end")
        window.press("Resign")
        window.find("^Computer 1 wins$")
        assert "game.rematch" not in window.actions()
    window.find("^Class 3B: The contest is over. Your place: 2 of 2")


def test_a_contest_is_left_from_its_banner(launch, server):  # noqa: F811
    made = server.post("/contests", {"name": "Class 3B", "entrants": [{"level": 1}]})
    path = f"/contests/{made['contest']['id']}"
    window = launch(made["entry_link"], settings=GUEST)
    window.find("^Enter the contest “Class 3B”$")
    join(window)
    window.find("^Class 3B: Waiting for your next game")
    assert server.get(path)["entrants"] == 2

    server.kill()
    window.press("Leave…")
    window.press("Leave")
    window.find("^Class 3B: You will leave once the host answers. Nobody answers")
    kill_once_saved(window, "leaving=true")
    window = launch()
    window.find("^Class 3B: You will leave once the host answers")
    server.start()
    window.find("^Class 3B: You have left the contest.$")
    assert [row["name"] for row in server.get(path)["table"]] == ["Computer 1"]
    eventually(lambda: not seats_file(window).exists())
    window.press("Dismiss")
    window.wait_gone("^Class 3B: ")
