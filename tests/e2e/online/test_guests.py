"""Bots and invited friends at the real window."""

import contextlib
import json
import re
import socket
import sqlite3
import subprocess
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from e2e.driver import BUTTONS, descendants, is_pressed, wait_for
from e2e.games import record, start_game, type_moves
from e2e.guests import BOT, Bot, call, free_port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def data_file(environment, name):
    return Path(environment["HOME"]) / ".local/share/surakarta" / name


def access_key(environment):
    return data_file(environment, "access.key").read_text().strip()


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
    window.find("^mybot offers to end the game.* a draw, 12 to 12")
    window.keys("ctrl+q")
    window.find("^Quit While Others Are Playing")
    window.press("Cancel")
    window.press("Accept…")
    window.press("Agree to the Count")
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
        window.find("^Bots cannot connect. The Network page of Preferences says why")
        assert not window.shows(str(port))
        window.act("win.preferences")
        window.find(f"{port}.*in use")
        window.dismiss_dialogs()
    window.type_move("b2b3")
    window.find("^b3, white piece")


def test_cancelling_an_invitation_stops_only_its_own_listener(launch):
    bots, friends = free_port(), free_port()
    settings = {"new-game/opponent": "'online'", "invite-port": friends}
    settings["public-url"] = f"'http://127.0.0.1:{friends}'"
    window = launch(f"--api={bots}", settings=settings)
    assert not is_listening(friends)
    start_game(window)
    window.find(f"^http://.*:{friends}/play/")
    with pytest.raises(urllib.error.HTTPError, match="401"):
        call(f"http://127.0.0.1:{friends}/api/v1/games")

    window.press("Cancel")
    wait_for(lambda: not is_listening(friends), "the listener to stop")
    assert is_listening(bots)
    window.find("^The invitation has ended")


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


def test_the_listening_menu_leaves_a_bots_seat_open(launch):
    port = free_port()
    settings = {"new-game/opponent": "'online'", "invite-port": 0, "api-port": port}
    window = launch(settings=settings | {"public-url": "'http://127.0.0.1:1'"})
    start_game(window)
    link = window.find("^http://.*/play/").get_name()
    window.keys("ctrl+n")
    window.press("Leave It Running")
    window.press("Bot")
    window.press("Start")
    game = re.search(r'"game":"(\w+)"', window.find("^curl ").get_name())[1]

    window.focus()
    window.click(window.find("^Connections$", BUTTONS))
    window.find("^End the Invitation")
    window.keys("Down", "Down", "Return")
    wait_for(lambda: window.clipboard() == link, "the friend's link")
    call(f"http://127.0.0.1:{port}/api/v1/join", {"name": "mybot", "game": game})
    window.find("^mybot$")


def test_with_no_network_no_link_is_offered(launch):
    offline = ["unshare", "--net", "--map-current-user"]
    if subprocess.run([*offline, "true"], capture_output=True).returncode != 0:
        pytest.skip("network namespaces are not allowed here")
    window = launch(settings={"new-game/opponent": "'online'"}, wrapper=offline)
    start_game(window)
    window.find("^This computer is not on a network")
    assert not window.shows("^http://|^QR code")


def test_what_the_other_side_does_is_reported(launch):
    window = launch(settings=BOT | {"new-game/clock": "true"})
    bot = Bot(window)
    type_moves(window, "b2b3")
    window.find("The clocks start once both sides have moved")

    def offer():
        window.press("End Game…")
        window.press("Offer a Count")
        window.find("^You offered a count. It would be a draw")

    offer()
    bot.post("moves", move="e5e4")
    window.find("^mybot moved instead, so your offer of a count has lapsed.$")
    offer()
    bot.post("count", accept=False)
    window.find("^mybot declined the count")
    bot.post("resign")
    window.press("Rematch")
    window.find("You asked for a rematch")
    bot.post("rematch", accept=False)
    window.find("mybot declined the rematch")


def test_a_game_out_of_sight_calls_the_player_back(launch):
    window = launch(settings=BOT)
    bot = Bot(window)
    type_moves(window, "b2b3")
    window.act("win.play-match")
    window.find("^Your game with mybot goes on")
    bot.post("moves", move="e5e4")
    window.find("^mybot has moved. It is your turn")
    window.wait_gone("^Your game with mybot goes on")  # That toast has such a button too
    window.press("Show")
    window.find("^e4, black piece")


