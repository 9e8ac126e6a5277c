"""What `meson install` lays down, checked by each format's own tool."""

import os
import re
import shutil
import subprocess
import sys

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
    command = ["appstreamcli", "validate", "--no-net", metadata]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    faults = re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.MULTILINE)
    # AppStream 1 wants a home page, which only whoever publishes a build can give: -Dhomepage=URL.
    assert done.returncode == 0 or faults == ["url-homepage-missing"], done.stdout
    dates = re.findall(r'<release .* date="(.*)"', metadata.read_text())
    assert dates[-2:] == ["2027-01-02", "2026-12-25"]
    assert '<summary xml:lang="id">' in metadata.read_text()
    assert "<developer id=" in metadata.read_text()
    assert f'<release version="{cli("--version").stdout.split()[1]}"' in metadata.read_text()


@pytest.mark.parametrize("has_browsers", [True, False])
def test_packages_that_a_system_lacks_are_left_out(root, tmp_path, has_browsers):
    programs = {
        "dpkg-query": "",
        "sudo": 'exec "$@"',
        "apt-get": 'echo "$@"',
        "systemctl": 'echo "$@"',
        "apt-cache": "echo Package" if has_browsers else "exit 100",
    }
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    told = run(root / "data/install-packages", "test", env={"PATH": f"{tmp_path}:{os.defpath}"})
    *_, asked, afterwards = map(str.split, told.stderr.splitlines())
    assert afterwards == ["disable", "--now", "caddy"]
    assert asked[0] == "install" and "xvfb" in asked
    assert ("chromium" in asked) == ("firefox-esr" in asked) == has_browsers


def test_mime_type(prefix, environment, tmp_path):
    environment |= {"XDG_DATA_DIRS": str(prefix / "share"), "LANG": "C.UTF-8"}
    assert run("update-mime-database", prefix / "share/mime", env=environment).stderr == ""
    record = tmp_path / "game.surakarta"
    record.write_text("1. b2-b3 *\n")
    found = run("gio", "info", "-a", "standard::content-type", record, env=environment).stdout
    assert "application/x-surakarta-game" in found
    assert 'xml:lang="id"' in (prefix / "share/mime/application/x-surakarta-game.xml").read_text()


def test_packages_keep_to_usr(root):
    """A line of these lists is what to take, then where to put it if that differs."""
    lists = (root / "data/packaging/debian").glob("*.install")
    places = [line.split()[-1] for path in lists for line in path.read_text().splitlines()]
    assert places and [place for place in places if not place.startswith("usr/")] == []


def test_the_c_example_against_the_installed_library(prefix, root, cli, tmp_path):
    (library,) = prefix.rglob("libsurakarta.so")
    settings = os.environ | {"PKG_CONFIG_LIBDIR": str(library.parent / "pkgconfig")}
    asked = [f"--define-variable=prefix={prefix}", "--cflags", "--libs", "surakarta"]
    flags = run("pkg-config", *asked, env=settings).stdout.split()
    flags += ["-std=c11", "-Wall", "-Wpedantic", "-Werror", f"-Wl,-rpath,{library.parent}"]
    run("cc", "-O1", root / "api/examples/alphabeta.c", "-o", tmp_path / "bot", *flags)
    rules = ["--size", 8, "--steps", "forward", "--count-after", 3]
    played = cli("match", tmp_path / "bot", tmp_path / "bot", "--games", 2, "--movetime", 1, *rules)
    assert sum(map(int, re.search(r"\+(\d) =(\d) -(\d) ", played.stdout).groups())) == 2
    assert "forfeit" not in played.stdout + played.stderr
    asked = "position fen 6/5b/6/6/w5/6 w\ngo movetime 10\n"
    assert run(tmp_path / "bot", input=asked).stdout == "bestmove a2xf5\n"

    declared = re.findall(r"\b(surakarta_\w+) \(", (prefix / "include/surakarta.h").read_text())
    exported = re.findall(r" [BDRT] (\S+)", run("nm", "-D", library).stdout)
    assert set(exported) == {f"{name}@@SURAKARTA_1" for name in declared}


def test_the_python_kit_installs_with_pip(root, cli, tmp_path):
    source, target = shutil.copytree(root / "api/python", tmp_path / "source"), tmp_path / "site"
    offline = ["--no-index", "--no-build-isolation", "--no-cache-dir"]
    run(sys.executable, "-m", "pip", "install", *offline, "--target", target, source)
    script = "import surakarta; print(len(surakarta.Board().legal_moves()))"
    assert run(sys.executable, "-S", "-c", script, cwd=target).stdout == "16\n"
    assert (target / f"surakarta-{cli('--version').stdout.split()[1]}.dist-info").exists()


def test_systemd_unit(prefix, tmp_path):
    unit = tmp_path / "surakarta-server.service"
    text = (prefix / "lib/systemd/system" / unit.name).read_text()
    unit.write_text(re.sub(r"ExecStart=\S*/bin/", f"ExecStart={prefix}/bin/", text))
    assert run("systemd-analyze", "verify", "--man=no", unit).stderr == ""


def test_the_package_restarts_and_stops_its_service(prefix, root, tmp_path):
    debian = shutil.copytree(root / "data/packaging/debian", tmp_path / "debian")
    (debian / "control.in").rename(debian / "control")
    package = debian / "surakarta-cli"
    shutil.copytree(prefix / "lib/systemd", package / "usr/lib/systemd")
    run("make", "-f", "debian/rules", "override_dh_installsystemd-arch", cwd=tmp_path)
    run("dh_installdeb", "--package", package.name, cwd=tmp_path)

    assert {path.name for path in package.iterdir()} == {"DEBIAN", "usr"}
    installing, removing = ((package / "DEBIAN" / s).read_text() for s in ("postinst", "prerm"))
    assert "_dh_action=restart" in installing
    assert "if deb-systemd-helper debian-installed" in installing, "A new unit stays disabled"
    assert "deb-systemd-invoke stop 'surakarta-server.service'" in removing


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
        ("surakarta-cli contest --format r", ["round-robin"]),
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
