"""Finding a friend on the local network, and being called back to the window."""

import os
import subprocess

from api.harness import serve, server  # noqa: F401
from api.test_network import HOST, machines  # noqa: F401
from e2e.conftest import QUICK
from e2e.driver import wait_for, write_settings
from e2e.games import start_game
from e2e.notifications import click_notification, notifications
from e2e.online.avahi import Avahi
from e2e.online.test_joining import GUEST, join, play

NAME = "<b>Budi & Co"
MOVED, SECOND = "192.0.2.3", "198.51.100.1"
LISTED = f"^6×6 · No clock · ({HOST}|{MOVED}|{SECOND})$"


def expect_notifications(window, *titles):
    wait_for(lambda: notifications(window) == list(titles), f"notifications {titles}")


def leave(window):
    """Gives the keyboard to the desktop, which would pass it on to a window under the pointer."""
    root = window.xdotool("search", "--maxdepth", 0, "--name", "").strip()
    window.xdotool("mousemove", 1399, 999, "windowfocus", "--sync", root)


def toggle_nearby(host):
    host.focus()
    host.keys("alt+v")


def configure(machine, *commands):
    for command in commands:
        subprocess.run([*machine, "/bin/ip", *command.split()], check=True)


def add_second_cable(host, guest):
    process = guest[guest.index("-t") + 1]
    configure(host, f"link add name eth1 type veth peer name eth1 netns {process}")
    for machine, address in ((host, SECOND), (guest, "198.51.100.2")):
        configure(machine, f"address add {address}/24 dev eth1", "link set eth1 up")


def test_two_windows_find_each_other(launch, machines, tmp_path):  # noqa: F811
    as_user = "unshare", f"--map-user={os.getuid()}", f"--map-group={os.getgid()}"
    home = {"HOME": str(tmp_path / "guest")}
    write_settings(home, QUICK | GUEST)

    def ask(name):
        dialog = guest.focus("^Join a Game$")
        guest.find("^Your name$", {"text"}).set_text_contents(name)

        # A row ignores clicks for a moment, and is replaced when its host's address changes.
        def is_asking():
            if guest.shows("^Waiting for .* to admit you"):
                return True
            for node in guest.nodes():
                if node.get_name() == NAME and node.get_role_name() == "list item":
                    guest.click_if_placed(node, dialog)
            return False

        wait_for(is_asking, "the request")
        host.find(f"^{name} asks to join your game")

    def announce_anew():
        toggle_nearby(host)
        guest.wait_gone(LISTED)
        toggle_nearby(host)
        guest.find(LISTED)

    with Avahi(machines[0], tmp_path / "a") as here, Avahi(machines[1], tmp_path / "b") as there:
        host = launch(
            settings={"new-game/opponent": "'online'", "player-name": f"'{NAME}'"},
            variables=here.variables,
            wrapper=[*machines[0], *as_user],
        )
        start_game(host)
        toggle_nearby(host)
        host.find("^This computer cannot show the game nearby")
        guest = launch(
            "--archive",
            tmp_path / "guest.db",
            variables=home | there.variables,
            wrapper=[*machines[1], *as_user],
        )
        guest.keys("ctrl+n")
        guest.press("Friend")
        guest.press("Join a Game…")
        guest.find("^This computer cannot look for games nearby")
        there.start()
        guest.find("^No games on this Wi-Fi yet")
        here.start()
        guest.find(LISTED)
        assert not host.shows("^This computer cannot show")

        # A game announced while Avahi was starting gets a second row in place of its first.
        announce_anew()
        ask("<i>Joko")
        expect_notifications(host, "<i>Joko asks to join your game.")
        host.press("Refuse")
        guest.find("^The host has refused your request")
        announce_anew()
        assert guest.shows("^The host has refused your request")

        ask("Dewi")
        toggle_nearby(host)
        guest.find("^That game is no longer open")
        guest.wait_gone(LISTED)
        toggle_nearby(host)
        guest.find("^Choose a game to ask")

        configure(machines[0], "address flush dev eth0", f"address add {MOVED}/24 dev eth0")
        guest.find(f"^6×6 · No clock · {MOVED}$")
        # That address then fails unannounced, while the host is on a second network too.
        add_second_cable(*machines)
        configure(machines[1], f"route add unreachable {MOVED}")

        ask("Sari")
        host.press("Admit")
        guest.wait_gone("^Join a Game$")
        host.find("Sari is here")
        expect_notifications(host, "Sari has joined your game.")

        play(host, "b2b3", guest)
        expect_notifications(host)
        expect_notifications(guest, f"{NAME} has moved. It is your turn.")
        play(guest, "e5e4", host)
        expect_notifications(guest)

        guest.keys("ctrl+n")
        guest.press("Leave It Running")
        guest.press("Friend")
        guest.press("Join a Game…")
        guest.find("^No games on this Wi-Fi yet")
        host.focus()
        host.keys("ctrl+n")
        host.press("Leave It Running")
        host.press("Start")
        host.find("^Send this link")
        assert not guest.shows(LISTED)
        toggle_nearby(host)
        ask("Dewi")
        guest.press("Stop Asking")
        host.wait_gone("^Dewi asks")
        guest.find(LISTED)
        host.close()
        guest.wait_gone(LISTED)


def test_a_notification_leads_back_to_the_game(launch, server):  # noqa: F811
    friend = server.create("Budi", "invite")
    window = launch(friend.reply["invite"], settings=GUEST)
    window.find("^Budi invites you$")
    join(window)
    friend.move("b2-a3")
    window.find("^Your turn$")
    assert notifications(window) == []

    window.type_move("c5b4")
    friend.game("?wait=turn")
    window.keys("ctrl+n")
    window.press("Leave It Running")
    window.press("Start")
    window.find("^Computer · ")
    window.focus()
    window.type_move("b2b3")
    leave(window)
    window.find("^[a-f][56].[a-f][45]$")
    assert notifications(window) == []

    friend.move("c2-b3")
    expect_notifications(window, "Budi has moved. It is your turn.")
    click_notification(window, "Budi has moved. It is your turn.")
    window.find("^c2.b3$")

    leave(window)
    friend.act("resign")
    expect_notifications(window, "Your game with Budi has ended.")
    window.close()
    expect_notifications(window)
