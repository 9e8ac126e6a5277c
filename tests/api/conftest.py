import itertools
import os
import re
import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from api.harness import Server, serve, server  # noqa: F401
from api.slow_clients import SLOW_CLIENTS


@pytest.fixture(scope="session", autouse=True)
def slow_clients(request, build, tmp_path_factory):
    """Clients that take half a minute to see a time limit run beside the other tests."""
    if not any(item.path.name == "test_waiting.py" for item in request.session.items):
        yield None
        return
    folder = tmp_path_factory.mktemp("slow") / "server"
    variables = {"LANGUAGE": "en", "XDG_DATA_HOME": str(folder.parent)}
    slow_server = Server(build / "app/cli/surakarta-cli", folder, os.environ | variables)
    with ThreadPoolExecutor(len(SLOW_CLIENTS)) as pool:
        yield {client.__name__: pool.submit(client, slow_server) for client in SLOW_CLIENTS}
    slow_server.stop()


@pytest.fixture
def lossy_url(server):  # noqa: F811
    """A proxy that passes every request on, and drops every fifth reply, the first among them."""
    numbers = itertools.count()

    class Relay(socketserver.StreamRequestHandler):
        def handle(self):
            head = b"".join(iter(self.rfile.readline, b"\r\n"))
            length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
            body = self.rfile.read(int(length[1])) if length else b""
            try:
                with server.socket() as upstream:
                    upstream.sendall(head + b"Connection: close\r\n\r\n" + body)
                    reply = upstream.makefile("rb").read()
            except OSError:
                return
            if next(numbers) % 5 != 0:
                self.wfile.write(reply)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, args=[0.02]).start()
        yield f"http://127.0.0.1:{proxy.server_address[1]}"
        proxy.shutdown()
