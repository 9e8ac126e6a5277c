"""The window invites a friend through a server."""

import re

import pytest

from api.caddy import caddy
from api.client.hosts import fake_host
from api.client.test_clients import problem
from api.harness import eventually, serve  # noqa: F401
from api.outage import Line
from e2e.driver import wait_for
from e2e.games import start_game, type_moves
from e2e.guests import free_port
from e2e.online.test_joining import ONLINE, seats_file
from e2e.test_files import alter

ANYWHERE = {"new-game/opponent": "'anywhere'", "player-name": "'Budi'"}
ADDRESS, NAME = "^Server’s address$", "^Your name$"


@pytest.fixture
def server(serve, tmp_path):  # noqa: F811
    started = serve("--guests", "--key-file", tmp_path / "key")
    started.key = (tmp_path / "key").read_text().strip()
    return started


def fill(window, field, text):
    window.find(field, {"text"}).set_text_contents(text)


def await_link(window):
    window.wait_gone("^Options$")
    window.focus()
    return window.find("^https?://.*/play/").get_name()


def invite(window, address=None):
    window.keys("ctrl+n")
    if address:
        fill(window, ADDRESS, address)
    window.press("Start")
    return await_link(window)


def accept(server, link):
    game, token = re.split("/play/|#", link)[1:]
    return server.join("Sari", token, game=game)


def statuses(server):
    return [game["status"] for game in server.get("/games")["games"]]


def settings_text(window):
    return (seats_file(window).parents[3] / ".config/surakarta/settings.ini").read_text()


def test_each_mishap_is_named_and_the_choices_stay(launch, serve, server, tmp_path):  # noqa: F811
    server.create("Budi", secret="his own")
    terms = {"new-game/size": "'8'", "new-game/clock": "true", "new-game/side": "'black'"}
    longest = {"new-game/clock-minutes": 180, "new-game/increment-seconds": 180}
    window = launch(settings=ANYWHERE | terms | longest | {"new-game/count-after": 500})
    window.keys("ctrl+n")
    window.focus("^New Game$")
    window.find("^This needs a Surakarta server that takes guests")

    def refused(address, sentence):
        fill(window, ADDRESS, address)
        window.press("Start")
        window.find(sentence)

    refused("", "^Type the server’s address")
    refused("ftp://127.0.0.1", "^That is not an address")
    keyed = serve(keyed=True)
    refused(keyed.url, "^The server at .* takes no guests")
    keyed.stop()
    refused(keyed.url.removeprefix("http://"), f"^Nobody answers at {keyed.url}")
    with fake_host(lambda path, body: (404, {"code": "none", "message": "No route"})) as other:
        refused(other, "^What answers at .* is not a Surakarta server")
    with caddy(tmp_path, port := free_port(), server.port):
        refused(f"127.0.0.1:{port}", "^The certificate of https://127.0.0.1:.* cannot be trusted")
    asked = []

    def at_its_limit(path, body):
        asked.append(path)
        limit = {"code": "too-many-requests", "message": "Finish a game first."}
        return (429, limit) if body else (200, {"may_play": True})

    with fake_host(at_its_limit) as busy:
        refused(busy, "^Finish a game first.$")
        fill(window, NAME, " ")
        refused(server.url, "^A name ")
    assert asked == ["/api/v1/", "/api/v1/games"]
    fill(window, NAME, "Budi")
    refused(f" HTTP://127.0.0.1:{server.port}/play/ ", "^That name is somebody else’s")
    window.xdotool("type", "Budi S")

    lost = iter([True, True, True])
    with Line(server.port, lose=lambda request: b"POST" in request and next(lost, False)) as line:
        fill(window, ADDRESS, f"127.0.0.1:{line.port}")
        window.press("Start")
        game = accept(server, await_link(window)).game()
        window.find("^Sari to move$")
    assert statuses(server) == ["playing", "waiting"]
    assert game["players"]["black"]["name"] == "Budi S"
    assert game["rules"] == {"size": 8, "steps": "any", "count_after": 500}
    assert game["time_control"] == {"initial_ms": 10_800_000, "increment_ms": 180_000}
    assert f"server='http://127.0.0.1:{line.port}'" in settings_text(window)


