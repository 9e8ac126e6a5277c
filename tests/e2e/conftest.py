import contextlib
import itertools

import pytest

from e2e.driver import Window, write_settings

QUICK = {
    "animation-speed": "'off'",
    "sound": "false",
    "lessons-offered": "true",
    "unrated-warned": "true",
}


# GTK is built with no frame pointers, and tests/leaks.supp must see through it.
WHOLE_STACKS = {"ASAN_OPTIONS": "fast_unwind_on_malloc=0:malloc_context_size=9"}


@pytest.fixture
def launch(build, environment, display, tmp_path):
    """Opens the window. The settings are added to QUICK, for a test's first launch only."""
    numbers = itertools.count()

    def start(*arguments, settings=None, variables=None, wrapper=()):
        number = next(numbers)
        if number == 0:
            write_settings(environment, QUICK | (settings or {}))
        window = Window(
            [*wrapper, build / "app/window/surakarta", *map(str, arguments)],
            environment | display | WHOLE_STACKS | (variables or {}),
            tmp_path / f"window-{number}.log",
        )
        stack.callback(window.close)
        return window

    with contextlib.ExitStack() as stack:
        yield start
