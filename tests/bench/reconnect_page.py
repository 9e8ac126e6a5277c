"""The board page's rows in reconnect.py, in Chromium."""

import contextlib
import os
import tempfile
import time
from pathlib import Path

from api.caddy import caddy
from api.harness import Server
from api.outage import Line, seconds_until_ply
from api.web.browser import Page, chromium
from api.web.games import link
from e2e.guests import free_port


def page_time_to_resume(build, through_proxy, while_sending, seconds):
    """A waiting page has a premove, and so answers as soon as it hears of its opponent's move."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        line = stack.enter_context(Line(port := free_port(), delay=0.02))
        url = f"{'https' if through_proxy else 'http'}://127.0.0.1:{line.port}"
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder)}
        program = build / "app/cli/surakarta-cli"
        server = Server(program, folder / "server", environment, ["--public-url", url], keyed=True)
        stack.callback(server.stop)
        if through_proxy:
            stack.enter_context(caddy(folder, port, server.port, http2=True))
        else:
            line.target = ("127.0.0.1", server.port)

        white, black = server.pair(clock={"initial_ms": 3600000})
        white.move("b2-a3")
        if while_sending:
            black.move("c5-b4")
        page = Page(stack.enter_context(chromium(folder)))
        page.open(link(white).replace(server.url, url)).fill("move", "c2b3")
        time.sleep(1)
        line.cut()
        page.keys("\n")
        if not while_sending:
            black.move("c5-b4")
        return seconds_until_ply(line, seconds, black, 3)
