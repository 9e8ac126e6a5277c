"""serve, standings and export as commands, and archives of earlier releases."""

import contextlib
import json
import sqlite3
from pathlib import Path

import pytest

from api.harness import FIXTURES, copy_archive, refusal

ARCHIVES = sorted(FIXTURES.glob("archive-*.db"))


def test_serve_says_why_it_cannot_start(server, cli, tmp_path):
    (tmp_path / "short.key").write_text("1234\n")
    (tmp_path / "letter.db").write_text("Dear friend, this is no archive.")
    for arguments, status, words in [
        (["--port", server.port], 1, f"Port {server.port} is in use"),
        (["--port", server.port, "--lang", "id"], 1, "sedang dipakai"),
        (["--port", "70000"], 2, "--port"),
        (["--archive", server.archive], 1, "Another program"),
        (["--archive", tmp_path / "letter.db"], 1, "damaged"),
        (["--archive", tmp_path], 1, "cannot be read or written"),
        (["--listen", "somewhere"], 1, "not an IP address"),
        (["--public-url", "games.example.org"], 1, "https://"),
        (["--public-url", "https://example.org/games"], 1, "no path"),
        (["--allow-origin", "*"], 1, "https://"),
        (["--key-file", tmp_path / "short.key"], 1, "16 to 128"),
    ]:
        assert words in cli("serve", "--port", 0, *arguments, status=status, timeout=20).stderr


def test_a_key_of_ones_own(serve, tmp_path):
    key_file = tmp_path / "own.key"
    key_file.write_bytes(b"\xef\xbb\xbfcorrect+horse/battery==\r\n")
    server = serve("--public-url", "http://localhost", "--key-file", key_file)
    assert server.call("GET", "/").status == 401
    assert server.get("/", token="correct+horse/battery==")["may_play"]


@pytest.mark.parametrize("command", ["standings", "export"])
def test_reading_creates_no_archive(cli, environment, command):
    assert "games.db: There is no game archive" in cli(command, status=1).stderr
    assert not list(Path(environment["HOME"]).rglob("*.db"))


def cut_down(new, old):
    """Without the members that have been added since."""
    if isinstance(old, dict):
        return {name: cut_down(new[name], old[name]) for name in old}
    return list(map(cut_down, new, old)) + new[len(old) :] if isinstance(old, list) else new


def score_anew(expected):
    """The contest in release 1.1's archive has a game that was ruled a draw, and a bye."""
    contest = expected["replies"]["/contests/tmtsjfjb"]
    [ruled] = contest["games"]
    [game] = [game for game in expected["games"] if game["id"] == ruled["id"]]
    drawn = {"winner": None, "reason": "adjudicated"}
    ruled.update(played=ruled["result"], result=drawn)
    game.update(rev=game["rev"] + 1, result=drawn)
    contest["table"][0].update(buchholz=0.5, sonneborn_berger=0.5)


def review_anew(expected):
    """A stored review is made again, with other figures but the same verdicts."""
    review = expected["replies"]["/games/wzgtvswv/review"]
    del review["accuracy"], review["first_chance"]
    review["moves"] = [{"move": old["move"], "grade": old["grade"]} for old in review["moves"]]


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.stem)
def test_a_released_archive_still_opens(server, cli, archive):
    """Never regenerate one: add a file when the schema's version changes."""
    expected = json.loads(archive.with_suffix(".json").read_text())
    if archive.stem == "archive-2":
        score_anew(expected)
        review_anew(expected)
    server.stop()
    copy_archive(archive.stem, server.archive)
    assert cli("export", "--archive", server.archive).stdout.count("[Size") == expected["exported"]

    server.start()
    for old in expected["games"]:
        if old.get("forfeit"):  # Release 1.1 gave its reason as "resigned"
            old["result"]["reason"] = "forfeit"
        assert cut_down(server.get(f"/games/{old['id']}"), old) == old
    for path, old in expected.get("replies", {}).items():
        assert cut_down(server.get(path), old) == old
    for deleted in expected.get("deleted", []):
        assert server.call("GET", f"/games/{deleted}").status == 404
    players = {player["name"]: player for player in server.get("/standings")["players"]}
    assert len(players) == len(expected["standings"])
    for old in expected["standings"]:
        del old["rating"], old["rating_deviation"]  # They are derived, and on another scale now
        assert cut_down(players[old["name"]], old) == old
    assert refusal(server.call("POST", "/join", {"name": "Éva"})) == (403, "name-protected")
    server.join("Éva", secret="sesame")
    turn = expected["turn"]
    server.post(f"/games/{turn['game']}/moves", {"move": turn["move"]}, token=turn["token"])


def test_a_vast_name_that_1_0_stored_is_cut_in_every_list(server):
    server.stop()
    copy_archive(ARCHIVES[0].stem, server.archive)
    with contextlib.closing(sqlite3.connect(server.archive)) as database, database:
        database.execute("UPDATE games SET white_name = ?", ["W" * 120_000])
    server.start()
    assert "W" * 254 + "…" in str(server.get("/games"))
    for path in "/games", "/standings":
        assert "W" * 256 not in str(server.get(path)), path
