"""The manual's service and Caddyfile, on loopback."""

import contextlib
import http.client
import socket
import ssl

import pytest

from api.caddy import SITE, caddy, hosted
from api.harness import eventually
from api.outage import Line
from api.web.games import join
from e2e.guests import free_port


@pytest.fixture
def proxied(build, tmp_path):
    """A server, and the port of the Caddy in front of it."""
    with hosted(build, tmp_path, SITE) as server:
        yield server, int(server.public_url.split(":")[2])


@contextlib.contextmanager
def get(port, certificate, path, headers=()):
    """A client that would take HTTP/2, and that trusts nothing but `certificate`."""
    trust = ssl.create_default_context(cafile=certificate)
    trust.set_alpn_protocols(["h2", "http/1.1"])
    with contextlib.closing(http.client.HTTPConnection(SITE, port)) as connection:
        plain = socket.create_connection(("127.0.0.1", port), 30)
        connection.sock = trust.wrap_socket(plain, server_hostname=SITE)
        assert connection.sock.selected_alpn_protocol() == "http/1.1"
        connection.request("GET", "/api/v1" + path, headers=dict(headers))
        yield connection.getresponse()


def test_a_game_through_caddy(proxied, visit, tmp_path):
    server, port = proxied
    about = server.get("/", token="")
    assert about["guests"] and about["limits"]["connections"] > 10000
    host = server.create("Budi", "invite")
    link = host.reply["invite"]
    assert link.startswith(f"https://{SITE}:{port}/play/")

    page = join(visit(link), "Sari")
    host.move("b2-a3")
    page.see("Your turn")
    page.click("c5", "b4")
    assert host.game("?wait=turn")["moves"] == ["b2-a3", "c5-b4"]

    server.kill()
    page.see("Reconnecting…")
    with get(port, server.certificate, f"/events?game={host.id}&key={host.token}") as reply:
        assert reply.status == 502
    server.start()
    host.act("resign")
    page.see("You win")

    page.open(f"{server.public_url}/#{server.key}").see("Sari", ".standings")
    logs = (tmp_path / "caddy.log").read_text() + server.log.read_text()
    assert '"status":502' in logs
    assert not any(secret in logs for secret in (host.token, link.split("#")[1], server.key))


def test_caddy_passes_on_streams_hang_ups_and_the_true_address(serve, tmp_path):
    server = serve("--public-url", f"https://{SITE}", keyed=True)
    white, _ = server.pair()
    requests, port = [], free_port()
    forged = {"X-Forwarded-For": "192.0.2.7"}
    with Line(server.port, forge=requests.append) as line:
        with caddy(tmp_path, port, line.port, [SITE]) as certificate:
            path = f"/events?game={white.id}&key={white.token}"
            with get(port, certificate, path, forged) as stream:
                white.move("b2-a3")
                assert any(b'"moves":["b2-a3"]' in text for text in stream)
            eventually(lambda: not line.held)
    assert b"\r\nX-Forwarded-For: 127.0.0.1\r\n" in requests[-1]
