import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from api.harness import Server, serve, server  # noqa: F401
from api.slow_clients import SLOW_CLIENTS


@pytest.fixture(scope="session", autouse=True)
def slow_clients(request, build, tmp_path_factory):
    """Clients that take half a minute to see a time limit run beside the other tests."""
    if not any(item.path.name == "test_api_waiting.py" for item in request.session.items):
        yield None
        return
    folder = tmp_path_factory.mktemp("slow") / "server"
    patient = Server(build / "app/cli/surakarta-cli", folder, os.environ | {"LANGUAGE": "en"})
    with ThreadPoolExecutor(len(SLOW_CLIENTS)) as pool:
        yield {client.__name__: pool.submit(client, patient) for client in SLOW_CLIENTS}
    patient.stop()
