"""The four programs that play over HTTP, each started in the same way."""

import contextlib
import subprocess
import sys
from pathlib import Path

API = Path(__file__).parents[3] / "api"
KINDS = ["connect", "kit", "bot.py", "bot.sh"]


class Clients(contextlib.ExitStack):
    """Starts them in `folder`, and ends them on leaving."""

    def __init__(self, build, environment, folder):
        super().__init__()
        self.cli, self.environment = build / "app/cli/surakarta-cli", environment
        self.folder = folder

    def start(self, kind, link, *options, name=None, **variables):
        """It plays at `link`, under `name` or else that of its kind."""
        named = ["--name", name or kind, *options]
        engine = ["--option", "Level=1", "--", self.cli, "engine"]
        plain = [link, name or kind] if "/contest/" in link else [name or kind]
        command = {
            "connect": [self.cli, "connect", link, *named, *engine],
            "kit": [sys.executable, API / "python/surakarta.py", link, *named],
            "bot.py": [sys.executable, API / "examples/bot.py", *plain],
            "bot.sh": ["bash", API / "examples/bot.sh", *plain],
        }[kind]
        settings = self.environment | {"SURAKARTA_URL": link} | variables
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        process = subprocess.Popen(command, env=settings, cwd=self.folder, **pipes)
        self.enter_context(process)
        self.callback(process.kill)
        return process


def finish(process, status=0):
    printed = process.communicate(timeout=60)[0]
    assert process.returncode == status, printed
    return printed


def answer(seat):
    """Makes a move when it is that seat's turn."""
    game = seat.game("?wait=turn")
    return seat.move(game["legal"][0]) if game["legal"] else game
