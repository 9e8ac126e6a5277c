"""A stream of every game that is resumed loses no result."""

import itertools

import pytest

from api.harness import post_many, refusal


def finish(server):
    white, _ = server.opened()
    white.act("resign")
    return white.id


def take(events, count):
    return [(game["id"], game["status"]) for game in itertools.islice(events, count)]


@pytest.mark.parametrize("restart", [False, True])
def test_results_that_came_while_away(server, restart):
    finish(server)
    long_one, _ = server.opened()
    with server.events() as first:
        assert take(first, 1) == [(long_one.id, "playing")]
    short_one = finish(server)
    long_one.act("resign")
    live = server.create()
    if restart:
        server.restart()

    with server.events(last_id=first.last_id) as second:
        assert take(second, 3) == [(live.id, "waiting"), (short_one, "over"), (long_one.id, "over")]
    with server.events(last_id=second.last_id) as third:
        assert take(third, 1) == [(live.id, "waiting")]
        live.act("resign")
        assert take(third, 1) == [(live.id, "over")]
    assert int(third.last_id) > int(second.last_id) > int(first.last_id)


def test_a_client_that_was_sent_no_game_has_an_id(server):
    with server.events() as events:
        line = next(line for line in events.response if line.startswith(b"id: "))
    missed = finish(server)
    with server.events(last_id=line[4:].decode().strip()) as events:
        assert take(events, 1) == [(missed, "over")]


def test_catching_up_can_itself_be_broken_off(server):
    seats = [
        reply.json
        for reply in post_many(server, "/games", [{"name": "a", "opponent": "open"}] * 230)
    ]
    for seat in seats:
        bearer = {"Authorization": f"Bearer {seat['token']}"}
        server.fetch("POST", f"/api/v1/games/{seat['game']['id']}/resign", None, bearer)
    received, last_id = [], "0"
    for count in (110, 1, 119):
        with server.events(last_id=last_id) as events:
            received += [id for id, _ in take(events, count)]
        last_id = events.last_id
    assert received == [seat["game"]["id"] for seat in seats]


def test_an_id_from_elsewhere(server):
    assert refusal(server.call("GET", "/events", headers={"Last-Event-ID": "x"})) == (
        400,
        "malformed",
    )
    with server.events(last_id="999") as events:
        seat = server.create()
        assert take(events, 1) == [(seat.id, "waiting")]
    assert events.last_id == "0"


def test_one_game_is_sent_afresh(server):
    white, _ = server.opened()
    with server.events(f"?game={white.id}") as first:
        next(first)
    over = white.act("resign")
    with server.events(f"?game={white.id}", first.last_id) as second:
        assert next(second) == over
