"""A phone-sized browser in another network namespace. Run as a program, this is its far end."""

import contextlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from api.web import browser


class Phone:
    """Has the methods of browser.Page, without their results."""

    def __init__(self, process):
        self.process = process

    def __getattr__(self, method):
        def call(*arguments):
            print(json.dumps([method, *arguments]), file=self.process.stdin, flush=True)
            assert self.process.stdout.readline(), f"the phone failed at {method}{arguments}"

        return call


@contextlib.contextmanager
def phone_in(machine, server_address):
    command = [*machine, sys.executable, "-B", "-m", "e2e.online.phone", server_address]
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes) as process:
        yield Phone(process)


def obey(server_address):
    browser.LOOPBACK_ONLY += f", EXCLUDE {server_address}"
    with tempfile.TemporaryDirectory() as downloads, browser.chromium(downloads) as driver:
        page = browser.Page(driver, size=(360, 640))
        for method, *arguments in map(json.loads, sys.stdin):
            getattr(page, method)(*arguments)
            print("done", flush=True)


if __name__ == "__main__":
    obey(sys.argv[1])