def test_only_the_latest_move_is_marked_against_an_instant_bot(launch):
    window = launch(settings=BOT)
    bot = Bot(window)
    turns = list(zip("a2a3 b2b3 c2c3 d2d3".split(), "a5a4 b5b4 c5c4 d5d4".split()))

    def reply():
        for _, move in turns:
            bot.wait_turn()
            bot.post("moves", move=move)

    with ThreadPoolExecutor() as pool:
        replies = pool.submit(reply)
        for move, answer in turns:
            type_moves(window, move)
            window.find(f"^{answer[:2]}-{answer[2:]}$")
        replies.result()
    cells = descendants(window.find("^Moves$"))
    assert [cell.get_name() for cell in cells if is_pressed(cell)] == ["d5-d4"]


def test_a_game_that_is_left_is_no_longer_live(launch, environment):
    port = free_port()
    window = launch(f"--api={port}")
    type_moves(window, "b2b3")
    events = f"http://127.0.0.1:{port}/api/v1/events?key={access_key(environment)}"
    with urllib.request.urlopen(events, timeout=30) as stream:
        games = (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))
        first = next(games)
        assert not first["paused"]
        window.act("win.play-match")
        assert next(game for game in games if game["paused"])["id"] == first["id"]


def test_the_browser_gets_the_users_own_language(launch, tmp_path):
    seen, programs = tmp_path / "seen", tmp_path / "share/applications"
    programs.mkdir(parents=True)
    script = record(tmp_path, f'echo "$LANGUAGE" > {seen}\n', "browser.sh")
    entry = f"[Desktop Entry]\nType=Application\nName=Browser\nExec=sh {script} %u\n"
    record(programs, entry, "browser.desktop")
    record(
        programs, "[Default Applications]\nx-scheme-handler/http=browser.desktop\n", "mimeapps.list"
    )
    variables = {"XDG_DATA_HOME": str(programs.parent), "LANGUAGE": "en_GB"}
    window = launch(settings={"api-port": 0}, variables=variables)
    window.act("win.preferences")
    window.press("Network")
    window.centre(window.find("Open the Dashboard$", BUTTONS))  # Until then it ignores a press.
    window.press("Open the Dashboard")
    assert wait_for(lambda: seen.exists() and seen.read_text(), "the browser") == "en_GB\n"


def test_a_contest_for_other_devices_outlasts_a_kill(launch):
    local, shared = free_port(), free_port()
    public = f"http://localhost:{shared}"
    ports = {"api-port": local, "invite-port": shared, "public-url": f"'{public}'"}
    window = launch(settings={"api-enabled": "true"} | ports)
    window.find("^Your turn$")
    contests = f"http://127.0.0.1:{local}/api/v1/contests"
    made = call(contests, {"name": "Cup", "entrants": [{"level": 1}], "games_per_pair": 1})
    path, organiser = "/" + made["contest"]["id"], made["organiser_token"]
    assert made["entry_link"].startswith("http://127.0.0.1") and not is_listening(shared)

    window.keys("ctrl+comma")
    window.press("Network")
    window.press("Open to Other Devices")
    wait_for(lambda: is_listening(shared), "the port to open")
    assert call(contests + path + "/me", token=organiser)["entry_link"].startswith(public)
    contest = f"http://127.0.0.1:{shared}/api/v1/contests{path}"
    token = call(contest + "/entrants", {"name": "Sari"}, made["entry_token"])["token"]
    call(contest + "/start", {}, organiser)
    seat = call(contest + "/next", {}, token)

    window.kill()
    launch().find("^Your turn$")
    assert call(contest + "/next", {}, token)["token"] == seat["token"]
    call(f"http://127.0.0.1:{shared}/api/v1/games/{seat['game']['id']}/resign", {}, seat["token"])
    wait_for(lambda: call(contest, token=token)["winners"] == ["Computer 1"], "the winner")


