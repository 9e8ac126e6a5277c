import contextlib
import itertools

import pytest

from e2e.desktop import desktop
from e2e.driver import Window, write_settings

QUICK = {"animation-speed": "'off'", "sound": "false", "lessons-offered": "true"}


@pytest.fixture(scope="session")
def display():
    with desktop() as variables:
        yield variables


@pytest.fixture
def launch(build, environment, display, tmp_path):
    """Opens the window. The settings are added to QUICK, for a test's first launch only."""
    numbers = itertools.count()

    def start(*arguments, settings=None, variables=None):
        number = next(numbers)
        if number == 0:
            write_settings(environment, QUICK | (settings or {}))
        window = Window(
            build / "app/window/surakarta",
            arguments,
            environment | display | (variables or {}),
            tmp_path / f"window-{number}.log",
        )
        stack.callback(window.close)
        return window

    with contextlib.ExitStack() as stack:
        yield start
