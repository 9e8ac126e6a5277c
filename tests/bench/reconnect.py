#!/usr/bin/python3
"""reconnect.py [BUILD]: the seconds from the network's return until play resumes.

A cut leaves every connection dead for ever, with neither end told. It comes while the client waits
for its opponent, who moves meanwhile, or as it sends a move. Play has resumed when the server has
the client's move. Then four bots with 1.5 s on their clocks sit through 10 s with no server.
It fails if any takes over 5 s, or a bot loses on time.
"""

import contextlib
import itertools
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
BUILD = Path(sys.argv[1] if sys.argv[1:] else TESTS.parent / "build").resolve()
sys.path.insert(0, str(TESTS))

from api.caddy import caddy  # noqa: E402
from api.client.clients import Clients, answer  # noqa: E402
from api.harness import Server  # noqa: E402
from api.outage import Line, seconds_until_ply  # noqa: E402
from bench.reconnect_page import page_time_to_resume  # noqa: E402
from e2e.guests import free_port  # noqa: E402

GOAL = 5
CUTS = [0, 1, 4.2, 8.2, 12.2, 30]  # The worst are those that end just after a try has begun


@contextlib.contextmanager
def stage():
    with tempfile.TemporaryDirectory() as name:
        folder, environment = Path(name), {"PATH": os.environ["PATH"], "HOME": name}
        server = Server(BUILD / "app/cli/surakarta-cli", folder / "server", environment)
        try:
            with Clients(BUILD, environment, folder) as clients:
                yield server, clients
        finally:
            server.stop()


def time_to_resume(kind, through_proxy, while_sending, seconds):
    if kind == "page":
        return page_time_to_resume(BUILD, through_proxy, while_sending, seconds)
    with stage() as (server, clients), contextlib.ExitStack() as stack:
        port, trust = server.port, {}
        if through_proxy:
            port = free_port()
            proxy = caddy(clients.folder, port, server.port, http2=True)
            trust["SSL_CERT_FILE"] = stack.enter_context(proxy)
        # The delay leaves time to cut between the opponent's move and the client's.
        line = stack.enter_context(Line(port, delay=0.02))
        host = server.create()
        clients.start(kind, f"{'https' if trust else 'http'}://127.0.0.1:{line.port}", **trust)
        answer(host)
        move = host.game("?wait=turn")["legal"][0]
        time.sleep(0.5)
        if not while_sending:
            line.cut()
        host.move(move)
        time.sleep(0.01)
        line.cut()
        return seconds_until_ply(line, seconds, host, 4)


def losses_to_a_restart():
    """Two bots are to move as the server is killed. The others' opponents move as it comes back."""
    with stage() as (server, clients), Line(server.port, delay=0.05) as line:
        hosts = [server.create(opponent="invite", clock={"initial_ms": 1500}) for _ in range(4)]
        for host in hosts:
            clients.start("kit", host.reply["invite"].replace(str(server.port), str(line.port), 1))
        for host in hosts:
            host.game("?wait=turn")
        for host in hosts:
            answer(host)
        for host in hosts:
            host.game("?wait=turn")
        for host in hosts[:2]:
            answer(host)
        server.kill()
        time.sleep(10.3)
        server.start()
        for host in hosts[2:]:
            answer(host)
        return sum(host.game("?wait=turn")["ply"] < 4 for host in hosts)


def main():
    print(f"{'Cut, in seconds':34}" + "".join(f"{cut:6}" for cut in CUTS))
    times = []
    for kind, proxy, sending in itertools.product(["connect", "kit", "page"], *[[False, True]] * 2):
        with ThreadPoolExecutor(len(CUTS)) as pool:
            row = list(pool.map(lambda cut: time_to_resume(kind, proxy, sending, cut), CUTS))
        route, moment = "HTTP/2 proxy" if proxy else "direct", "sending" if sending else "waiting"
        print(f"{kind:9}{route:15}{moment:10}" + "".join(f"{t:6.1f}" for t in row), flush=True)
        times += row
    lost = losses_to_a_restart()
    print(f"The longest: {max(times):.1f} s. Bots that lost on time to a restart: {lost} of 4.")
    sys.exit(max(times) > GOAL or lost > 0)


if __name__ == "__main__":
    main()
