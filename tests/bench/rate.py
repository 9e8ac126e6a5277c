#!/usr/bin/env python3
"""rate.py [RUNS [FIRST_SEED [BUILD]]]: surakarta-cli rate on the engine at known ratings.

Each variant gets RUNS runs (30), at ratings spread evenly from 600 to 2000, each with openings of
its own. It fails if a variant needs over 70 games on average, or if under nine ranges in ten hold
the truth.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path
from statistics import mean

RUNS = int(sys.argv[1]) if sys.argv[1:] else 30
FIRST_SEED = int(sys.argv[2]) if sys.argv[2:] else 1
BUILD = Path(sys.argv[3]) if sys.argv[3:] else Path(__file__).resolve().parents[2] / "build"
CLI = str(BUILD / "app/cli/surakarta-cli")


def rate(size, steps, truth, seed):
    """Returns the games played, whether the range holds the truth, and the error."""
    # With no time limit, a busy machine cannot weaken the engine.
    options = ["--size", size, "--steps", steps, "--seed", seed, "--nodes", 10**7, "--jobs", 1]
    options += ["--option", f"Rating={truth}"]
    command = [CLI, "rate", shlex.join([CLI, "engine"]), *map(str, options)]
    output = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    rating, low, high, games = map(int, re.findall(r"\d+", output.splitlines()[-1]))
    return games, low <= truth <= high, rating - truth


print("variant      games   held  mean error")
failed = False
for number, (size, steps) in enumerate([(6, "any"), (6, "forward"), (8, "any"), (8, "forward")]):
    truths = [600 + 1400 * run // (RUNS - 1) for run in range(RUNS)]
    seeded = enumerate(truths, FIRST_SEED + number * RUNS)
    games, held, errors = zip(*(rate(size, steps, truth, seed) for seed, truth in seeded))
    print(
        f"{size} {steps:8} {mean(games):7.1f} {sum(held):3}/{RUNS} {mean(errors):+11.0f}",
        flush=True,
    )
    failed |= mean(games) > 70 or mean(held) < 0.9
sys.exit("rate is too slow or too sure" if failed else 0)
