#!/usr/bin/env python3
"""kit.py [BUILD]: perft through libsurakarta and through surakarta.py, beside the command line's.

Each counts the last ply without playing it. Times are processor time, the least of three runs.
It fails if the counts differ, or if the library has less than half the command line's speed.

Then the Monte Carlo example's playouts beside the same ones on the kit's board. It fails unless the
example makes eight times as many.
"""

import ctypes
import resource
import subprocess
import sys
import time
from pathlib import Path
from random import random

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "build"
sys.path[:0] = [str(ROOT / "api/python"), str(ROOT / "api/examples")]
ctypes.CDLL(str(BUILD / "api/c/libsurakarta.so.1"))  # The example then finds it by name

import montecarlo  # noqa: E402
import surakarta  # noqa: E402


def perft(board, depth):
    if depth == 1:
        return len(board.legal_moves())
    leaves = 0
    for move in board.legal_moves():
        board.push(move)
        leaves += perft(board, depth - 1)
        board.pop()
    return leaves


def timed(program, *arguments):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    leaves = int(subprocess.check_output([BUILD / program, *map(str, arguments)]))
    return leaves, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def by_cli(depth, size, steps):
    return timed("app/cli/surakarta-cli", "perft", depth, "--size", size, "--steps", steps)


def by_library(depth, size, steps):
    return timed("tests/bench/bench-library", depth, size, steps)


def by_python(depth, size, steps):
    surakarta._shape_of.cache_clear()  # Or a later run would find every ring remembered
    board, before = surakarta.Board(size=size, steps=steps), time.process_time()
    return perft(board, depth), time.process_time() - before


def speed(count, *arguments):
    leaves, seconds = min(count(*arguments) for _ in range(3))
    assert leaves == by_cli(*arguments)[0]
    return leaves / seconds / 1e6


def play_out_in_python(start):
    board = start.copy()
    while moves := board.captures() or board.legal_moves():
        board.push(moves[int(random() * len(moves))])
    return board.lead()


def playouts_in_100_ms(play_out, start):
    playouts, before = 0, time.process_time()
    while (seconds := time.process_time() - before) < 1:
        play_out(start)
        playouts += 1
    return playouts / seconds / 10


print("Playouts in 100 ms\nvariant     example  python  ratio")
gains = []
for size in (6, 8):
    for steps in ("any", "forward"):
        board = surakarta.Board(size=size, steps=steps)
        move = board.legal_moves()[0]
        example = playouts_in_100_ms(montecarlo.play_out, montecarlo.board_after(board, move))
        board.push(move)
        python = playouts_in_100_ms(play_out_in_python, board)
        gains.append(example / python)
        print(f"{size} {steps:8} {example:8.0f} {python:7.0f} {example / python:6.1f}", flush=True)

print("Million leaves a second\nvariant         cli  library  ratio  python  ratio")
ratios = []
for size, depth in ((6, 7), (8, 6)):
    for steps in ("any", "forward"):
        cli, library = (speed(count, depth, size, steps) for count in (by_cli, by_library))
        python = speed(by_python, 5, size, steps)
        ratios.append(library / cli)
        print(
            f"{size} {steps:8} {cli:8.0f} {library:8.0f} {library / cli:6.2f} {python:7.1f}"
            f"  1/{cli / python:.0f}"
        )
sys.exit("The library is too slow" if min(ratios) < 0.5 or min(gains) < 8 else 0)
