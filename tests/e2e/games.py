"""Games for the window's tests."""

import re

FRIEND = {"new-game/opponent": "'friend'"}

# White's e2 can take e4, by way of its own starting point.
MIDDLE = (
    "1. b2-a3 c5-b4 2. c2-b3 d5-c4 3. f2-e3 f5-e4 4. e3-f4 d6xf4 "
    "5. d2xf4 e6-d5 6. f4xd5 e4xd5 7. b1-b2 e5-e4 8. e1-d2 f6-e5"
)


def record(folder, text, name="game.surakarta"):
    path = folder / name
    path.write_text(text)
    return path


def clocks(window):
    """Each clock's seconds, top card first."""
    times = (re.fullmatch(r"(\d+):(\d\d)(\.\d)?", name or "") for name in window.names())
    return [60 * int(time[1]) + int(time[2]) for time in times if time]
