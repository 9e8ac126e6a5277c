"""Friends in two homes, which reach a server behind Caddy and not each other."""

import contextlib
import os
import subprocess
import sys

import pytest

from api.caddy import hosted
from api.harness import eventually
from api.test_network import namespace
from e2e.conftest import QUICK
from e2e.driver import write_settings
from e2e.games import type_moves
from e2e.online.phone import phone_in
from e2e.online.test_anywhere import ANYWHERE, invite
from e2e.online.test_joining import GUEST, join, play
from e2e.online.test_nearby import configure

SERVER = "198.51.100.1"


class Home:
    """A machine with a private address, whose only line leads to the `internet`."""

    def __init__(self, stack, internet, number):
        self.machine, process = stack.enter_context(namespace(*internet, "unshare", "--net"))
        self.internet, self.line, self.address = internet, f"line{number}", f"10.0.{number}.2"
        # An IPv6 address would come a second late, and Chromium drop its requests at that.
        configure(
            internet,
            f"link add name {self.line} type veth peer name eth0 netns {process}",
            f"address add 10.0.{number}.1/24 dev {self.line}",
            f"link set {self.line} up",
        )
        configure(
            self.machine,
            f"address add {self.address}/24 dev eth0",
            "link set eth0 addrgenmode none",
            "link set eth0 up",
            "link set lo up",
            f"route add {SERVER} via 10.0.{number}.1",
        )
        # The buses know this user, and not the namespace's root.
        as_user = "unshare", f"--map-user={os.getuid()}", f"--map-group={os.getgid()}"
        self.wrapper = [*self.machine, *as_user]

    @contextlib.contextmanager
    def cut_off(self):
        configure(self.internet, f"link set {self.line} down")
        yield
        configure(self.internet, f"link set {self.line} up")

    @contextlib.contextmanager
    def listening(self):
        program = "import socket; s = socket.create_server(('', 80)); print(flush=True); input()"
        pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
        with subprocess.Popen([*self.machine, sys.executable, "-c", program], **pipes) as listener:
            listener.stdout.readline()
            yield
            listener.communicate(b"\n")

    def is_reached_from(self, machine):
        program = f"import socket; socket.create_connection(('{self.address}', 80), 5)"
        done = subprocess.run([*machine, sys.executable, "-c", program], capture_output=True)
        return done.returncode == 0

    def listeners(self):
        return subprocess.check_output([*self.machine, "ss", "-Hltun"], text=True)


@pytest.fixture
def world(build, tmp_path):
    """The server, and the two homes."""
    with contextlib.ExitStack() as stack:
        own = namespace("unshare", "--user", "--map-root-user", "--net")
        internet, _ = stack.enter_context(own)
        configure(internet, "link set lo up", f"address add {SERVER}/32 dev lo")
        homes = Home(stack, internet, 1), Home(stack, internet, 2)
        (tmp_path / "server").mkdir()
        server = stack.enter_context(hosted(build, tmp_path / "server", SERVER, SERVER, internet))
        for home, other in (homes, homes[::-1]):
            with home.listening():
                eventually(lambda: home.is_reached_from(internet))
                assert not home.is_reached_from(other.machine)
        yield server, *homes


def test_two_windows(launch, world, tmp_path):
    server, here, there = world
    trust = {"SSL_CERT_FILE": str(server.certificate)}
    home = {"HOME": str(tmp_path / "guest")}
    write_settings(home, QUICK | GUEST)

    budi = launch(settings=ANYWHERE, variables=trust, wrapper=here.wrapper)
    link = invite(budi, server.public_url.removeprefix("https://"))
    assert link.startswith(server.public_url)
    budi.find("^Works anywhere$")
    assert here.listeners() == ""
    archive = "--archive", tmp_path / "guest.db"
    sari = launch(*archive, link, variables=home | trust, wrapper=there.wrapper)
    sari.find("^Budi invites you$")
    join(sari)
    play(budi, "b2b3", sari)
    play(sari, "e5e4", budi)

    server.kill()
    budi.find("^The server behind .* is not answering")
    budi.focus()
    type_moves(budi, "a2a3")
    server.start()
    sari.find("^Your turn$")
    with there.cut_off():
        sari.focus()
        type_moves(sari, "f5f4")
        sari.find("Your move will be sent")
        assert not budi.shows("^f5.f4$")
    budi.find("^f5.f4$")

    sari.find("^Budi to move$")
    sari.act("game.end")
    sari.press("Resign")
    budi.find("^You win!$")
    sari.find("^Budi wins$")
    assert budi.pieces() == sari.pieces()


def test_a_window_and_a_phone(launch, world):
    server, here, there = world
    window = launch(
        settings=ANYWHERE | {"server": server.public_url},
        variables={"SSL_CERT_FILE": str(server.certificate)},
        wrapper=here.wrapper,
    )
    with phone_in(there.machine, SERVER) as phone:
        phone.open(invite(window))
        phone.see("Budi invites you")
        phone.fill("name", "Sari\n")
        window.find("^Your turn$")
        type_moves(window, "b2b3")
        phone.see("Your turn")

        server.kill()
        window.find("^Offline$")
        phone.click("e5", "e4")
        server.start()
        window.find("^e5.e4$")
        phone.find(".banner:empty")
        with there.cut_off():
            window.find("^Your turn$")
            type_moves(window, "a2a3")
            phone.find(".banner:not(:empty)")
        phone.see_moves(["b2-b3", "e5-e4", "a2-a3"])
        phone.click("f5", "f4")
        window.find("^f5.f4$")

        window.act("game.end")
        window.press("Resign")
        window.find("^Sari wins$")
        phone.see("You win")
        phone.see_moves(["b2-b3", "e5-e4", "a2-a3", "f5-f4"])
