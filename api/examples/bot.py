#!/usr/bin/env python3
"""A Surakarta bot: bot.py [NAME [LEVEL]] plays the computer at LEVEL, or else whoever is waiting.

SURAKARTA_URL names another server, and SURAKARTA_KEY gives its access key.
"""

import http.client
import json
import os
import random
import secrets
import sys
import time
import urllib.error
import urllib.request
from typing import Any

API = os.environ.get("SURAKARTA_URL", "http://127.0.0.1:7872").rstrip("/") + "/api/v1"


def choose(game: Any) -> Any:
    """Your bot goes here. This one captures when it can."""
    return random.choice(list(game["routes"]) or game["legal"])


def call(path: str, bearer: str, body: Any = None) -> Any:
    """Every request here is safe to repeat, so it is sent until it is answered."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(API + path, data, {"Authorization": f"Bearer {bearer}"})
    for failures in range(60):
        time.sleep(min(failures**2 / 100, 5))
        try:
            with urllib.request.urlopen(request, timeout=35) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as refusal:
            if refusal.code < 500 and refusal.code != 429:
                problem = json.load(refusal)
                return problem["game"] if refusal.code == 409 else sys.exit(problem["detail"])
        except (OSError, http.client.HTTPException):
            if failures == 10:
                print(f"Waiting for {API}", file=sys.stderr)
    sys.exit(f"No answer from {API}")


def play(name: str = "python-bot", level: str = "") -> None:
    token, key = secrets.token_urlsafe(), os.environ.get("SURAKARTA_KEY", "")
    me = {"name": name, "token": token}
    if level:
        seat = call("/games", key, {**me, "opponent": "computer", "level": int(level)})
    else:
        seat = call("/join", key, me)
    game, path = seat["game"], f"/games/{seat['game']['id']}"
    print(f"Playing {seat['side']} in game {game['id']}", flush=True)
    while game["status"] != "over":
        if game["legal"] and game["turn"] == seat["side"]:
            game = call(f"{path}/moves", token, {"move": choose(game), "ply": game["ply"]})
        else:
            game = call(f"{path}?wait=turn", token)
    print(json.dumps(game["result"]))


if __name__ == "__main__":
    play(*sys.argv[1:3])
