#!/usr/bin/env python3
"""A Surakarta bot. Give it a contest's link, and it plays until the contest is over. Otherwise it
plays one game: SURAKARTA_URL names another server, SURAKARTA_KEY gives its access key,
SURAKARTA_SECRET protects the bot's name, and SURAKARTA_GAME is the id of a game to join."""

from __future__ import annotations

import argparse
import hashlib
import http.client
import ipaddress
import itertools
import json
import os
import random
import re
import socket
import sys
import time
import traceback
import urllib.parse
import urllib.request
from secrets import token_urlsafe
from typing import Any

URL = os.environ.get("SURAKARTA_URL", "http://127.0.0.1:7872")
API = URL.partition("#")[0].rstrip("/") + "/api/v1"
KEY = os.environ.get("SURAKARTA_KEY", "")
SECRET = {"secret": secret} if (secret := os.environ.get("SURAKARTA_SECRET")) else {}


def choose(game: Any) -> Any:
    """Your bot goes here. This one captures when it can."""
    return random.choice(list(game["routes"]) or game["legal"])


class Refusal(SystemExit):
    """An error from the server that a retry would not fix."""

    def __init__(self, problem: Any) -> None:
        super().__init__(problem["detail"])
        self.reason = problem["code"]


def send(request: urllib.request.Request) -> Any:
    """Follows no redirection. Only HTTPS to a public address may go through a proxy."""
    host = urllib.parse.urlsplit(API).hostname or ""
    try:
        is_public = not ipaddress.ip_address(host).is_private
    except ValueError:
        private = ".local", ".localhost", ".lan", ".internal", ".home.arpa"
        is_public = "." in host and not host.endswith(private)
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.HTTPHandler())
    if request.type == "https":
        opener.add_handler(urllib.request.HTTPSHandler())
        opener.add_handler(urllib.request.ProxyHandler(None if is_public else {}))
    return opener.open(request, timeout=4)  # A longer silence may be a dead connection


def call(path: str, bearer: str, body: Any = None, patience: float = 300) -> Any:
    """Every request here is safe to repeat, so it is sent until it is answered. A conflict gives
    the game as it stands or, if there is none, the problem. A wait with no news gives {}."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {bearer}"}
    waits, give_up_at = path.endswith(("?wait=turn", "/next")), time.monotonic() + patience
    for failures in itertools.count():
        pause = 0.2 if failures else 0
        try:
            with send(urllib.request.Request(API + path, data, headers)) as reply:
                pause = int(reply.headers.get("Retry-After", 0)) or pause
                if waits and reply.status == 204:
                    return {}
                answer = json.load(reply)
            if reply.status < 300 and {"id", "token", "role"} & set(answer):
                return answer
            if reply.status == 409:
                return answer.get("game", answer)
            if 400 <= reply.status < 500 and reply.status not in (408, 429):
                raise Refusal(answer)
        except (OSError, http.client.HTTPException, ValueError, KeyError, TypeError) as error:
            if waits and isinstance(error, socket.timeout):
                return {}
        if time.monotonic() > give_up_at:
            sys.exit(f"No answer from {API}")
        if failures == 10:
            print(f"Waiting for {API}", file=sys.stderr)
        time.sleep(pause)


def play(seat: Any, resumable: bool = False) -> None:
    game, token, path = seat["game"], seat["token"], f"/games/{seat['game']['id']}"
    print(f"Playing {seat['side']} in game {game['id']}", flush=True)
    try:
        while game["status"] != "over":
            if game["legal"] and game["turn"] == seat["side"]:
                game = call(f"{path}/moves", token, {"move": choose(game), "ply": game["ply"]})
            else:
                game = call(f"{path}?wait=turn", token) or game
    finally:
        # Resign after a crash, so that the opponent is not left waiting. Do the same after Ctrl+C,
        # unless the bot can come back to the game.
        paused = resumable and sys.exc_info()[0] is KeyboardInterrupt
        if game["status"] != "over" and not paused:
            game = call(f"{path}/resign", token, {}, patience=1)
    print(json.dumps(game["result"]), flush=True)


def own_token(contest: str, name: str) -> str:
    """The token is saved before it is used, so that the bot can resume after any crash."""
    mark = hashlib.sha256(f"{contest} {name}".encode()).hexdigest()[:12]
    with open(os.open(f".surakarta-{mark}.token", os.O_RDWR | os.O_CREAT, 0o600), "r+") as file:
        if not (token := file.read().strip()):
            print(token := token_urlsafe(), file=file, flush=True)
            os.fsync(file.fileno())
    return token


def enter(contest: str, bearer: str, name: str) -> tuple[str, str]:
    """Returns the entrant's name and token. An entrant's own link needs no entry, and a bot with no
    name takes a number that is free."""
    me = call(f"{contest}/me", bearer)
    if me["role"] == "entrant":
        return me["name"], bearer
    token = own_token(contest, name)
    for wanted in [name] if name else (f"python-bot {number}" for number in range(1, 258)):
        terms = {"name": wanted, "token": token}
        try:
            entry = call(f"{contest}/entrants", bearer, {**terms, **SECRET})
        except Refusal as refusal:
            if refusal.reason != "unknown-field":  # A server of release 1.1 takes no secret here
                raise
            entry = call(f"{contest}/entrants", bearer, terms)
        if entry.get("code") not in ("name-taken", "token-in-use"):
            break
    if "token" not in entry:
        sys.exit(entry["detail"])
    print(f"Entered as {entry['name']}. This link plays as you, so keep it secret: {entry['link']}")
    return entry["name"], entry["token"]


def compete(link: str, name: str) -> None:
    global API
    if not (parts := re.fullmatch(r"(https?://.+)/contest/(\w+)/?(?:\?.*)?#(.+)", link)):
        sys.exit("A contest's link is like http://HOST:PORT/contest/ID#TOKEN. Put it in quotes.")
    API, contest = parts[1] + "/api/v1", f"/contests/{parts[2]}"
    name, token = enter(contest, parts[3], name)
    print("Waiting for a game", flush=True)
    while "code" not in (seat := call(f"{contest}/next", token, {})):
        try:
            if seat:
                play(seat, resumable=True)
        except (Exception, Refusal):  # That game is lost, and the others are still to play
            traceback.print_exc()
    print(seat["detail"])
    for row in call(contest, token)["table"]:
        print("*" if row["name"] == name else " ", f"{row['rank']}. {row['name']}: {row['points']}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, usage="%(prog)s LINK [NAME]\n       %(prog)s [NAME [LEVEL]]"
    )
    if sys.argv[1:] and "://" in sys.argv[1]:
        parser.add_argument("link")
        parser.add_argument("name", nargs="?", default="")
        compete(**vars(parser.parse_args()))
        return
    parser.add_argument("name", nargs="?", default="python-bot")
    parser.add_argument("level", nargs="?", type=int, help="the computer's; else whoever waits")
    asked = parser.parse_args()
    if not API.startswith(("http://", "https://")):
        parser.error("SURAKARTA_URL is like http://HOST:PORT")
    me = {"name": asked.name, "token": token_urlsafe(), **SECRET}
    if asked.level is None:
        seat = call("/join", KEY, {**me, "game": os.environ.get("SURAKARTA_GAME")})
    else:
        seat = call("/games", KEY, {**me, "opponent": "computer", "level": asked.level})
    if "token" not in seat:
        sys.exit(seat["detail"])
    play(seat)


if __name__ == "__main__":
    main()
