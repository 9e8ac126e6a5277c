"""A kit for Surakarta bots: the board, and everything else but the choice of a move.

    import random
    import surakarta

    def choose(board, seconds):
        return random.choice(board.captures() or board.legal_moves())

    surakarta.run(choose)

Save that beside this file and run it with --help. It needs Python 3.8 or later, and nothing else.
"""

# Part of Surakarta, under the MIT licence.

from __future__ import annotations

import argparse
import contextlib
import functools
import hashlib
import http.client
import ipaddress
import itertools
import json
import os
import random
import re
import secrets
import signal
import socket
import ssl
import sys
import threading
import time
import traceback
import urllib.parse
import urllib.request
from pathlib import Path
from typing import Any, Callable, Hashable, Iterable, Iterator, Mapping, Tuple, Union

if sys.platform != "win32":
    import fcntl

__all__ = ["Board", "IllegalMove", "run"]

# The board
#
# A side's pieces are one integer. Its low 64 bits are the points, a byte for each column, so that
# moves come out in the order of their names. Above them each circuit has a ring of 32 slots, a byte
# for each of its four lines. One XOR moves a piece in all of these.

_SIDES = ("white", "black")
_MAX_PLIES = 20_000
_MAX_COUNT_AFTER = 500
_POINTS = (1 << 64) - 1
_RING = (1 << 32) - 1
_MOVE = re.compile(r"\s*([a-z]\d+)\s*[-x\xd7\u2010-\u2015\u2212]?\s*([a-z]\d+)\s*")


class IllegalMove(ValueError):
    """What Board.push() raises for a move that cannot be played."""


def _name(point: int) -> str:
    return "abcdefgh"[point >> 3] + "12345678"[point & 7]


def _subsets(mask: int) -> Iterator[int]:
    subset = mask
    while subset:
        yield subset
        subset = (subset - 1) & mask
    yield 0


def _around(ring: int, loop: int) -> tuple[int, int]:
    """The nearest occupied slots before and after the loop that leads into slot `loop`."""
    turned = (ring >> loop | ring << 32 - loop) & _RING
    return (loop + turned.bit_length() - 1) & 31, (loop + (turned & -turned).bit_length() - 1) & 31


def _ring_captures(names: dict[int, str], own: int, enemy: int) -> tuple[str, ...]:
    """A capture passes a loop: the nearest piece on one side takes the nearest on the other."""
    if not own or not enemy:
        return ()
    runs = []
    for loop in (0, 8, 16, 24):
        before, after = _around(own | enemy, loop)
        if own >> before & 1 != own >> after & 1:
            runs.append((before, after) if own >> before & 1 else (after, before))
        elif own >> before & 1 and names[before] == names[after]:
            # The piece is on both sides of the loop: it runs on through its own starting point.
            others = (own | enemy) ^ (1 << before | 1 << after)
            runs += [(before, slot) for slot in _around(others, loop) if enemy >> slot & 1]
    return tuple(sorted({f"{names[start]}x{names[end]}" for start, end in runs}))


