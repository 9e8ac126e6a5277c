"""A real server and a client for it. Every reply is checked against the OpenAPI document.

Tests elsewhere use it with `from api.harness import serve, server`, which are fixtures.
"""

import contextlib
import http.client
import json
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jsonschema
import pytest

DOCUMENT = json.loads((Path(__file__).parents[2] / "api/openapi.json").read_text())
FIXTURES = Path(__file__).parent / "fixtures"
TIMEOUT = 60
SHUFFLE = ["a2-a3", "a5-a4", "a3-a2", "a4-a5"]


def resolve(node):
    """Writes out the document's references, none of which is circular."""
    if isinstance(node, list):
        return [resolve(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        return resolve(DOCUMENT["components"][section][name])
    # Replies may grow, but what this server sends must be described.
    closed = (
        {"additionalProperties": False}
        if node.get("type") == "object" and "properties" in node
        else {}
    )
    return closed | {key: resolve(value) for key, value in node.items()}


PATHS = resolve(DOCUMENT["paths"])
RESPONSES = resolve(DOCUMENT["components"]["responses"])
GAME = jsonschema.Draft202012Validator(resolve(DOCUMENT["components"]["schemas"]["Game"]))
ANYWHERE = {"404": "NotFound", "405": "WrongMethod", "408": "Timeout", "429": "TooManyRequests"}


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    text: str
    json: Any = None

    @classmethod
    def read(cls, response):
        reply = cls(response.status, response.headers, response.read().decode())
        if reply.text and reply.headers.get_content_type().endswith("json"):
            reply.json = json.loads(reply.text)
        return reply


def check_against_document(method, path, body, reply):
    route = re.sub(r"^/(games|contests)/[^/]+", r"/\1/{id}", path.split("?")[0])
    operation = PATHS.get(route, {}).get(method.lower(), {})
    responses = {status: RESPONSES[name] for status, name in ANYWHERE.items()}
    described = (responses | operation.get("responses", {}))[str(reply.status)]
    if reply.status == 204:
        return
    schema = described["content"][reply.headers.get_content_type()]["schema"]
    jsonschema.Draft202012Validator(schema).validate(reply.json or reply.text)
    assert all(name in reply.headers for name in described.get("headers", ()))
    if reply.status < 300 and isinstance(body, dict):
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        jsonschema.Draft202012Validator(schema).validate(body)


class Client:
    """Talks to the API on a loopback port, by default with the bearer `key`."""

    def __init__(self, port, key=None):
        self.port = port
        self.key = key

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)

    def socket(self, source="127.0.0.1"):
        return socket.create_connection(("127.0.0.1", self.port), TIMEOUT, (source, 0))

    def fetch(self, method, target, body=None, headers=None):
        """Any request at all, unchecked."""
        connection = self.connect()
        try:
            connection.request(method, target, body, headers or {})
            return Reply.read(connection.getresponse())
        finally:
            connection.close()

    def call(self, method, path, body=None, token=None, headers=None):
        """`body` is a dict or bytes. A `token` of "" sends no credential."""
        bearer = self.key if token is None else token
        sent = ({"Authorization": f"Bearer {bearer}"} if bearer else {}) | (headers or {})
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        reply = self.fetch(method, "/api/v1" + path, data, sent)
        check_against_document(method, path, body, reply)
        return reply

    def succeed(self, *arguments, **options):
        reply = self.call(*arguments, **options)
        assert reply.status in (200, 201), reply.text
        return reply.json or reply.text

    def get(self, path, **options):
        return self.succeed("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.succeed("POST", path, body, **options)

    def create(self, name="alice", opponent="open", **fields):
        return Seat(self, self.post("/games", {"name": name, "opponent": opponent, **fields}))

    def join(self, name="bob", bearer=None, **fields):
        return Seat(self, self.post("/join", {"name": name, **fields}, token=bearer))

    def pair(self, white="alice", black="bob", **fields):
        """Both seats of a new game."""
        first = self.create(white, **fields)
        return first, self.join(black, game=first.id)

    def opened(self, *names, **fields):
        """Both seats of a game in which each side has moved once."""
        white, black = self.pair(*names, **fields)
        for seat in (white, black):
            seat.move(seat.game()["legal"][0])
        return white, black

    def events(self, query="", last_id=None):
        return Events(self, query, last_id)


class Seat:
    def __init__(self, client, reply):
        self.client = client
        self.reply = reply
        self.id, self.side, self.token = reply["game"]["id"], reply["side"], reply["token"]
        self.path = f"/games/{self.id}"

    def game(self, query=""):
        return self.client.get(self.path + query, token=self.token)

    def attempt(self, action, **body):
        return self.client.call("POST", f"{self.path}/{action}", body or None, self.token)

    def act(self, action, **body):
        return self.client.post(f"{self.path}/{action}", body or None, token=self.token)

    def move(self, move, **body):
        return self.act("moves", move=move, **body)


class Events:
    """An event stream, as an iterator of games."""

    def __init__(self, client, query, last_id):
        self.last_id = last_id
        self.connection = client.connect()
        headers = {"Authorization": f"Bearer {client.key}"} if client.key else {}
        headers |= {"Last-Event-ID": last_id} if last_id else {}
        self.connection.request("GET", "/api/v1/events" + query, headers=headers)
        self.response = self.connection.getresponse()
        assert self.response.headers["Content-Type"] == "text/event-stream"

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.connection.close()

    def __iter__(self):
        return self

    def __next__(self):
        for line in self.response:
            if line.startswith(b"id: "):
                self.last_id = line[4:].decode().strip()
            if line == b"event: game\n":
                game = json.loads(self.response.readline().removeprefix(b"data: "))
                GAME.validate(game)
                return game
        raise StopIteration


class Server(Client):
    """`surakarta-cli serve`. It comes back on the same port and archive after `stop` or `kill`."""

    def __init__(self, program, folder, environment, arguments=(), keyed=False, **popen):
        super().__init__(port=0)
        folder.mkdir()
        self.archive, self.log, self.key_file = (folder / name for name in ("db", "log", "key"))
        self.command = [program, "serve", "--archive", self.archive, *arguments]
        if keyed:
            self.command += ["--key-file", self.key_file]
            if "--public-url" not in arguments:
                self.command += ["--public-url", "http://localhost"]
        self.popen = {"env": environment, "stdout": subprocess.PIPE, "text": True, **popen}
        self.start()
        if keyed:
            self.key = self.key_file.read_text().strip()

    def start(self):
        with self.log.open("a") as log:
            command = [*self.command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, **({"stderr": log} | self.popen))
        address = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.port = int(address[1])

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.communicate(timeout=TIMEOUT)
        expected = -how if how == signal.SIGKILL else 0
        assert self.process.returncode == expected, self.log.read_text()

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        """As after a crash."""
        self.kill()
        self.start()


@pytest.fixture
def serve(build, environment, tmp_path):
    """Starts servers, each of which must stop cleanly when the test ends."""
    servers = []

    def start(*arguments, **options):
        folder = tmp_path / f"server-{len(servers)}"
        program = build / "app/cli/surakarta-cli"
        servers.append(Server(program, folder, environment, arguments, **options))
        return servers[-1]

    yield start
    for started in servers:
        if started.process.returncode is None:
            started.stop()


@pytest.fixture
def server(serve):
    return serve()


def copy_archive(name, path):
    """One of the fixtures, with the log that its release left beside it."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    for file in FIXTURES.glob(f"{name}.db*"):
        shutil.copy(file, f"{path}{file.suffix.removeprefix('.db')}")


def refusal(reply):
    return reply.status, reply.json.get("code")


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def post_many(server, path, bodies):
    """On one connection and unchecked, for speed."""
    with contextlib.closing(server.connect()) as connection:
        for body in bodies:
            connection.request("POST", "/api/v1" + path, json.dumps(body).encode())
            yield Reply.read(connection.getresponse())


def long_game(server, plies):
    """A finished game. Playing it would take a minute, so its moves are repeated in the archive."""
    seats = server.pair(rules={"count_after": 0})
    for ply, move in enumerate(SHUFFLE):
        seats[ply % 2].move(move)
    seats[0].act("resign")
    server.stop()
    with contextlib.closing(sqlite3.connect(server.archive)) as archive, archive:
        (moves,) = archive.execute("SELECT moves FROM games WHERE id = ?", [seats[0].id]).fetchone()
        longer = [moves * (plies // len(SHUFFLE)), plies, seats[0].id]
        archive.execute("UPDATE games SET moves = ?, plies = ? WHERE id = ?", longer)
    server.start()
    return seats[0]
