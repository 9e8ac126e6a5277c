#!/usr/bin/env python3
"""A bot that plays each move out to the end many times by chance, and picks the one that wins most.

The playouts run on libsurakarta's board, which is over ten times as fast as the kit's. Keep
surakarta.py beside this file, and try --help.
"""

import ctypes
import math
import sys
import time
from random import random

import surakarta

try:
    lib = ctypes.PyDLL("libsurakarta.so.1")  # Unlike CDLL, it keeps the GIL, which is quicker
except OSError as error:
    sys.exit(f"{error}\nInstall libsurakarta1, or set LD_LIBRARY_PATH to its folder (build/api/c).")


class Board(ctypes.c_void_p):
    """As a subclass, it stays a pointer when a function returns it. No call then needs argtypes."""


class Move(ctypes.Structure):
    _fields_ = [("origin", ctypes.c_uint8), ("target", ctypes.c_uint8)]


lib.surakarta_board_new.restype = lib.surakarta_board_copy.restype = Board
captures, legal_moves = lib.surakarta_board_captures, lib.surakarta_board_legal_moves
push = lib.surakarta_board_push
MOVES = (Move * 216)()  # SURAKARTA_MAX_MOVES
SLOTS = list(MOVES)  # Views of MOVES, made once because indexing it is slow


def play_out(start: Board) -> float:
    """The points of the side that has just moved, if both capture whenever they can."""
    board, sign = lib.surakarta_board_copy(start), -1
    while count := captures(board, MOVES) or legal_moves(board, MOVES):
        push(board, SLOTS[int(random() * count)])
        sign = -sign
    lead = sign * lib.surakarta_board_lead(board)
    lib.surakarta_board_free(board)
    return 1 if lead > 0 else 0 if lead < 0 else 0.5


def board_after(board: surakarta.Board, move: str) -> Board:
    board.push(move)
    position = board.position().encode()
    board.pop()
    forward = board.steps == "forward"
    after: Board = lib.surakarta_board_new(position, board.size, forward, board.count_after, None)
    return after


def choose(board: surakarta.Board, seconds: float) -> "tuple[str, str]":
    deadline = time.perf_counter() + seconds
    starts = {move: board_after(board, move) for move in board.legal_moves()}
    points, tries, playouts = dict.fromkeys(starts, 0.5), dict.fromkeys(starts, 1), 0

    def promise(move: str) -> float:  # UCB1, which also favours a move that is little tried
        return points[move] / tries[move] + math.sqrt(math.log(playouts + 2) / tries[move]) / 2

    while time.perf_counter() < deadline:
        move = max(starts, key=promise)
        points[move] += play_out(starts[move])
        tries[move] += 1
        playouts += 1
    for start in starts.values():
        lib.surakarta_board_free(start)
    best = max(starts, key=lambda move: points[move])
    return best, f"{playouts} playouts, score {points[best] / tries[best]:.0%}"


if __name__ == "__main__":
    surakarta.run(choose)
