"""The trainer, the calibrator and the puzzle miner, each at a tiny size."""

import re
import subprocess

import pytest


@pytest.fixture
def tool(build, environment):
    def run(name, *arguments):
        command = [build / f"app/tools/surakarta-{name}", *map(str, arguments)]
        return subprocess.run(
            command, env=environment, capture_output=True, encoding="utf-8", check=True, timeout=120
        ).stdout

    return run


def test_training_is_seeded_and_resumable(tool, cli, tmp_path, environment):
    def train(name, *arguments):
        tool("train", "--round-size", 300, "--output", tmp_path / name, *arguments)
        return (tmp_path / name).read_bytes()

    whole = train("whole", "--rounds", 2)
    half = train("half", "--rounds", 1, "--checkpoint", tmp_path / "checkpoint")
    assert half not in (whole, train("other", "--rounds", 1, "--seed", 2))
    environment["SURAKARTA_PLAIN_CPU"] = "1"
    assert train("resumed", "--rounds", 2, "--checkpoint", tmp_path / "checkpoint") == whole

    def last_info(lines):
        return cli("engine", stdin=lines + "go depth 3\n").stdout.splitlines()[-2].split(" time")[0]

    assert last_info(f"setoption name Weights value {tmp_path}/whole\n") != last_info("")


@pytest.mark.parametrize("size, steps", [(6, "any"), (8, "forward")])
def test_further_training_is_repeatable_on_any_processor(
    tool, root, tmp_path, environment, size, steps
):
    weights, output = root / f"data/weights/{size}-{steps}.bin", tmp_path / "output"

    def train():
        options = ["--round-size", 300, "--rounds", 2, "--nodes", 1000, "--rate", 0.5]
        variant = ["--size", size, "--steps", steps]
        tool("train", *variant, *options, "--from", weights, "--output", output)
        return output.read_bytes()

    fast = train()
    environment["SURAKARTA_PLAIN_CPU"] = "1"
    assert train() == fast != weights.read_bytes()


def test_training_from_weights_starts_with_them(tool, root, tmp_path):
    weights, output = root / "data/weights/6-any.bin", tmp_path / "output"
    options = ["--round-size", 10, "--rounds", 1, "--rate", 1e-9, "--output", output]
    tool("train", "--from", weights, *options)
    assert output.read_bytes() == weights.read_bytes()
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        tool("train", "--from", root / "README.md", *options)
    assert "does not name a weights file" in refusal.value.stderr


def test_calibration_prints_a_rising_row(tool):
    *matches, row = tool(
        "calibrate", "--steps", "forward", "--games", 6, "--effort", 1
    ).splitlines()
    skills = [float(skill) for skill in row.strip("{ }").split(",")]
    assert skills == sorted(set(skills))
    assert (skills[0], len(skills)) == (1, 26)
    assert re.fullmatch(
        r"850 against 600: .*% of 6 games \(\d drawn\), for an expected 80.8%", matches[1]
    )


def test_mined_puzzles_replay_and_are_kept(tool, cli, tmp_path):
    options = ["--defences", 1, "--combinations", 1, "--seed", 3]
    first = tool("mine", "--captures", 1, *options)
    (tmp_path / "first").write_text(first)
    more = tool("mine", "--captures", 2, "--from", tmp_path / "first", *options)
    assert more.startswith(first)
    rows = [row.split("\t") for row in more.splitlines()[1:]]
    assert [(" " in moves, moves[-3]) for *_, moves in rows] == [
        (False, "x"),
        (False, "-"),
        (True, "x"),
        (False, "x"),
    ]
    for _, _, position, solution in rows:
        cli("replay", "-", stdin=f'[Position "{position}"] {solution}')
