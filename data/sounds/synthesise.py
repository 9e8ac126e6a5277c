#!/usr/bin/env python3
"""Writes the game's sounds into a folder. Each is a few struck tones that die away."""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 44100


class Tone(NamedTuple):
    start: float
    pitch: float
    decay: float
    volume: float


def knock(start: float, pitch: float, volume: float) -> list[Tone]:
    """A piece set down on wood."""
    return [Tone(start, pitch, 0.018, volume), Tone(start, pitch * 2.6, 0.008, volume / 2)]


def chime(start: float, pitch: float) -> list[Tone]:
    """A metal bar, whose overtone is 2.76 times its pitch."""
    return [Tone(start, pitch, 0.22, 0.1), Tone(start, pitch * 2.76, 0.07, 0.025)]


SOUNDS = {
    "step": knock(0, 420, 0.16),
    "capture": knock(0, 1150, 0.14) + knock(0.07, 360, 0.18),
    # Three notes of a five-tone scale, as on a gamelan.
    "end": chime(0.15, 470) + chime(0.33, 620) + chime(0.51, 712),
}


def level(tone: Tone, time: float) -> float:
    age = time - tone.start
    if age < 0:
        return 0
    envelope = min(age / 0.001, 1) * math.exp(-age / tone.decay)
    return tone.volume * envelope * math.sin(math.tau * tone.pitch * age)


def write(path: Path, tones: list[Tone]) -> None:
    length = int(RATE * max(tone.start + 6 * tone.decay for tone in tones))
    samples = (round(32767 * sum(level(tone, i / RATE) for tone in tones)) for i in range(length))
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, RATE, length, "NONE", ""))
        sound.writeframes(struct.pack(f"<{length}h", *samples))


if __name__ == "__main__":
    for name, score in SOUNDS.items():
        write(Path(sys.argv[1], f"{name}.wav"), score)
