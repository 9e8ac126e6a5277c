"""Clients that exceed a time limit. Each returns its reply, and how many seconds that took."""

import contextlib
import itertools
import json
import select
import socket
import time

from api.contests.contest import finished_contest
from api.harness import Server


def timed(client):
    def run(server):
        start = time.monotonic()
        return client(server), time.monotonic() - start

    run.__name__ = client.__name__
    return run


def trickle(server, start):
    with server.socket() as connection:
        connection.sendall(start)
        while not select.select([connection], [], [], 0.7)[0]:
            connection.sendall(b"x")
        return connection.makefile("rb").read()


@timed
def trickled_headers(server):
    return trickle(server, b"GET /api/v1/ HTTP/1.1\r\nHost: localhost\r\nX-Slow: ")


@timed
def trickled_body(server):
    start = b"POST /api/v1/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999\r\n"
    return trickle(server, start + b"Origin: http://localhost\r\n\r\n")


@timed
def silence(server):
    with server.socket() as connection:
        return connection.makefile("rb").read()


@timed
def long_poll(server):
    return server.create().game("?wait=turn")


@timed
def quiet_stream(server):
    with server.events("?game=" + server.create().id) as events:
        comments = (time.monotonic() for line in events.response if line.startswith(b":"))
        return list(itertools.islice(comments, 5))


def slow_reader(stack, server, path):
    """A connection that has asked for `path`, and whose buffers take little of the reply."""
    connection = stack.enter_context(contextlib.closing(server.connect()))
    connection.sock = stack.enter_context(socket.socket())
    connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1000)
    connection.sock.connect(("127.0.0.1", server.port))
    connection.request("GET", "/api/v1" + path)
    return connection


def void(contest, game):
    """Changes a large contest, so that its next reader needs a reply of their own."""
    body = json.dumps({"game": game["id"], "ruling": "void"}).encode()
    bearer = {"Authorization": f"Bearer {contest.organiser}"}
    with contextlib.closing(contest.server.connect()) as connection:
        connection.request("POST", f"/api/v1{contest.path}/rulings", body, bearer)
        connection.getresponse()


@timed
def hogs(other):
    """They take all the memory for long replies, and read just enough to stay connected."""
    server = Server(other.command[0], other.archive.parent / "hogs", other.popen["env"])
    with contextlib.ExitStack() as stack:
        stack.callback(server.stop)
        contest, responses = finished_contest(server, 256), []
        for game in server.fetch("GET", "/api/v1" + contest.path).json["games"][:6]:
            void(contest, game)
            responses.append(slow_reader(stack, server, contest.path).getresponse())
        statuses = []
        while 200 not in statuses and len(statuses) < 40:
            time.sleep(2)
            for response in responses:
                response.read(50_000)
            statuses.append(server.fetch("HEAD", "/api/v1" + contest.path).status)
        return statuses


SLOW_CLIENTS = [trickled_headers, trickled_body, silence, long_poll, quiet_stream, hogs]
