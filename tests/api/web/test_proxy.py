"""Play through a real nginx, with the configuration that the manual gives."""

import http.client
import ssl

import pytest

from api.outage import nginx
from api.web.browser import PATIENCE, SITE
from api.web.games import join
from e2e.guests import free_port


@pytest.fixture
def proxied(serve, tmp_path):
    """A server, and the port of the nginx in front of it."""
    port = free_port()
    server = serve("--public-url", f"https://{SITE}:{port}", keyed=True)
    with nginx(tmp_path, port, server.port, http2=False):
        yield server, port


def test_a_game_through_nginx(proxied, visit, tmp_path):
    server, port = proxied
    host = server.create("Budi", "invite")
    link = host.reply["invite"]
    token = link.split("#")[1]
    assert link.startswith(f"https://{SITE}:{port}/play/")

    def status(method, path, body=None):
        trust = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        trust.check_hostname = False
        connection = http.client.HTTPSConnection("127.0.0.1", port, context=trust, timeout=PATIENCE)
        connection.request(method, "/api/v1" + path, body, {"Host": f"{SITE}:{port}"})
        with connection.getresponse() as response:
            return response.status

    for path in ("/games", host.path, "/events", f"/events?game={host.id}", "/standings"):
        assert status("GET", path) == 401
    assert status("POST", "/games", '{"name": "stranger", "opponent": "computer"}') == 401
    assert status("POST", "/join", f'{{"name": "stranger", "game": "{host.id}"}}') == 401
    assert status("GET", f"{host.path}?key={token}") == 200

    # The page gets the host's moves only from its event stream.
    page = join(visit(link), "Sari")
    host.move("b2-a3")
    page.see("Your turn")
    page.click("c5", "b4")
    assert host.game("?wait=turn")["moves"] == ["b2-a3", "c5-b4"]

    server.kill()
    page.see("Reconnecting…")
    server.start()
    host.act("resign")
    page.see("You win")

    page.open(f"https://{SITE}:{port}/#{server.key}").see("Sari", ".standings")
    logs = (tmp_path / "surakarta.log").read_text() + server.log.read_text()
    assert "GET /api/v1/events 200" in logs
    assert token not in logs and server.key not in logs
