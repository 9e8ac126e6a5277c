"""The interface of release 1.1, and the files that every release stored, still work. The fixtures
in each release's folder were made by that release, and never change."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from api.harness import copy_archive

RELEASE_1_0 = Path(__file__).parent / "release-1.0"
RELEASE_1_1 = RELEASE_1_0.with_name("release-1.1")
COMMANDS = [line.split() for line in (RELEASE_1_1 / "commands.txt").read_text().splitlines()]


def flags_in(help_text):
    return set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", help_text, re.MULTILINE))


def offers_of(document):
    """Every route, parameter, reply, field, type and listed value, each as a path."""

    def walk(node, path, within=()):
        if (reference := node.get("$ref")) and reference not in within:
            *_, section, name = reference.split("/")
            yield from walk(document["components"][section][name], path, (*within, reference))
        if "in" in node:
            path += f" {node['in']}:{node['name']}"
        yield path
        types = node.get("type", [])
        yield from (f"{path} is {kind}" for kind in ([types] if isinstance(types, str) else types))
        values = [node["const"]] if "const" in node else node.get("enum", [])
        yield from (f"{path} = {value}" for value in values)
        for key in ("properties", "responses", "content", "headers"):
            for name, child in node.get(key, {}).items():
                yield from walk(child, f"{path} {name}", within)
        for key in ("parameters", "allOf", "anyOf", "oneOf"):
            for child in node.get(key, []):
                yield from walk(child, path, within)
        for key in ("get", "post", "put", "delete", "requestBody", "schema", "items"):
            if key in node:
                yield from walk(node[key], f"{path} {key}", within)

    return {offer for route, node in document["paths"].items() for offer in walk(node, route)}


def test_api(root):
    (today,) = (root / "api").rglob("openapi.json")
    promised = offers_of(json.loads((RELEASE_1_1 / "openapi.json").read_text()))
    assert sorted(promised - offers_of(json.loads(today.read_text()))) == []


def test_a_lost_field_is_noticed():
    document = json.loads((RELEASE_1_1 / "openapi.json").read_text())
    promised = offers_of(document)
    del document["components"]["schemas"]["Game"]["properties"]["rev"]
    assert "/games/{id} get 200 application/json schema rev" in promised - offers_of(document)


@pytest.mark.parametrize("words", COMMANDS, ids=lambda words: words[0])
def test_command(cli, words):
    assert set(words[1:]) - flags_in(cli(words[0], "--help").stdout) == set()


def test_window(build, environment):
    command = [build / "app/window/surakarta", "--help"]
    today = flags_in(subprocess.check_output(command, env=environment, encoding="utf-8"))
    assert set((RELEASE_1_1 / "window.txt").read_text().split()) - today == set()


def test_engine_options(cli):
    def options_in(text):
        lines = re.findall(r"^option name (\w+ type \w+)(.*)", text, re.MULTILINE)
        return {(name, var) for name, rest in lines for var in ["", *re.findall(r"var \w+", rest)]}

    today = options_in(cli("engine", stdin="ugi\nquit\n").stdout)
    assert options_in((RELEASE_1_1 / "engine.txt").read_text()) - today == set()


def test_weights(cli):
    def reply_to_loading(name):
        commands = f"setoption name Weights value {RELEASE_1_0 / name}\nisready\n"
        return cli("engine", stdin=commands).stdout

    assert reply_to_loading("6-any.bin") == "readyok\n"
    assert "not a weights file" in reply_to_loading("settings.ini")


def words_of(records):
    """Without what 1.0 did not write: clock times, and the move numbers that follow them."""
    return re.sub(r"\[TimeControl .*|\{\[%clk .*?\}|\d+\.\.\.", "", records).split()


@pytest.mark.parametrize("name", ["saved.surakarta", "exported.surakarta"])
def test_records(cli, name):
    assert words_of(cli("convert", RELEASE_1_0 / name).stdout) == words_of(
        (RELEASE_1_0 / name).read_text()
    )


def test_export(cli, tmp_path):
    copy_archive("archive-1-window", tmp_path / "games.db")
    today = cli("export", "--archive", tmp_path / "games.db").stdout
    frozen = (RELEASE_1_0 / "exported.surakarta").read_text()
    without_review = re.sub(r"\{\w+: the winning chance falls .*?\}", "", frozen)
    assert words_of(today) == words_of(without_review)


@pytest.mark.parametrize("name", ["saved.surakarta", "exported.surakarta"])
def test_records_with_variations_and_times(cli, name):
    record = RELEASE_1_1 / name
    assert cli("convert", record).stdout.split() == record.read_text().split()


def test_export_with_notes(cli, tmp_path):
    copy_archive("archive-2", tmp_path / "games.db")
    today = " ".join(cli("export", "--archive", tmp_path / "games.db").stdout.split())
    assert "(1... a5-a4 2. a2-a3 $5 {[%cal Gc4d3]} {Edge play}) 2. c3-b4 " in today
