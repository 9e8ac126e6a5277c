"""Commands print no escape sequences from their input, and give children the user's language."""

import re
import shlex

import pytest

ESCAPES = "\x1b]0;title\x07\x9b2J\x7f\x08"
RECORD = f'{ESCAPES}\n[White "a{ESCAPES}"][Date "{ESCAPES}"][Club "{ESCAPES}"] b2-a3 {{{ESCAPES}}}'


def assert_harmless(done):
    assert "title" in done.stdout + done.stderr
    assert re.findall("[\0-\x08\x0b-\x1f\x7f-\x9f]", done.stdout + done.stderr) == []


@pytest.fixture
def engine_after(build):
    """The command of an engine that first runs a line of shell."""
    cli = str(build / "app/cli/surakarta-cli")
    return lambda line: shlex.join(["sh", "-c", f'{line}; exec "$0" engine', cli])


@pytest.mark.parametrize("command", ["replay", "replay --json", "review --annotate"])
def test_names_and_comments(cli, command):
    assert_harmless(cli(*command.split(), "-", stdin=RECORD))


def test_errors(cli):
    assert_harmless(cli("replay", ESCAPES, status=1))
    assert_harmless(cli("replay", "-", stdin="title" + ESCAPES, status=1))
    assert_harmless(cli(ESCAPES, status=2))
    assert_harmless(cli("engine", stdin=ESCAPES))


def test_an_engines_name(cli, engine_after):
    engine = engine_after(f"echo 'id name {ESCAPES}'")
    assert_harmless(cli("match", engine, engine, "--games=2", "--nodes=1"))


@pytest.mark.parametrize("variables", [{}, {"LANGUAGE": "en_GB:fr"}])
def test_a_child_has_the_users_language(cli, environment, engine_after, variables):
    environment |= variables
    engine = engine_after("echo id name x${LANGUAGE-unset}x")
    shown = cli("match", engine, engine, "--games=2", "--nodes=1", "--lang=id").stdout
    assert f"x{variables.get('LANGUAGE', 'unset')}x" in shown
