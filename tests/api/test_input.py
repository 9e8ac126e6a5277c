"""What is not a good request gets a clear answer, and changes nothing."""

import http.client
import re

import pytest

from api.harness import PATHS, Reply, refusal

GOOD = {"name": "alice", "opponent": "open"}


def exchange(server, data):
    with server.socket() as connection:
        connection.sendall(data)
        response = http.client.HTTPResponse(connection)
        response.begin()
        return Reply.read(response)


def test_malformed_bodies(server):
    good = b'{"name": "alice", "opponent": "open"}'
    for body in [
        good[:-1],
        good + b"x",
        good + b"{}",
        good + b"\0",
        b"[]",
        b"12",
        b"null",
        b"name=alice",
        b"[" * 5000,
        good.replace(b"alice", b"\xc0\xaf"),
        good.replace(b"name", rb"name\u0000x"),
        good.replace(b"alice", rb"ali\u0000ce"),
    ]:
        assert refusal(server.call("POST", "/games", body)) == (400, "malformed"), body
    assert server.get("/games")["games"] == []


def test_ordinary_variations_just_work(server):
    for body in [
        b'\xef\xbb\xbf{"name": "a", "opponent": "open"}\r\n',
        rb'{"name": "a\\u0000 \ud83d\ude00", "opponent": "open", "clock": null}',
    ]:
        server.post("/games", body, headers={"Content-Type": "application/x-www-form-urlencoded"})
    chunks = iter([b'{"name": "a", ', b'"opponent": "open"}'])
    assert server.fetch("POST", "/api/v1/games", chunks).status == 201


def test_a_wrong_field_is_named(server):
    for change, code, field in [
        ({"nmae": "x", "name": None}, "unknown-field", "nmae"),
        ({"rules": {"sise": 6}}, "unknown-field", "rules.sise"),
        ({"name": None}, "missing-field", "name"),
        ({"opponent": "shared"}, "missing-field", "opponent_name"),
        ({"clock": {}}, "missing-field", "clock.initial_ms"),
        ({"name": 7}, "bad-field", "name"),
        ({"name": "x" * 33}, "bad-field", "name"),
        ({"name": "a\tb"}, "bad-field", "name"),
        ({"opponent": "computer open"}, "bad-field", "opponent"),
        ({"level": "3"}, "bad-field", "level"),
        ({"level": 2.5}, "bad-field", "level"),
        ({"level": True}, "bad-field", "level"),
        ({"level": float("nan")}, "bad-field", "level"),
        ({"level": 9}, "bad-field", "level"),
        ({"level": 2**64 + 1}, "bad-field", "level"),
        ({"rules": []}, "bad-field", "rules"),
        ({"rules": {"size": 7}}, "bad-field", "rules.size"),
        ({"rules": {"count_after": 501}}, "bad-field", "rules.count_after"),
        ({"clock": {"initial_ms": 0}}, "bad-field", "clock.initial_ms"),
        ({"token": "short"}, "bad-field", "token"),
        ({"secret": ""}, "bad-field", "secret"),
        ({"position": "bbb w"}, "bad-field", "position"),
        ({"position": "6/6/6/6/6/w5 w"}, "bad-field", "position"),
        ({"position": "b5/6/6/6/6/w5 w", "rules": {"size": 8}}, "bad-field", "position"),
    ]:
        reply = server.call("POST", "/games", GOOD | change)
        assert (*refusal(reply), reply.json["field"]) == (400, code, field)
        assert field in reply.json["detail"]
    assert server.get("/games")["games"] == []


def test_wrong_queries(server):
    white, _ = server.pair()
    for path, code in {
        "/games?limit=12abc": "bad-field",
        "/games?cursor=x": "bad-field",
        "/games?colour=red": "unknown-field",
        "/games?player=%00": "malformed",
        "/games?player=%ff": "malformed",
        "/games?&colour&": "unknown-field",
        "/standings?format=xml": "bad-field",
        "/standings/player": "missing-field",
        "/rulebook?lang=fr": "bad-field",
        white.path + "?wait=end": "bad-field",
        white.path + "?after=-1": "bad-field",
    }.items():
        assert refusal(server.call("GET", path)) == (400, code), path
    assert refusal(white.attempt("count", accept="false")) == (400, "bad-field")


def test_escapes_are_not_separators(server):
    white, _ = server.pair()
    for path in (white.path + "%00x", white.path + "%2Frecord", "/games/", "/nothing"):
        assert refusal(server.call("GET", path)) == (404, "not-found")
    assert server.fetch("GET", "/assets/..%2Fapi%2Fopenapi.json").status == 404


def test_each_path_takes_just_the_documented_methods(server):
    for path, operations in PATHS.items():
        reply = server.call("PUT", path.replace("{id}", "any"))
        assert refusal(reply) == (405, "method-not-allowed")
        assert set(re.findall("get|post|delete", reply.headers["Allow"].lower())) == set(operations)


def test_head_sends_no_body_even_for_a_stream(server):
    with server.socket() as connection:
        connection.sendall(b"HEAD /api/v1/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
        connection.sendall(
            b"HEAD /api/v1/ HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
        )
        first, second, rest = connection.makefile("rb").read().split(b"\r\n\r\n")
    assert first.startswith(b"HTTP/1.1 200") and second.startswith(b"HTTP/1.1 200")
    assert rest == b""


def test_a_missing_host(server):
    assert refusal(exchange(server, b"GET /api/v1/ HTTP/1.1\r\n\r\n")) == (400, "malformed")


def test_the_size_of_a_body(server):
    largest = b'{"name": "a"}'.ljust(64 * 1024)
    assert server.call("POST", "/join", largest).status == 200
    for body in (largest + b" ", largest * 100):
        assert refusal(server.call("POST", "/join", body)) == (413, "too-large")

    start = b"POST /api/v1/join HTTP/1.1\r\nHost: localhost\r\n"
    promised = start + b"Content-Length: 999999999999\r\n\r\n"
    unending = start + b"Transfer-Encoding: chunked\r\n\r\n" + b"10000\r\n%s\r\n" % largest * 2
    for data in (promised, unending):
        assert refusal(exchange(server, data)) == (413, "too-large")


def test_a_whole_number_in_any_spelling(server):
    body = b'{"name": "a", "opponent": "open", "secret": null, "clock": {"initial_ms": %s}}'
    for number in (b"6e4", b"60000.0"):
        assert server.post("/games", body % number)["game"]["clock"]["white_ms"] == 60000
    for number in (b"0.5", b"1e30", b"1e999", b"NaN", b"-1e0"):
        assert server.call("POST", "/games", body % number).status == 400


@pytest.mark.parametrize("count, size", [(1, 8000), (4, 3900), (100, 100)])
def test_other_programs_cookies(server, count, size):
    cookies = {"Cookie": "; ".join(f"c{number}={'x' * size}" for number in range(count))}
    assert server.fetch("GET", "/", headers=cookies).status == 200
    assert server.call("POST", "/join", {"name": "a"}, headers=cookies).status == 200


def test_a_page_elsewhere_can_read_an_early_refusal(serve):
    server = serve("--allow-origin", "http://localhost:3000")
    for origin, shared in [("http://localhost:3000",) * 2, ("http://localhost:4000", None)]:
        reply = server.call("POST", "/join", b" " * 70_000, headers={"Origin": origin})
        assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (413, shared)
