"""What the C client, the kit and the example bots do alike: retries, proxies, links and secrets."""

import itertools
import json
import re
import socket
import socketserver
import subprocess
import threading
import time

import pytest
import surakarta

from api.caddy import SITE, caddy
from api.client.clients import KINDS, Clients, answer, finish
from api.client.hosts import fake_host
from api.harness import eventually
from api.outage import Line
from e2e.guests import free_port

CONTESTANTS = KINDS[:3]


@pytest.fixture
def clients(build, environment, tmp_path):
    with Clients(build, environment, tmp_path) as started:
        yield started


def reply(status, body="", *headers):
    head = [f"HTTP/1.1 {status} X", f"Content-Length: {len(body)}", "Connection: close", *headers]
    return "\r\n".join([*head, "", body]).encode()


def problem(status, code, *headers, **fields):
    body = {"code": code, "detail": "No.", "message": "No."} | fields
    return reply(status, json.dumps(body), *headers)


def reach_ply(ply, *hosts):
    eventually(lambda: all(host.game()["ply"] == ply for host in hosts))


@pytest.mark.parametrize("kind", KINDS)
def test_bad_replies_are_retried_and_retry_after_is_obeyed(server, clients, kind):
    host, sent = server.create(), []
    bad = [
        reply(200),
        reply(404, "<html>Not Found</html>"),
        reply(502, "<html>Bad Gateway</html>"),
        reply(404, '{"message": "No route"}'),
        reply(200, '{"status": "ok"}'),
        reply(204),
        reply(307, "", f"Location: {server.url}/api/v1/"),
        problem(503, "busy", "Retry-After: 1"),
    ]
    bad_waits = bad[:3]

    def forge(request):
        if b"/moves" in request:
            sent.append(time.monotonic())
            return bad.pop(0) if bad else None
        return bad_waits.pop(0) if bad_waits and request.startswith(b"GET") else None

    with Line(server.port, forge=forge) as line:
        client = clients.start(kind, f"http://127.0.0.1:{line.port}")
        answer(host)
        reach_ply(2, host)
        host.act("resign")
        finish(client)
    assert (len(sent), bad_waits) == (9, [])
    assert sent[-1] - sent[-2] >= 1


def test_dead_connections_behind_http_2_are_left(server, clients, tmp_path):
    """Each kind has one game that is cut off as it waits, and one as it moves."""
    port, cuts, games, lines = free_port(), {}, [], []

    def cut(request):
        for pattern in [pattern for pattern in list(cuts) if re.search(pattern.encode(), request)]:
            line = cuts.pop(pattern)
            line.cut()
            line.restore()

    inner = clients.enter_context(Line(server.port, forge=cut))
    file = clients.enter_context(caddy(tmp_path, port, inner.port, http2=True))
    for kind, moment in itertools.product(KINDS, [r"ID\?wait|game=ID", "ID/moves"]):
        name = f"bot {len(games)}"
        host, line = server.create(opponent_name=name), clients.enter_context(Line(port))
        cuts[moment.replace("ID", host.id)] = line
        lines.append(line)
        url, trust = f"https://127.0.0.1:{line.port}", {"SSL_CERT_FILE": file}
        games.append((host, clients.start(kind, url, name=name, CURL_CA_BUNDLE=file, **trust)))
    eventually(lambda: len(cuts) == len(KINDS))
    hosts = [host for host, _ in games]
    for ply in (2, 4):
        for host in hosts:
            answer(host)
        reach_ply(ply, *hosts)
    eventually(lambda: not any(line.holds_dead_connections() for line in lines))
    for host, client in games:
        host.act("resign")
        finish(client)
    assert cuts == {}


def test_an_offer_whose_reply_was_lost_is_not_made_twice(server, clients):
    host, offers = server.create(opponent="invite"), itertools.count()

    def cut_at_the_offer(request):
        if b'"accept"' in request and next(offers) == 0:
            line.cut()
            line.restore()

    with Line(server.port, forge=cut_at_the_offer) as line:
        link = host.reply["invite"].replace(str(server.port), str(line.port), 1)
        client = clients.start("connect", link, "--games", "2")
        answer(host)
        reach_ply(2, host)
        host.act("resign")
        eventually(lambda: host.game()["rematch_offer"] == "black")
        host.act("rematch", accept=False)
        assert "The rematch was declined" in finish(client, status=1)
    assert next(offers) == 1


