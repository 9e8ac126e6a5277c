"""Bots and invited friends at the real window."""

import json
import re
import socket
import subprocess
import urllib.error
import urllib.request

import pytest

from e2e.driver import wait_for


def call(url, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, headers)
    with urllib.request.urlopen(request, timeout=30) as reply:
        return json.load(reply)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def start_game(window):
    window.keys("ctrl+n")
    window.focus("^New Game$")
    window.keys("Return")
    window.find("^Waiting for")
    window.focus()


def test_a_bot_joins_by_the_command_shown_and_outlasts_a_kill(launch):
    port = free_port()
    window = launch(settings={"new-game/opponent": "'bot'", "api-port": port})
    window.find("^Your turn$")
    assert not is_listening(port)

    start_game(window)
    command = window.find("^curl ").get_name()
    seat = json.loads(subprocess.check_output(command + " -s", shell=True))
    game = f"http://127.0.0.1:{port}/api/v1/games/{seat['game']['id']}"
    window.find("^mybot$")
    window.type_move("b2b3")
    assert call(game + "?wait=turn", token=seat["token"])["moves"] == ["b2-b3"]
    call(game + "/moves", {"move": "e5e4"}, seat["token"])
    window.find("^e4, black piece")
    assert not {"game.undo", "game.hint"} & window.actions().keys()

    window.kill()
    window = launch()
    window.find("^e4, black piece")
    call(game + "/count", {}, seat["token"])
    window.find("^mybot offers a count")
    window.keys("ctrl+q")
    window.find("^Quit While Others Are Playing")
    window.press("Cancel")
    window.press("Accept")
    window.find("^Draw$")
    assert call(game)["result"] == {"winner": None, "reason": "agreed-count"}


def test_a_game_between_bots_can_be_watched(launch):
    port = free_port()
    window = launch(f"--api={port}")
    api = f"http://127.0.0.1:{port}/api/v1"
    white, black = (call(api + "/join", {"name": name}) for name in ("<b>one", "two_"))
    moves = f"{api}/games/{white['game']['id']}/moves"
    call(moves, {"move": "a2a3"}, white["token"])

    window.keys("alt+3")
    window.click(window.find("^<b>one – two_$"))
    window.find("^two_ to move$")
    call(moves, {"move": "f5f4"}, black["token"])
    window.find("^f4, black piece")
    window.press("Back to Your Game")
    window.find("^Your turn$")


def test_a_busy_port_is_a_message(launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        window = launch(f"--api={port}")
        window.find(f"{port}.*in use")
    window.type_move("b2b3")
    window.find("^b3, white piece")


def test_cancelling_an_invitation_stops_only_its_own_listener(launch):
    bots, friends = free_port(), free_port()
    settings = {"new-game/opponent": "'online'", "invite-port": friends}
    window = launch(f"--api={bots}", settings=settings)
    assert not is_listening(friends)
    start_game(window)
    window.find(f"^http://.*:{friends}/play/")
    with pytest.raises(urllib.error.HTTPError, match="401"):
        call(f"http://127.0.0.1:{friends}/api/v1/games")

    window.press("Cancel")
    wait_for(lambda: not is_listening(friends), "the listener to stop")
    assert is_listening(bots)


def test_the_host_sees_a_friend_arrive_leave_and_return(launch):
    port = free_port()
    settings = {"new-game/opponent": "'online'", "invite-port": port}
    window = launch(settings=settings | {"public-url": f"'http://127.0.0.1:{port}'"})
    start_game(window)
    site, game, token = re.split("/play/|#", window.find("^http://.*/play/").get_name())
    events = f"{site}/api/v1/events?game={game}&key={token}"

    call(site + "/api/v1/join", {"name": "Sari", "game": game}, token)
    with urllib.request.urlopen(events):
        window.find("^Sari is here")
    window.find("^Sari is away")
    with urllib.request.urlopen(events):
        window.find("^Sari is here")