def test_an_invitation_outlasts_the_window_and_the_server(launch, server):
    window = launch(settings=ANYWHERE | {"server": server.url})
    link = invite(window)
    assert not window.shows("Visible nearby|^Connections$")
    window.close()
    server.stop()

    window = launch()
    window.find("^Offline$")
    for sight in (re.escape(link), "^QR code", "^Invitation from Budi$", "^This computer only$"):
        window.find(sight)
    window.press("Copy with a Message")
    wait_for(lambda: window.clipboard().startswith(f"{link}\nBudi invites you"), "the message")
    server.start()
    sari = accept(server, link)
    window.find("^Your turn$")
    assert not window.shows("Sari is here"), "the server does not say who is connected"
    type_moves(window, "b2b3")
    sari.game("?wait=turn")
    sari.move("e5-e4")
    sari.act("resign")
    window.find("^You win!$")
    window.keys("alt+3")
    window.find("^Won against Sari$")


def test_cancelling_reaches_the_server_even_after_an_outage(launch, server):
    window = launch(settings=ANYWHERE | {"server": server.url, "new-game/side": "'black'"})
    invite(window)
    window.press("Cancel")
    window.find("^The invitation has ended, and its link no longer works")
    assert statuses(server) == ["over"]

    link = invite(window)
    server.stop()
    window.find("^Offline$")
    window.press("Cancel")
    window.find("^The invitation has ended.$")
    window.close()
    server.start()
    sari = accept(server, link)
    sari.move("b2-b3")
    launch()
    eventually(lambda: sari.game()["status"] == "over")


def test_limits_and_a_deletion_during_a_game(launch, server):
    limit = problem(429, "too-many-requests", message="Finish a game first.")
    refused = {b"/events": limit, b"/rematch": limit}

    def forge(request):
        return next((reply for path, reply in list(refused.items()) if path in request), None)

    with Line(server.port, forge=forge) as line:
        window = launch(settings=ANYWHERE | {"server": f"127.0.0.1:{line.port}"})
        sari = accept(server, invite(window))
        window.find("^Finish a game first. Trying again")
        del refused[b"/events"]
        sari.act("resign")
        sari.act("rematch")
        window.find("Sari asks for a rematch")
        window.press("Rematch")
        window.find("Sari asks for a rematch.\nFinish a game first.$")
        del refused[b"/rematch"]
        window.press("Rematch")
        window.find("^Sari to move$")

        # The window does not see the game called off, and finds only that its token is refused.
        refused[b"/events"] = limit
        server.restart()
        assert server.call("DELETE", f"/games/{sari.game()['rematch']}").status == 204
        refused.clear()
        window.find("^The game was called off.*\n.* has deleted this game")
        assert "game.rematch" not in window.actions()
        eventually(lambda: not seats_file(window).exists())

        sari = accept(server, invite(window))
        window.find("^Your turn$")
        server.call("DELETE", sari.path)
        window.find("has deleted this game")


def test_an_untaken_invitation_leads_from_wi_fi_to_anywhere(launch, server):
    settings = {"server": server.url, "invite-port": 0, "public-url": "http://192.168.1.2"}
    window = launch(settings=ONLINE | settings)
    start_game(window)
    window.find("^Same Wi-Fi only$")
    assert not window.shows("^Nobody has joined|Instead")
    window.close()
    alter(seats_file(window).with_suffix(""), "UPDATE games SET started = started - 88")

    window = launch()
    window.find("^Nobody has joined yet. Check that your friend is on the same Wi-Fi")
    window.find("^Connections$")
    window.press("Invite Anywhere Instead…")
    window.press("Start")
    window.find(f"^{server.url}/play/")
    window.wait_gone("^Connections$")


def test_preferences_keep_only_an_address(launch):
    window = launch()
    window.act("win.preferences")
    window.press("Network")
    dialog = window.focus("^Preferences$")
    window.click(window.find(ADDRESS, {"text"}), dialog=dialog)
    window.type_move("sari@example.org")
    window.find("^That is not an address")
    window.keys("ctrl+a")
    window.type_move(" Games.example.org/#key")
    eventually(lambda: "server='https://games.example.org'\n" in settings_text(window))