@pytest.fixture
def proxy():
    """Notes what it is asked, and tunnels to its `target` port on loopback, whatever that was."""

    def pour(source, sink):
        try:
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
        except OSError:
            pass

    class Tunnel(socketserver.StreamRequestHandler):
        def handle(self):
            head = list(iter(lambda: self.rfile.readline().strip(), b""))
            mock.asked.add(" ".join(head[0].decode().split()[:2]))
            with socket.create_connection(("127.0.0.1", mock.target)) as far:
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                threading.Thread(target=pour, args=[far, self.request], daemon=True).start()
                pour(self.request, far)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as mock:
        mock.daemon_threads, mock.asked = True, set()
        url = f"http://127.0.0.1:{mock.server_address[1]}"
        mock.variables = dict.fromkeys(["http_proxy", "https_proxy", "all_proxy"], url)
        threading.Thread(target=mock.serve_forever, args=[0.02]).start()
        yield mock
        mock.shutdown()


@pytest.mark.parametrize("kind", KINDS)
def test_only_https_to_a_public_address_uses_the_proxy(serve, clients, proxy, tmp_path, kind):
    server = serve("--public-url", "https://games.example.org", keyed=True)
    proxy.target = free_port()
    with caddy(tmp_path, proxy.target, server.port, [SITE, "127.0.0.1"]) as file:
        trust = {"SSL_CERT_FILE": file, "CURL_CA_BUNDLE": file, "SURAKARTA_KEY": server.key}
        for url, asked in [
            (server.url, set()),
            (f"https://127.0.0.1:{proxy.target}", set()),
            ("https://games.example.org", {"CONNECT games.example.org:443"}),
        ]:
            host = server.create()
            client = clients.start(kind, url, **trust, **proxy.variables)
            answer(host)
            reach_ply(2, host)
            host.act("resign")
            finish(client)
            assert proxy.asked == asked


def test_which_addresses_are_public(root):
    """Nothing is sent to them. test-link.c has the C client's side of this."""
    script = (root / "api/examples/bot.sh").read_text().partition("# Your bot")[0]
    for row in (root / "tests/cases/proxies.tsv").read_text().splitlines():
        route, url = row.split()
        assert surakarta._may_use_proxy(url) == (route == "proxy"), url
        shell = ["bash", "-c", script + "echo ${no_proxy:+direct}"]
        printed = subprocess.check_output(shell, env={"SURAKARTA_URL": url}, text=True)
        assert (printed.strip() or "proxy") == route, url


@pytest.mark.parametrize("kind", ["connect", "kit"])
def test_a_printed_link_can_only_watch(serve, clients, kind):
    server = serve(keyed=True)
    host = server.create()
    client = clients.start(kind, server.url, SURAKARTA_KEY=server.key)
    eventually(lambda: host.game()["status"] == "playing")
    token = next(found[1] for line in client.stdout if (found := re.search(r"#(\S+)", line)))
    assert server.get(host.path, token=token)["id"] == host.id
    assert server.call("POST", f"{host.path}/resign", token=token).status == 403


@pytest.mark.parametrize("kind", CONTESTANTS)
def test_a_protected_name_enters_a_contest_with_its_secret(server, clients, kind):
    server.create(kind, secret="sesame")
    link = server.post("/contests", {"name": "Cup"})["entry_link"]
    finish(clients.start(kind, link, SURAKARTA_SECRET=""), status=1)
    assert (
        "keep it secret" in clients.start(kind, link, SURAKARTA_SECRET="sesame").stdout.readline()
    )


@pytest.mark.parametrize("kind", CONTESTANTS)
def test_release_1_1_takes_no_secret_with_an_entry(server, clients, kind):
    link = server.post("/contests", {"name": "Cup"})["entry_link"]
    received = []

    def forge(request):
        received.append(request)
        return problem(400, "unknown-field", field="secret") if b"sesame" in request else None

    with Line(server.port, forge=forge) as line:
        link = link.replace(str(server.port), str(line.port), 1)
        client = clients.start(kind, link, SURAKARTA_SECRET="sesame")
        assert "keep it secret" in client.stdout.readline()
    assert b"".join(received).count(b"sesame") == 1


@pytest.mark.parametrize("kind", ["connect", "kit"])
def test_release_1_0_is_called_too_old(server, clients, kind):
    seat = server.pair()[1].reply
    del seat["game"]["start"]
    not_found = {"code": "not-found", "detail": "There is nothing at this path."}

    def old_server(path, body):
        return (404, not_found) if "/contests/" in path else (200, seat)

    with fake_host(old_server) as url:
        for path in ("", f"/play/{seat['game']['id']}#token", "/contest/abc#token"):
            printed = finish(clients.start(kind, url + path), status=1)
            assert printed.removeprefix("surakarta-cli: ") == (
                f"The host at {url} is too old, and needs Surakarta 1.1 or later.\n"
            )
