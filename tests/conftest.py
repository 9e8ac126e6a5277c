"""Fixtures shared by every test that runs the built programs."""

import os
import subprocess
from pathlib import Path

import pytest

from e2e.desktop import desktop

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def build():
    return Path(os.environ.get("SURAKARTA_BUILD", ROOT / "build")).resolve()


@pytest.fixture(scope="session")
def display():
    """One for all folders, since a process can join only one accessibility bus."""
    with desktop() as variables:
        yield variables


@pytest.fixture
def environment(tmp_path):
    """A user who has never run the game, and has no locale."""
    home = tmp_path / "home"
    runtime = tmp_path / "run"
    home.mkdir()
    runtime.mkdir(mode=0o700)
    kept = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
    return kept | {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(runtime),
        "LANG": "C",
        "G_DEBUG": "fatal-warnings",
    }


@pytest.fixture
def cli(build, environment):
    """Runs surakarta-cli, checks its exit status and returns the finished process."""

    def run(*arguments, stdin="", status=0, timeout=120):
        done = subprocess.run(
            [build / "app/cli/surakarta-cli", *map(str, arguments)],
            input=stdin,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )
        assert done.returncode == status, done.stderr
        return done

    return run
