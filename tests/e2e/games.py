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


def type_moves(window, *moves):
    """Types each, such as "b2b3", and waits to see it listed."""
    for move in moves:
        window.type_move(move)
        window.find(f"^{move[:2]}.{move[2:]}$")


def start_game(window):
    """Starts a game with the remembered choices."""
    window.keys("ctrl+n")
    window.focus("^New Game$")
    window.keys("Return")
    window.wait_gone("^Options$")
    window.focus()


def paste(window, text):
    window.set_clipboard(text)
    window.keys("ctrl+v")


def save_as(window, path):
    """Returns what was saved."""
    window.keys("ctrl+s")
    window.focus("^Save the Game$")
    window.keys("ctrl+a")
    window.type_move(str(path))
    window.find(f"^Saved “{path.name}”$")
    return path.read_text()
