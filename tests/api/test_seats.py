"""The checks of a name when a player takes a seat, and the messages of their refusals."""

import contextlib
import sqlite3

import pytest

from api.harness import refusal


def test_a_refusal_protects_no_name(server):
    full, _ = server.pair()
    server.create("owner", secret="theirs")
    for path, body in [
        ("/join", {"game": full.id}),
        ("/games", {"opponent": "shared", "opponent_name": "owner"}),
    ]:
        assert server.call("POST", path, {"name": "carol", "secret": "s"} | body).status >= 400
        server.create("carol")

    server.join("carol", secret="s")
    assert refusal(server.call("POST", "/join", {"name": "carol"})) == (403, "name-protected")


def test_a_shared_game_protects_both_names(server):
    server.create("a", "shared", secret="1", opponent_name="b", opponent_secret="2")
    for name in "ab":
        assert refusal(server.call("POST", "/join", {"name": name})) == (403, "name-protected")


def test_a_kept_seat_is_taken_whatever_its_terms(server):
    server.create("carol")
    kept = server.create(opponent_name="Bob", clock={"initial_ms": 60_000}, rules={"size": 8})
    assert server.join("bob").id == kept.id


def test_a_guest_cannot_take_the_hosts_name(server):
    host = server.create("Budi", "invite")
    token = host.reply["invite"].partition("#")[2]
    reply = server.call("POST", "/join", {"name": " budi", "game": host.id, "secret": "s"}, token)
    assert refusal(reply) == (409, "name-taken")
    assert server.join("Sari", token, game=host.id).game()["status"] == "playing"
    server.create("Budi")


@pytest.mark.parametrize("language", ["en", "id"])
@pytest.mark.parametrize(
    "fault",
    [
        {"name": ""},
        {"secret": "x" * 300},
        {"clock": {"initial_ms": 0}},
        {"level": 9},
        {"colour": 1},
    ],
)
def test_a_message_names_no_field(server, language, fault):
    body = {"name": "a", "opponent": "open"} | fault
    problem = server.call("POST", "/games", body, headers={"Accept-Language": language}).json
    assert problem["detail"].startswith(f"“{problem['field']}”")
    assert "“" not in problem["message"] and "_" not in problem["message"]


def test_a_wrong_key_is_explained(serve):
    server = serve(keyed=True)
    white, _ = server.pair()
    for token, method, path, words in [
        ("mistyped", "GET", "/games", "not this server’s key"),
        ("mistyped", "GET", white.path, "not for this game"),
        ("mistyped", "GET", "/games/nothing", "not for this game"),
        (server.get("/")["watch_key"], "POST", "/games", "only for watching"),
        (server.key, "POST", white.path + "/resign", "Only a player"),
        ("", "GET", "/games", "needs a key or an invitation"),
    ]:
        assert words in server.call(method, path, token=token).json["message"]


def test_a_watch_token_only_watches(serve):
    server = serve(keyed=True)
    white, _ = server.pair()
    other, _ = server.pair()
    token = white.reply["watch_token"]
    for path in (white.path, white.path + "/record", white.path + "/positions", "/rulebook"):
        assert server.call("GET", path, token=token).status == 200
    for method, path, body in [
        ("POST", white.path + "/moves", {"move": "a2-a3"}),
        ("POST", white.path + "/resign", None),
        ("POST", "/join", {"name": "eve", "game": white.id}),
        ("POST", "/join", {"name": "eve"}),
        ("GET", white.path + "/seat", None),
        ("GET", other.path, None),
        ("GET", "/games", None),
    ]:
        assert refusal(server.call(method, path, body, token)) == (403, "wrong-credential")


def test_a_game_says_how_long_it_waits(server):
    day = 24 * 3600 * 1000
    person = server.create(opponent="computer", level=1, person=True)
    assert server.create().game()["deadline"] == {"left_ms": day // 24, "reason": "aborted"}
    assert server.opened()[0].game()["deadline"] == {"left_ms": day, "reason": "abandoned"}
    assert server.opened(clock={"initial_ms": 60_000})[0].game()["deadline"] is None
    first_move = server.pair(start_within_ms=60_000)[0].game()["deadline"]
    assert first_move["reason"] == "no-show" and 0 < first_move["left_ms"] <= 60_000

    person.act("resign")
    again = person.act("rematch")
    server.restart()
    game = server.get(f"/games/{again['game']['id']}?wait=turn", token=again["token"])
    assert game["deadline"] == {"left_ms": 30 * day, "reason": "aborted"}


def test_a_game_against_the_computer_from_release_1_1_is_taken_for_a_persons(server, cli):
    """That release did not note who played, and a person must not lose by the upgrade."""
    seat = server.create(opponent="computer", level=1)
    seat.move("a2-a3")
    assert seat.game("?wait=turn")["deadline"]["reason"] == "abandoned"
    server.stop()
    with contextlib.closing(sqlite3.connect(server.archive)) as archive:
        archive.executescript(
            "ALTER TABLE games DROP remote_person; ALTER TABLE games DROP changed;"
            "ALTER TABLE contests DROP after_round; ALTER TABLE entrants DROP attendance;"
            "ALTER TABLE games DROP white_matched; ALTER TABLE games DROP black_matched;"
            "ALTER TABLE entrants DROP rating; ALTER TABLE pairings DROP rev;"
            "ALTER TABLE games DROP guest; ALTER TABLE contests DROP guest;"
            " PRAGMA user_version = 2"
        )
    assert "1. a2-a3" in cli("export", "--archive", server.archive).stdout
    server.start()
    assert seat.game()["deadline"]["reason"] == "aborted"
