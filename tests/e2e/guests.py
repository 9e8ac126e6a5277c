"""Bots and friends, as the window's tests play them over HTTP."""

import json
import re
import socket
import urllib.request

from e2e.games import start_game


def call(url, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, headers)
    with urllib.request.urlopen(request, timeout=30) as reply:
        return json.load(reply)


def free_port():
    """It is free on every address, as the listener for friends needs."""
    with socket.socket() as taken:
        taken.bind(("", 0))
        return taken.getsockname()[1]


BOT = {"new-game/opponent": "'bot'", "api-port": 0}


class Bot:
    """Starts a game at the window, and sits down in it as "mybot"."""

    def __init__(self, window):
        start_game(window)
        api = re.search(r"http\S+/v1", window.find("^curl ").get_name())[0]
        seat = call(api + "/join", {"name": "mybot"})
        self.game, self.token = f"{api}/games/{seat['game']['id']}", seat["token"]
        window.find("^mybot$")

    def post(self, path, **body):
        return call(f"{self.game}/{path}", body, self.token)

    def wait_turn(self):
        call(self.game + "?wait=turn", token=self.token)