class _Shape:
    """The points and circuits of one size of board."""

    def __init__(self, size: int) -> None:
        self.points = [column * 8 + row for column in range(size) for row in range(size)]
        self.bits = {_name(point): 1 << point for point in self.points}
        self.circuits: list[tuple[int, Callable[[int, int], tuple[str, ...]]]] = []
        last = size - 1
        for near in range(1, size // 2):
            far, shift, names = last - near, 32 + 32 * near, {}
            for along in range(size):
                lines = (along, near), (far, along), (last - along, far), (near, last - along)
                for line, (column, row) in enumerate(lines):
                    names[line * 8 + along] = name = _name(column * 8 + row)
                    self.bits[name] |= 1 << shift + line * 8 + along
            # A search sees the same rings many times, so the results are cached.
            find = functools.lru_cache(1 << 15)(functools.partial(_ring_captures, names))
            self.circuits.append((shift, find))


class _Steps:
    """One side's steps, as tables. `rows` are the changes of row that it may make."""

    def __init__(self, shape: _Shape, rows: tuple[int, ...]) -> None:
        self.by_name: dict[str, tuple[int, int, int]] = {}  # The start, the end, and both
        pieces = {point: self._steps_from(shape, point, rows) for point in shape.points}
        size = (shape.points[-1] & 7) + 1
        # The steps of each set of pieces in each column, as _steps_from() gives them
        self.by_column = [
            [
                [pieces[column * 8 + row] for row in range(size) if byte >> row & 1]
                for byte in range(1 << size)
            ]
            for column in range(size)
        ]

    def _steps_from(
        self, shape: _Shape, start: int, rows: tuple[int, ...]
    ) -> tuple[int, dict[int, list[str]]]:
        """The points that `start` steps to, and the steps left when some of those are taken."""
        steps = {}
        for end in shape.points:
            if end != start and abs(end // 8 - start // 8) <= 1 and end % 8 - start % 8 in rows:
                steps[1 << end] = name = f"{_name(start)}-{_name(end)}"
                both = shape.bits[_name(start)] | shape.bits[_name(end)]
                self.by_name[name] = 1 << start, 1 << end, both
        reach = sum(steps)
        return reach, {
            taken: [name for bit, name in steps.items() if not bit & taken]
            for taken in _subsets(reach)
        }


_shape_of = functools.lru_cache(None)(_Shape)
_steps_of = functools.lru_cache(None)(_Steps)


def _parse_position(text: str) -> tuple[list[str], bool, int]:
    """The rows from the top, whether Black is to move, and the plies since a capture."""
    parts = re.fullmatch(r"\s*([wb.1-9/]{1,99})\s+([wb])(?:\s+([0-9]{1,5}))?\s*", text.lower())
    if not parts:
        example = "bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w 0"
        raise ValueError(f"A position is written like {example!r}, not {text[:120]!r}")
    rows = re.sub("[1-9]", lambda run: "." * int(run[0]), parts[1]).split("/")
    size, quiet = len(rows), int(parts[3] or 0)
    if size not in (6, 8):
        raise ValueError(f"A position has 6 or 8 rows, not {size}")
    for number, row in enumerate(reversed(rows), 1):
        if len(row) != size:
            raise ValueError(f"Row {number} should have {size} points, not {len(row)}")
    most = size * (size // 2 - 1)
    if not 0 < max(parts[1].count("w"), parts[1].count("b")) <= most:
        raise ValueError(f"A position has some pieces, and at most {most} a side on this board")
    if quiet > _MAX_PLIES:
        raise ValueError(f"The plies since a capture are at most {_MAX_PLIES}, not {quiet}")
    return rows, parts[2] == "b", quiet


class Board:
    """A game: its rules, its position, and the moves that led there.

    `position` is as position() writes it, and has a size of its own. `steps` is "any" or "forward".
    The pieces are counted after `count_after` moves a side with no capture; 0 is never.
    """

    def __init__(
        self, position: str | None = None, size: int = 6, steps: str = "any", count_after: int = 40
    ) -> None:
        if size not in (6, 8):
            raise ValueError(f"The size is 6 or 8, not {size!r}")
        if steps not in ("any", "forward"):
            raise ValueError(f"Steps are 'any' or 'forward', not {steps!r}")
        if count_after not in range(_MAX_COUNT_AFTER + 1):
            raise ValueError(f"The count comes after 0 to {_MAX_COUNT_AFTER}, not {count_after!r}")
        if position is None:
            letters = "b" * (size // 2 - 1) + ".." + "w" * (size // 2 - 1)
            position = "/".join(letter * size for letter in letters) + " w"
        rows, black, quiet = _parse_position(position)
        self.size, self.steps, self.count_after = len(rows), steps, count_after

        shape = _shape_of(self.size)
        self._bits, self._circuits = shape.bits, shape.circuits
        forward = steps == "forward"
        self._steps = [_steps_of(shape, (way,) if forward else (-1, 0, 1)) for way in (1, -1)]
        self._quiet_limit = 2 * count_after or sys.maxsize
        sides, counts = [0, 0], [0, 0]
        for point in shape.points:
            side = "wb".find(rows[-1 - point % 8][point // 8])
            if side >= 0:
                sides[side] |= shape.bits[_name(point)]
                counts[side] += 1
        # The mover's pieces, the other side's, the mover, its lead, the plies since a capture, and
        # the last move
        lead = counts[black] - counts[not black]
        self._state = sides[black], sides[not black], black, lead, quiet, ""
        self._history: list[tuple[int, int, bool, int, int, str]] = []

    @classmethod
    def from_game(cls, game: Mapping[str, Any]) -> Board:
        """The board of a game as the HTTP API gives it."""
        rules = [game["rules"][name] for name in ("size", "steps", "count_after")]
        board = cls(game["start"], *rules)
        for move in game["moves"]:
            board.push(move)
        return board

    def legal_moves(self) -> list[str]:
        """Sorted, like ["a2-a3", "b2xe5"]. There are none once the game is over."""
        own, enemy, black, _, quiet, _ = self._state
        if quiet >= self._quiet_limit or not enemy or len(self._history) >= _MAX_PLIES:
            return []
        taken = (own | enemy) & _POINTS
        moves: list[str] = []
        for column, byte in zip(self._steps[black].by_column, own.to_bytes(20, "little")):
            for reach, steps in column[byte]:
                moves += steps[reach & taken]
        captures = self.captures()
        if captures:
            moves += captures
            moves.sort()
        return moves

    def captures(self) -> list[str]:
        """The legal moves that capture."""
        own, enemy, _, _, quiet, _ = self._state
        if quiet >= self._quiet_limit or len(self._history) >= _MAX_PLIES:
            return []
        moves: list[str] = []
        for shift, find in self._circuits:
            found = find(own >> shift & _RING, enemy >> shift & _RING)
            if found:
                moves = sorted({*moves, *found}) if moves else list(found)
        return moves

    def push(self, move: str) -> None:
        """Plays a move, or raises IllegalMove and changes nothing."""
        own, enemy, black, lead, quiet, _ = state = self._state
        history = self._history
        try:
            step = self._steps[black].by_name.get(move)
        except TypeError:  # A list, say
            step = None
        if step and enemy and quiet < self._quiet_limit and len(history) < _MAX_PLIES:
            start, end, both = step
            if own & start and not (own | enemy) & end:
                history.append(state)
                self._state = enemy, own ^ both, not black, -lead, quiet + 1, move
                return
        if move in self.captures():
            start, end = self._bits[move[:2]], self._bits[move[3:]]
            history.append(state)
            self._state = enemy ^ end, own ^ start ^ end, not black, -lead - 1, 0, move
        else:
            self.push(self._spell(move))

    def _spell(self, move: object) -> str:
        """The usual spelling of a legal move."""
        ends = _MOVE.fullmatch(move.lower()) if isinstance(move, str) else None
        if not ends:
            raise IllegalMove(f"{move!r} is not a move like 'b2-c3'")
        moves = self.legal_moves()
        for spelling in ("-".join(ends.groups()), "x".join(ends.groups())):
            if spelling in moves:
                return spelling
        why = f"is not legal in {self.position()}" if moves else "comes after the end of the game"
        raise IllegalMove(f"{move!r} {why}")

    def pop(self) -> str:
        """Takes the last move back, and returns it."""
        move = self._state[5]
        if not move:
            raise IndexError("There is no move to take back")
        self._state = self._history.pop()
        return move

    def result(self) -> dict[str, str | None] | None:
        """None in play, else like {"winner": "white", "reason": "all-captured"}. A draw's winner is
        None."""
        own, enemy, black, lead, quiet, _ = self._state
        if self.legal_moves():
            return None
        if not own or not enemy:
            reason = "all-captured"
        elif not Board(self.position(), steps=self.steps, count_after=0).legal_moves():
            reason = "no-moves"
        else:
            reason = "no-capture-limit" if quiet >= self._quiet_limit else "length-limit"
        return {"winner": _SIDES[black == (lead > 0)] if lead else None, "reason": reason}

    @property
    def turn(self) -> str:
        """The side to move: "white" or "black"."""
        return _SIDES[self._state[2]]

    @property
    def moves(self) -> list[str]:
        """The moves played so far."""
        return [state[5] for state in (*self._history, self._state)][1:]

    def lead(self) -> int:
        """The pieces of the side to move, less the other side's."""
        return self._state[3]

    def pieces(self, side: str) -> list[str]:
        """Where the pieces of "white" or "black" stand, like ["a1", "b2"]."""
        own = self._state[0] if _SIDES.index(side) == self._state[2] else self._state[1]
        return [name for name, bits in self._bits.items() if own & bits]

    def key(self) -> Hashable:
        """Equal for the same pieces and side to move: a key for a table of positions."""
        return self._state[:3]

    def position(self) -> str:
        """The rows from the top, the side to move, and the plies since a capture."""
        own, enemy, black, _, quiet, _ = self._state
        letters = ".bw" if black else ".wb"
        rows = (
            "".join(
                letters[(own >> point & 1) + 2 * (enemy >> point & 1)]
                for point in range(row, 8 * self.size, 8)
            )
            for row in reversed(range(self.size))
        )
        return f"{'/'.join(rows)} {letters[1]} {quiet}"

    def copy(self) -> Board:
        """An independent copy, which can take back the same moves."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _history=self._history.copy())
        return other

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Board:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle and multiprocessing, without the tables."""
        start = self.copy()
        start._state = (*self._history, self._state)[0]
        rules = {"size": self.size, "steps": self.steps, "count_after": self.count_after}
        return self.from_game, ({"rules": rules, "start": start.position(), "moves": self.moves},)

    def __repr__(self) -> str:
        return f"Board({self.position()!r}, steps={self.steps!r}, count_after={self.count_after})"

    def __str__(self) -> str:
        rows = self.position().split()[0].split("/")
        lines = [f"{self.size - i} {' '.join(row)}" for i, row in enumerate(rows)]
        return "\n".join([*lines, "  " + " ".join("abcdefgh"[: self.size])])


# Calling choose()

_Choose = Callable[[Board, float], Union[str, Tuple[str, object]]]
_UNTIMED_SECONDS = 1.0


class _Failure(Exception):
    """Why choose() gave no move."""


class _Bot:
    def __init__(self, choose: _Choose, name: str, most_seconds: float | None) -> None:
        self.choose, self.name, self.most_seconds = choose, name, most_seconds

    def move(self, board: Board, seconds: float | None) -> tuple[str, str]:
        """A legal move and its comment, chosen in `seconds` if there is a limit."""
        limits = [limit for limit in (seconds, self.most_seconds) if limit is not None]
        try:
            answer = self.choose(board.copy(), max(min(limits, default=_UNTIMED_SECONDS), 0.001))
        except (Exception, SystemExit) as error:
            traceback.print_exc()
            frames = traceback.extract_tb(error.__traceback__)
            caller = [frames[0], *(frame for frame in frames if frame.filename != __file__)][-1]
            where = f"{Path(caller.filename).name}, line {caller.lineno}"
            raise _Failure(f"choose raised {type(error).__name__} ({where}): {error}") from None
        move, comment = answer if isinstance(answer, tuple) and len(answer) == 2 else (answer, None)
        try:
            return board._spell(move), "" if comment is None else _one_line(comment)
        except IllegalMove as error:
            raise _Failure(f"choose returned a bad move: {error}") from None


def _one_line(text: object) -> str:
    """Makes the text printable, and cuts it to the 1 KiB that a server accepts."""
    line = "".join(letter if letter.isprintable() else " " for letter in str(text)[:1024])
    return line.encode()[:1024].decode(errors="ignore").strip()


def _budget(left_ms: int, increment_ms: int, lag: float) -> float:
    """The seconds for one move. Games run to hundreds of moves, so it keeps some in reserve."""
    left = left_ms / 1000
    return min(max(left - 1, 0) / 40 + 0.8 * increment_ms / 1000, left / 3) - lag


def _print(text: str) -> None:
    """Prints the text, replacing any characters that the console cannot show."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)


def _outcome(result: Mapping[str, Any], side: str) -> str:
    if result["reason"] == "aborted":
        return "No result"
    if result["winner"] is None and result["reason"] != "no-show":
        return "Drew"
    return "Won" if result["winner"] == side else "Lost"


def _cause(game: Mapping[str, Any], side: str) -> str:
    reason: str = game["result"]["reason"]
    own, other = game["pieces"][side], game["pieces"][_SIDES[side == "white"]]
    is_counted = reason.endswith(("limit", "count", "no-moves"))
    return f"{reason}, pieces {own} to {other}" if is_counted else reason


def _play_offline(bot: _Bot) -> None:
    """Plays one game against a simple bot, with no server."""
    _print(f"{bot.name} plays White against a bot that captures when it can...")
    board = Board()
    while not (result := board.result()):
        if board.turn == "white":
            board.push(bot.move(board, bot.most_seconds or 0.05)[0])
        else:
            board.push(random.choice(board.captures() or board.legal_moves()))
    _print(f"\n{board}\n\n{_outcome(result, 'white')}: {result['reason']}\n")


# UGI


class _Engine:
    OPTIONS = {
        "Size": "combo default 6 var 6 var 8",
        "Steps": "combo default any var any var forward",
        "CountAfter": f"spin default 40 min 0 max {_MAX_COUNT_AFTER}",
    }

    def __init__(self, bot: _Bot) -> None:
        self.bot, self.board = bot, Board()
        self.rules: dict[str, Any] = {}
        # Whether the side to move has lost, by giving no move or an illegal one. UGI cannot resign,
        # so a runner that has no rules of its own learns this by asking.
        self.forfeited = False

    def answer(self, command: str, words: list[str]) -> Iterable[str]:
        if command == "ugi":
            yield f"id name {self.bot.name}"
            yield from (f"option name {name} type {kind}" for name, kind in self.OPTIONS.items())
            yield "ugiok"
        elif command == "isready":
            yield "readyok"
        elif command == "setoption":
            self.set_option(" ".join(words))
        elif command == "uginewgame":
            self.board, self.forfeited = Board(**self.rules), False
        elif command == "position":
            self.set_position(words)
        elif command == "go":
            yield from self.go(dict(zip(words, words[1:])))
        elif command == "query":
            yield f"response {self.query(' '.join(words))}"
        elif command != "stop":  # The move has been sent by the time "stop" is read
            raise ValueError(f"Unknown command {command!r}")

    def set_option(self, text: str) -> None:
        parts = re.fullmatch(r"name (size|steps|countafter) value (.+)", text.lower())
        if not parts:
            raise ValueError(f"The options are {', '.join(self.OPTIONS)}; cannot set {text!r}")
        value = int(parts[2]) if parts[2].isdecimal() else parts[2]
        rules: dict[str, Any] = {**self.rules, parts[1].replace("after", "_after"): value}
        self.board, self.rules, self.forfeited = Board(**rules), rules, False

    def set_position(self, words: list[str]) -> None:
        start, _, moves = " ".join(words).partition(" moves")
        if start != "startpos" and not start.startswith("fen "):
            raise ValueError("After 'position' comes 'startpos' or 'fen'")
        board = Board(None if start == "startpos" else start[4:], **self.rules)
        try:
            for move in moves.split():
                board.push(move)
        except IllegalMove:
            self.board, self.forfeited = board, True
            raise
        # A runner may leave out the move that was not given, and send the same position again.
        self.forfeited &= (board.moves, board.key()) == (self.board.moves, self.board.key())
        self.board = board

    def result(self) -> Mapping[str, str | None] | None:
        forfeit = {"winner": _SIDES[self.board.turn == "white"]} if self.forfeited else None
        return self.board.result() or forfeit

    def go(self, limits: dict[str, str]) -> Iterable[str]:
        if self.result():
            yield "bestmove 0000"
            return
        player = "p1" if self.board.turn == "white" else "p2"
        allowed = [int(limits["movetime"]) / 1000] if "movetime" in limits else []
        if f"{player}time" in limits:
            left, increment = limits[f"{player}time"], limits.get(f"{player}inc", 0)
            allowed.append(_budget(int(left), int(increment), lag=0.005))
        try:
            move, comment = self.bot.move(self.board, min(allowed, default=None))
        except _Failure as failure:
            _print(str(failure))
            move, comment, self.forfeited = "0000", _one_line(failure), True
        if comment:
            yield f"info string {comment}"
        yield f"bestmove {move}"

    def query(self, what: str) -> str:
        result = self.result()
        winners = {"white": "p1win", "black": "p2win", None: "draw"}
        answers = {
            "p1turn": str(self.board.turn == "white").lower(),
            "gameover": str(result is not None).lower(),
            "result": winners[result["winner"]] if result else "none",
        }
        if what not in answers:
            raise ValueError(f"Unknown query {what!r}")
        return answers[what]


def _speak_ugi(bot: _Bot) -> None:
    # The protocol gets standard output to itself. Whatever else is printed, even what is still in
    # the buffer or comes from a library in C, goes to standard error.
    with open(os.dup(1), "w", buffering=1, encoding="utf-8", errors="replace") as runner:
        os.dup2(2, 1)
        sys.stdout.flush()
        sys.stdout = sys.stderr
        # An editor's Run button gives pipes too, but sends no commands.
        hint = threading.Timer(3, _print, ["Waiting for UGI commands. For more, try --help."])
        hint.daemon = True
        hint.start()
        engine = _Engine(bot)
        for line in iter(sys.stdin.buffer.readline, b""):
            hint.cancel()
            words = line.decode("utf-8-sig", "replace").split()
            if words[:1] == ["quit"]:
                return
            try:
                for reply in engine.answer(words[0], words[1:]) if words else ():
                    runner.write(reply + "\n")
            except ValueError as error:
                runner.write(f"info string {_one_line(error)}\n")


# HTTP

_LINK = re.compile(
    r"(https?://(?:[\w.-]+|\[[0-9a-f]*:[0-9a-f:.]+\])(?::\d{1,5})?(?:/[!-~]*?)??)"
    r"(?:/(play|contest)/(\w+)|/api/v1)?/?",
    re.ASCII,
)
_TOKEN = re.compile(r"[\w.~+/=-]*", re.ASCII)
_SILENCE = 4  # Seconds after which a connection is taken for dead


class _Unreachable(Exception):
    """No server that the kit can use answers at the address."""


class _Refusal(Exception):
    """An error from the server that a retry would not fix."""

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem["detail"])
        self.code, self.game = problem["code"], problem.get("game")


class _BadReply(Exception):
    """A reply that is not the API's, or that asks for a retry later."""

    def __init__(self, cause: str, is_temporary: bool, retry_after: str) -> None:
        super().__init__(cause)
        self.is_temporary = is_temporary
        self.retry_after = min(int(retry_after), 60) if retry_after.isdecimal() else 0


def _may_use_proxy(url: str) -> bool:
    """A proxy could read the token in plain HTTP, and cannot reach a private address."""
    parts = urllib.parse.urlsplit(url)
    host = parts.hostname or ""
    try:
        is_public = not ipaddress.ip_address(host).is_private
    except ValueError:
        private = ".local", ".localhost", ".lan", ".internal", ".home.arpa"
        is_public = "." in host and not host.endswith(private)
    return parts.scheme == "https" and is_public


class _Server:
    def __init__(self, url: str) -> None:
        self.url, self.has_answered = url, False
        self.patience = 10  # Seconds. If it has never replied, the address is probably wrong.
        # With these handlers alone, no redirection is followed and no status is an exception.
        self.opener = urllib.request.OpenerDirector()
        self.opener.add_handler(urllib.request.HTTPHandler())
        self.opener.add_handler(urllib.request.HTTPSHandler())
        if _may_use_proxy(url):
            self.opener.add_handler(urllib.request.ProxyHandler())

    def call(self, path: str, bearer: str, body: Any = None, waits: bool = False) -> Any:
        """Every request of the kit's is safe to repeat, so it is sent until it is answered.

        A long poll, which `waits`, returns None after a timeout. An idle server looks the same as a
        dead connection, so the caller polls again on a new one.
        """
        first_failure, warned = None, False
        while True:
            began = time.monotonic()
            try:
                return self._send(path, bearer, body, waits)
            except (OSError, http.client.HTTPException, _BadReply) as error:
                if waits and isinstance(error, socket.timeout):
                    return None
                cause = getattr(error, "reason", error)
            now = time.monotonic()
            first_failure = first_failure or now
            outage = now - first_failure
            if isinstance(cause, _BadReply) and not (cause.is_temporary or self.has_answered):
                raise _Unreachable(f"{self.url} is not a Surakarta server")
            is_untrusted = isinstance(cause, ssl.SSLCertVerificationError)
            if outage > self.patience or (is_untrusted and not self.has_answered):
                raise _Unreachable(f"No answer from {self.url}: {cause}")
            retry_after = getattr(cause, "retry_after", 0)
            if outage + retry_after > 1 and not warned:
                print(f"Waiting for {self.url}: {cause}", file=sys.stderr)
                warned = True
            # The pause is short, since a clock runs again as soon as the server is back.
            pause = began + min(0.1 + outage / 100, 2) - now
            time.sleep(max(pause, retry_after))

    def _send(self, path: str, bearer: str, body: Any, waits: bool) -> Any:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {bearer}"} if bearer else {}
        request = urllib.request.Request(f"{self.url}/api/v1{path}", data, headers)
        answer: dict[str, Any] = {}
        with self.opener.open(request, timeout=_SILENCE) as reply:
            with contextlib.suppress(ValueError, TypeError):
                answer = {**json.load(reply)}
        if waits and reply.status == 204:
            return None
        is_success = reply.status < 300 and answer.keys() & {"id", "token", "role"}
        is_problem = reply.status >= 400 and answer.keys() >= {"code", "detail"}
        if (is_success or is_problem) and not self.has_answered:
            self.has_answered, self.patience = True, 600
        is_temporary = reply.status >= 500 or reply.status in (408, 429)
        is_refusal = is_problem and not is_temporary
        # Since release 1.1 every game has a "start", and every problem has a "message".
        game = answer["game"] if isinstance(answer.get("game"), dict) else answer
        if (is_refusal and "message" not in answer) or ("moves" in game and "start" not in game):
            raise _Unreachable(
                f"The host at {self.url} is too old, and needs Surakarta 1.1 or later."
            )
        if is_success:
            return answer
        if is_refusal:
            raise _Refusal(answer)
        cause = answer["detail"] if is_problem else f"a bad reply with status {reply.status}"
        raise _BadReply(cause, is_temporary, reply.headers.get("Retry-After", ""))

    def post(self, path: str, bearer: str, **fields: Any) -> Any:
        """Leaves out the fields that are None."""
        return self.call(path, bearer, {k: v for k, v in fields.items() if v is not None})

    def act(self, seat: Any, action: str, **fields: Any) -> Any:
        """Returns the game, even if it has moved on."""
        try:
            return self.post(f"/games/{seat['game']['id']}/{action}", seat["token"], **fields)
        except _Refusal as refusal:
            if refusal.code not in ("game-over", "stale-ply", "not-your-turn"):
                raise
            return refusal.game


class _SavedToken:
    """A token that is on disk before it is used, so that a restarted bot gets its seat back.
    Bots in different folders have different tokens, since a class may share an account."""

    def __init__(self, *purpose: object, exclusive: bool = False) -> None:
        """Copies of a bot that run at once have a token each, if it is `exclusive`."""
        home = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA")
        digest = hashlib.sha256(ascii((Path(sys.argv[0]).resolve().parent, purpose)).encode())
        folder = Path(home or os.path.expanduser("~/.local/state"), "surakarta")
        self.token, self.was_loaded = secrets.token_urlsafe(), False
        self.path: Path | None = None
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for copy in itertools.count():
                with contextlib.suppress(BlockingIOError):
                    self._open(folder / f"{digest.hexdigest()[:16]}{copy or ''}.token", exclusive)
                    break
        except (OSError, ValueError) as error:
            print(f"This bot cannot resume after a crash: {error}", file=sys.stderr)

    def _open(self, path: Path, exclusive: bool) -> None:
        self.file = open(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b", buffering=0)
        if exclusive and sys.platform != "win32":
            fcntl.lockf(self.file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if saved := self.file.read().strip():
            if not re.fullmatch(rb"[\w-]{43}", saved):
                raise ValueError(f"{path} holds no token. Mend it or delete it.")
            self.token, self.was_loaded = saved.decode(), True
        else:
            self.file.write(self.token.encode())
            os.fsync(self.file.fileno())
            if sys.platform != "win32":
                folder = os.open(path.parent, os.O_RDONLY)
                os.fsync(folder)
                os.close(folder)
        self.path = path

    def discard(self) -> None:
        if self.path:
            self.file.close()
            with contextlib.suppress(OSError):
                self.path.unlink()


class _Player:
    def __init__(self, bot: _Bot, server: _Server, bearer: str) -> None:
        self.bot, self.server, self.bearer = bot, server, bearer
        self.outcomes: list[str] = []
        self.failed = False

    def play(self, seat: Any) -> None:
        game, side, lag = seat["game"], seat["side"], 0.02
        rival = game["players"][_SIDES[side == "white"]]
        against = f"against {rival['name']}" if rival else "once an opponent comes"
        fragment = f"#{seat['watch_token']}" if "watch_token" in seat else ""
        _print(f"Playing {side} {against}: {self.server.url}/play/{game['id']}{fragment}")
        while game["status"] != "over":
            if not game["legal"] or game["turn"] != side:
                path = f"/games/{game['id']}?wait=turn"
                game = self.server.call(path, seat["token"], waits=True) or game
                continue
            clock = game["clock"]
            seconds = _budget(clock[f"{side}_ms"], clock["increment_ms"], lag) if clock else None
            try:
                move, comment = self.bot.move(Board.from_game(game), seconds)
            except _Failure as failure:
                print(f"Forfeiting: {failure}", file=sys.stderr)
                self.failed = True
                game = self.server.act(seat, "resign", reason=_one_line(failure), forfeit=True)
            else:
                sent, ply = time.monotonic(), game["ply"]
                game = self.server.act(seat, "moves", move=move, ply=ply, comment=comment or None)
                lag += (min(time.monotonic() - sent, 1) - lag) / 4
        self.outcomes.append(_outcome(game["result"], side))
        _print(f"{self.outcomes[-1]}: {_cause(game, side)}")

    def join(self, path: str, **terms: Any) -> Any:
        secret = os.environ.get("SURAKARTA_SECRET") or None
        return self.server.post(path, self.bearer, name=self.bot.name, secret=secret, **terms)

    def play_or_resign(self, seat: Any) -> None:
        """Plays the game, and resigns on Ctrl+C so that the opponent is not left waiting."""
        try:
            self.play(seat)
        except KeyboardInterrupt:
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # It is often pressed twice
            self.server.patience = 1
            self.server.act(seat, "resign", reason="Stopped by its owner")
            raise

    def play_series(self, games: int, level: int | None, game_id: str | None) -> None:
        while len(self.outcomes) < games:
            saved = _SavedToken(
                self.server.url, self.bot.name, level, game_id, exclusive=not game_id
            )
            if level is None:
                seat = self.join("/join", token=saved.token, game=game_id)
            else:
                terms = {"opponent": "computer", "side": _SIDES[len(self.outcomes) % 2]}
                seat = self.join("/games", token=saved.token, level=level, **terms)
            if game_id or not saved.was_loaded or seat["game"]["status"] != "over":
                self.play_or_resign(seat)
            saved.discard()
        if games > 1:
            _print("+{} ={} -{}".format(*map(self.outcomes.count, ("Won", "Drew", "Lost"))))

    def compete(self, contest_id: str) -> None:
        contest, token = f"/contests/{contest_id}", self.bearer
        me = self.server.call(f"{contest}/me", token)
        if me["role"] != "entrant":
            token = _SavedToken(self.server.url, contest, self.bot.name).token
            try:
                me = self.join(f"{contest}/entrants", token=token)
            except _Refusal as refusal:
                if refusal.code != "unknown-field":  # A server of release 1.1 takes no secret here
                    raise
                me = self.server.post(
                    f"{contest}/entrants", self.bearer, name=self.bot.name, token=token
                )
            _print(
                f"Your own link to come back by. It plays as you, so keep it secret: {me['link']}"
            )
        _print(f"Entered as {me['name']}. Waiting for a game.")
        while True:
            try:
                if seat := self.server.call(f"{contest}/next", token, {}, waits=True):
                    self.play(seat)
            except _Refusal as refusal:
                if refusal.code != "contest-over":
                    raise
                break
        for row in self.server.call(contest, token)["table"]:
            mark = "*" if row["name"] == me["name"] else " "
            _print(f"{mark} {row['rank']}. {row['name']}: {row['points']}")


# The command line

_WAYS = """\
  %(prog)s --level 3            play the computer, at the server on this machine
  %(prog)s LINK --level 3       the same at another server
  %(prog)s LINK                 play whoever waits at a server, an invitation, or a contest
  surakarta-cli rate "python3 %(prog)s"    find its rating, with no server
"""


def _parser(name: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        formatter_class=argparse.RawDescriptionHelpFormatter,
        description=f"A Surakarta bot. Started by another program, it speaks UGI.\n\n{_WAYS}",
        epilog="SURAKARTA_KEY gives a server's access key, and SURAKARTA_SECRET protects the name.",
    )
    add = parser.add_argument
    add("link", nargs="?", metavar="LINK", help="a server, an invitation or a contest, in quotes")
    add("--name", default=name, help="the bot's name (%(default)s)")
    add("--level", type=int, choices=range(1, 9), metavar="N", help="the computer's, 1 to 8")
    add("--games", type=int, metavar="N", help="how many games to play at a server (1)")
    add("--seconds", type=float, metavar="S", help="the most for a move (with no clock, 1)")
    add("--ugi", action="store_true", help="speak UGI, even at a terminal")
    return parser


def _go_online(bot: _Bot, args: argparse.Namespace, parser: argparse.ArgumentParser) -> None:
    link = args.link or os.environ.get("SURAKARTA_URL") or "http://127.0.0.1:7872"
    address, _, token = link.strip(" '\"<>\r\n").partition("#")  # Windows keeps single quotes
    scheme = "http://" if re.match(r"[\w.-]+:\d", address) else ""
    parts = _LINK.fullmatch(scheme + address.partition("?")[0])
    if not parts:
        parser.error(f"a link is like http://HOST:PORT/contest/ID#TOKEN, not {address!r}")
    url, kind, identifier = parts.groups()
    bearer = token or os.environ.get("SURAKARTA_KEY", "").strip()
    if not _TOKEN.fullmatch(bearer):
        parser.error("the link's token or SURAKARTA_KEY is damaged; copy it again")
    if kind and (args.level or args.games):
        parser.error("--level and --games go with a server's link, not a game's or a contest's")
    if kind == "contest" and not token:
        parser.error("a contest's link ends in #TOKEN; copy all of it, and put it in quotes")

    player = _Player(bot, _Server(url), bearer)
    if kind == "contest":
        player.compete(identifier)
    else:
        player.play_series(args.games or 1, args.level, identifier)
    if player.failed:
        sys.exit(1)


def run(choose: _Choose, name: str | None = None) -> None:
    """Runs a bot: parses the command line, and plays where that says.

    choose(board, seconds) returns a legal move, or a move and a comment, in about `seconds`. The
    board is its own to change. If it fails, that game is lost. `name` defaults to the file's.
    """
    parser = _parser(name or Path(sys.argv[0]).stem)
    args = parser.parse_args()
    for option in ("games", "seconds"):
        if vars(args)[option] is not None and not 0 < vars(args)[option] < 1e9:
            parser.error(f"--{option} takes a number above 0")
    online = args.link or args.level or args.games
    if online and args.ugi:
        parser.error("--ugi goes with no LINK, --level or --games")
    bot = _Bot(choose, args.name, args.seconds)
    try:
        if online:
            _go_online(bot, args, parser)
        elif args.ugi or not sys.stdin.isatty():
            _speak_ugi(bot)
        else:
            _play_offline(bot)
            _print("Other ways to play:\n" + _WAYS % {"prog": parser.prog})
    except (_Failure, _Refusal, _Unreachable) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run(lambda board, seconds: random.choice(board.captures() or board.legal_moves()), "greedy")
