"""What `meson install` lays down, checked by each format's own tool."""

import os
import re
import subprocess

import pytest

APPLICATION = "games.surakarta.Surakarta"
PROGRAMS = {"surakarta", "surakarta-cli"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def prefix(build, tmp_path_factory):
    staging = tmp_path_factory.mktemp("staging")
    run("meson", "install", "-C", build, "--no-rebuild", "--destdir", staging)
    return next(staging.rglob("bin")).parent


def test_desktop_entry(prefix):
    entry = prefix / f"share/applications/{APPLICATION}.desktop"
    assert run("desktop-file-validate", entry).stdout == ""
    assert "GenericName[id]=Permainan Papan" in entry.read_text()
    assert (prefix / f"share/icons/hicolor/scalable/apps/{APPLICATION}.svg").exists()


def test_appstream_metadata(prefix, cli):
    metadata = prefix / f"share/metainfo/{APPLICATION}.metainfo.xml"
    run("appstreamcli", "validate", "--no-net", metadata)
    assert '<summary xml:lang="id">' in metadata.read_text()
    assert f'<release version="{cli("--version").stdout.split()[1]}"' in metadata.read_text()


def test_mime_type(prefix, environment, tmp_path):
    environment |= {"XDG_DATA_DIRS": str(prefix / "share"), "LANG": "C.UTF-8"}
    assert run("update-mime-database", prefix / "share/mime", env=environment).stderr == ""
    record = tmp_path / "game.surakarta"
    record.write_text("1. b2-b3 *\n")
    found = run("gio", "info", "-a", "standard::content-type", record, env=environment).stdout
    assert "application/x-surakarta-game" in found
    assert 'xml:lang="id"' in (prefix / "share/mime/application/x-surakarta-game.xml").read_text()


def test_systemd_unit(prefix, tmp_path):
    unit = tmp_path / "surakarta-server.service"
    text = (prefix / "lib/systemd/system" / unit.name).read_text()
    unit.write_text(re.sub(r"ExecStart=\S*/bin/", f"ExecStart={prefix}/bin/", text))
    assert run("systemd-analyze", "verify", "--man=no", unit).stderr == ""


@pytest.mark.parametrize("program", sorted(PROGRAMS))
def test_man_page_has_every_command_and_option(prefix, environment, program):
    def help_of(*command):
        return run(prefix / "bin" / program, *command, "--help", env=environment).stdout

    page = prefix / f"share/man/man6/{program}.6"
    assert run("groff", "-man", "-ww", "-z", page).stderr == ""
    commands = re.findall(r"^  ([a-z]+)  ", help_of(), re.MULTILINE) if "cli" in program else []
    helps = [help_of(command) for command in commands] or [help_of()]
    options = set(re.findall(r" (--(?!help)[a-z-]+)", "".join(helps)))
    words = set(re.findall(r"[a-z-]+", page.read_text().replace("\\-", "-")))
    assert options and (options | set(commands)) - words == set()


@pytest.mark.parametrize(
    "line, expected",
    [
        ("surakarta-cli re", ["replay", "review"]),
        ("surakarta-cli serve --p", ["--port", "--public-url"]),
        ("surakarta-cli moves --steps f", ["forward"]),
        ("surakarta-cli moves --steps = a", ["any"]),
        ("surakarta --lang i", ["id"]),
        ("surakarta --a", ["--api", "--archive"]),
    ],
)
def test_bash_completion(prefix, environment, line, expected):
    script = """
        source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _surakarta "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"
    """
    completion = prefix / "share/bash-completion/completions" / line.split()[0]
    environment["PATH"] = f"{prefix}/bin{os.pathsep}{environment['PATH']}"
    offered = run("bash", "-c", script, completion, *line.split(), env=environment).stdout
    assert offered.split() == expected
