"""What a game leaves behind: times, comments, refused moves and reasons."""

import json
import time

from api.harness import refusal


def remarks(server, seat, token=None):
    found = server.get(seat.path + "/positions", token=token)["remarks"]
    return [(each["ply"], each["side"], each["kind"], each["text"]) for each in found]


def record(server, seat):
    return " ".join(server.call("GET", seat.path + "/record").text.split())


def test_remarks_are_private_until_the_end_and_survive_a_kill(server):
    white, black = server.pair()
    assert refusal(white.attempt("moves", move="b2-b4", comment="lost")) == (422, "too-far")
    assert white.attempt("moves", move="b2-c3", comment="é" * 513).status == 400
    for _ in range(2):
        white.move("b2-c3", ply=0, comment="plan} 1-0 [%clk 0:00:01]")
    black.move("e5-d4", comment="depth 3")
    server.kill()
    server.start()
    own = [(0, "white", "refused", "b2-b4"), (1, "white", "comment", "plan} 1-0 [%clk 0:00:01]")]
    assert remarks(server, white, white.token) == own
    assert remarks(server, white) == [] and "{" not in record(server, white)

    assert white.act("resign", reason="no hope")["forfeit"] is False
    server.restart()
    rest = [(2, "black", "comment", "depth 3"), (2, "white", "reason", "no hope")]
    assert remarks(server, white) == own + rest
    text = record(server, white)
    assert "{White tried “b2-b4”, which was refused (too-far): b4 is too far." in text
    assert "b2-c3 {plan&#125; 1-0 &#91;%clk 0:00:01]} 1... e5-d4 {depth 3}" in text
    assert text.endswith("{White resigns: no hope} 0-1")
    text = server.call("GET", white.path + "/record", headers={"Accept-Language": "id"}).text
    assert "{Putih mencoba “b2-b4”, tetapi ditolak (too-far): b4 terlalu jauh" in text
    assert "{Putih menyerah: no hope}" in text


def test_refused_moves_are_bounded(server):
    white, _ = server.pair()
    for _ in range(8):
        white.attempt("moves", move="é" * 500)
    assert remarks(server, white, white.token) == [(0, "white", "refused", "é" * 20)] * 5


def test_each_move_has_its_time(server, cli):
    control = {"initial_ms": 300000, "increment_ms": 2500}
    white, _ = server.opened(clock=control)
    time.sleep(0.05)
    game = white.move(white.game()["legal"][0])
    server.restart()
    found = server.get(white.path + "/positions")
    last = found["times"][2]
    assert game["time_control"] == found["time_control"] == control
    assert last["spent_ms"] >= 49 and last["left_ms"] == game["clock"]["white_ms"]
    assert last["spent_ms"] + last["left_ms"] == 302500
    text = record(server, white)
    assert '[TimeControl "300+2.5"]' in text and text.count("[%clk 0:0") == 3
    assert json.loads(cli("replay", "--json", "-", stdin=text).stdout)["moves"] == game["moves"]


def test_a_forfeit_is_called_a_forfeit(server):
    for fields in ({}, {"start_within_ms": 60000}):
        white, _ = server.pair(**fields)
        game = white.act("resign", forfeit=True, reason="crashed")
        assert (game["forfeit"], game["result"]) == (True, {"winner": "black", "reason": "forfeit"})
        assert '[Termination "forfeit"] {White forfeits: crashed} 0-1' in record(server, white)
    assert server.create().act("resign", forfeit=True)["result"]["reason"] == "aborted"
