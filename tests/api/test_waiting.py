"""Time limits. The clients were started before the first test of this folder."""

import pytest


@pytest.mark.parametrize("client", ["trickled_headers", "trickled_body", "silence"])
def test_a_request_has_thirty_seconds(slow_clients, client):
    reply, seconds = slow_clients[client].result()
    assert reply.startswith(b"HTTP/1.1 408") and b'"request-timeout"' in reply
    assert seconds >= 30


def test_a_wait_ends_with_the_game_as_it_stands(slow_clients):
    game, seconds = slow_clients["long_poll"].result()
    assert game["status"] == "waiting"
    assert seconds >= 25


def test_a_quiet_stream_shows_that_it_is_alive(slow_clients):
    comments, _ = slow_clients["quiet_stream"].result()
    assert round((comments[4] - comments[1]) / 3) == 3


def test_a_page_can_read_the_timeout(slow_clients):
    reply, _ = slow_clients["trickled_body"].result()
    assert b"Access-Control-Allow-Origin: http://localhost\r\n" in reply


def test_slow_readers_keep_the_others_out_for_thirty_seconds_only(slow_clients):
    statuses, seconds = slow_clients["hogs"].result()
    assert (statuses[0], statuses[-1]) == (503, 200)
    assert seconds >= 30