def test_premoves(launch):
    window = launch(settings=BOT | {"new-game/clock": "true"})
    bot = Bot(window)
    type_moves(window, "b2a3")
    window.type_move("a1a4")
    window.find("^That could not be your next move")
    window.drag("d2", "d3")
    window.find("^Premove: d2 to d3$")
    window.keys("Escape")
    window.wait_gone("^Premove")
    window.drag("d2", "d3")
    window.find("^Premove: d2 to d3$")
    window.xdotool("click", 3)
    window.wait_gone("^Premove")

    window.click("c2", "b3")
    window.find("^Premove: c2 to b3$")
    bot.post("moves", move="c5b4")
    window.find("^b3, white piece")

    # A piece that is in hand when the other side moves stays there.
    window.click("f2")
    window.find("^f2, white piece, selected")
    bot.post("moves", move="d5c4")
    window.find("^e3, empty, step here")
    window.click("e3")

    window.find("^e3, white piece")
    window.type_move("e3e4")
    window.find("^Premove: e3 to e4$")
    bot.post("moves", move="f5e4")
    window.find("^Your premove is not legal now")

    type_moves(window, "e3f4")
    window.click("d2", "f4")
    window.find("^Premove: d2 to f4$")
    bot.post("moves", move="d6f4")
    window.find("^f4, white piece")
    bot.wait_turn()
    assert call(bot.game)["moves"][-2:] == ["d6xf4", "d2xf4"]


def test_the_open_listener_hides_private_games(launch, environment):
    port = free_port()
    window = launch(f"--api={port}", settings={"new-game/opponent": "'friend'"})
    api = f"http://127.0.0.1:{port}/api/v1"
    start_game(window)
    type_moves(window, "b2b3", "e5e4")
    key = access_key(environment)
    (private,) = call(api + "/games", token=key)["games"]

    def resigned(**fields):
        seat = call(api + "/games", {"opponent": "computer", "level": 1} | fields)
        game = f"{api}/games/{seat['game']['id']}"
        call(game + "/moves", {"move": "a2a3"}, seat["token"])
        call(game + "?wait=turn", token=seat["token"])
        return call(game + "/resign", {}, seat["token"])["id"]

    at_the_page, by_a_bot = resigned(name="Sari", person=True), resigned(name="mybot")
    assert len(call(api + "/games", token=key)["games"]) == 3
    assert [game["id"] for game in call(api + "/games")["games"]] == [by_a_bot]
    for token, names in ((None, {"mybot"}), (key, {"mybot", "Sari"})):
        players = call(api + "/standings", token=token)["players"]
        assert {player["name"] for player in players} == names | {"Computer 1"}
    for path in (f"games/{private['id']}", f"games/{at_the_page}", "standings/player?name=Sari"):
        with pytest.raises(urllib.error.HTTPError, match="404"):
            call(f"{api}/{path}")
    assert call(api + "/")["watch_key"] is None
    assert len(call(api + "/games", token=call(api + "/", token=key)["watch_key"])["games"]) == 3
    made = call(api + "/contests", {"name": "Class 3B"})
    contest = f"{api}/contests/{made['contest']['id']}"
    assert call(api + "/contests") == {"contests": []}
    assert call(contest, token=made["entry_token"]) == call(contest, token=key)
    with pytest.raises(urllib.error.HTTPError, match="401"):
        call(contest)
    request = urllib.request.Request(api + "/events", headers={"Last-Event-ID": "0"})
    with urllib.request.urlopen(request, timeout=30) as events:
        first = next(line for line in events if line.startswith(b"data: "))
    assert json.loads(first[6:])["id"] == by_a_bot


def test_an_old_invitation_opens_nothing_until_it_is_asked_to(launch, environment):
    port = free_port()
    settings = {"new-game/opponent": "'online'", "invite-port": port}
    window = launch(settings=settings | {"public-url": f"'http://127.0.0.1:{port}'"})
    start_game(window)
    link = window.find("^http://.*/play/").get_name()
    window.kill()
    path = data_file(environment, "games.db")
    with contextlib.closing(sqlite3.connect(path)) as archive, archive:
        archive.execute("UPDATE games SET changed = changed - 25 * 3600")

    window = launch()
    window.find("^This invitation is more than a day old")
    assert not is_listening(port)
    window.press("Try Again")
    assert window.find("^http://.*/play/").get_name() == link
    assert is_listening(port)
