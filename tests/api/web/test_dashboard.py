"""The dashboard at /."""

import subprocess
import sys

from api.web.games import bot_of, custom_game, finished_game, join, link, middle_game, rows_of


def rows(page, section):
    return [row.split() for row in page.texts(f"{section} tbody tr")]


def test_it_follows_two_bots(server, visit, root, environment):
    page = visit(server.url)
    page.see("Nobody is playing")

    def start(name):
        command = [sys.executable, root / "api/examples/bot.py", name]
        return subprocess.Popen(command, env=environment | {"SURAKARTA_URL": server.url})

    bots = [start("alpha")]
    try:
        page.see("Waiting for a player…", ".thumbnail")
        assert "Nobody is playing" not in page.text()
        bots.append(start("beta"))
        assert [bot.wait(60) for bot in bots] == [0, 0]
    finally:
        for bot in bots:
            bot.kill()

    [game] = server.get("/games")["games"]
    winner = game["players"].get(game["result"]["winner"])
    page.see(f"{winner['name']} wins" if winner else "Draw", ".thumbnail")
    assert page.texts(".thumbnail b") == [str(game["pieces"][side]) for side in ("black", "white")]
    page.see("beta", ".standings")
    expected = [[one["name"], f"{one['rating']}?"] for one in server.get("/standings")["players"]]
    assert [row[1:3] for row in rows(page, ".standings")] == expected
    page.see(f"{(game['ply'] + 1) // 2} moves", ".recent")


def test_a_small_board_keeps_up_through_a_restart(server, visit):
    white, _ = middle_game(server)
    page = visit(server.url)
    canvas = page.find(f".thumbnail[href$='{white.id}'] .board-canvas")

    def picture():
        return page.run("return arguments[0].width > 1 && arguments[0].toDataURL()", canvas)

    before = page.wait(picture, "picture")
    white.move("e2xe4")
    page.wait(lambda: picture() != before, "new picture")

    server.kill()
    page.see("Reconnecting…")
    server.start()
    finished_game(server, "Rina", "Agus")
    page.see("Rina", ".standings")
    page.see("9 moves", ".thumbnail")
    assert page.text(".badge") == "1"
    assert "Reconnecting…" not in page.text()


def test_scores_filters_downloads_and_replay(server, visit):
    for winner, loser in [("Sari", "Budi"), ("Sari", "Budi"), ("Budi", "Sari"), ("Sari", "Agus")]:
        last = finished_game(server, winner, loser)
    finished_game(server, "Rina", "Budi", rules={"size": 8, "steps": "forward"})
    server.pair("Dewi", "Joko", rules={"size": 8})
    page = visit(server.url, size=(1920, 1080))

    page.press("Budi")
    page.see("Budi", ".career h2")
    assert rows(page, ".career") == [["Sari", "1", "0", "2"], ["Rina", "0", "0", "1"]]
    ratings = [point["rating"] for point in server.get("/standings/player?name=Budi")["ratings"]]
    heights = [-float(dot.get_attribute("cy")) for dot in page.all(".chart circle")]
    assert len(heights) == 4
    assert sorted(range(4), key=heights.__getitem__) == sorted(range(4), key=ratings.__getitem__)

    page.see("Dewi", ".thumbnail")
    page.choose(".filters [aria-label=Steps]", "Forward only")
    page.lose_sight_of("Sari")
    page.see("No live game has these rules.")
    page.choose(".filters [aria-label=Steps]", "All step rules")
    page.choose(".filters [aria-label=Board]", "6×6")
    page.wait(lambda: len(page.all(".recent li")) == 4, "four games")
    page.lose_sight_of("Rina")
    page.see("only from the games with these rules", ".standings")

    page.press("Export CSV")
    table = rows_of(page, "standings.csv")
    assert table[0][:2] + table[0][-2:] == ["Name", "Games", "Rank", "Points"]
    shown = [(row[0], row[1], row[3]) for row in rows(page, ".standings")]
    assert [(row[-2], row[0], row[-1]) for row in table[1:]] == shown
    assert sorted(row[0] for row in table[1:]) == ["Agus", "Budi", "Sari"]
    page.press("Download Sari – Agus")
    assert page.download(f"{last.id}.surakarta").decode() == server.get(last.path + "/record")

    page.tap(".recent a")
    page.press("Replay Moves")
    page.see("Looking back")
    page.see("Sari wins")


def test_older_games_come_a_page_at_a_time(server, visit):
    games = [server.create(f"player {number}", "computer") for number in range(17)]
    for game in games:
        game.act("resign")
    page = visit(server.url)
    page.press("More")
    page.see("player 0", ".recent")
    finished_game(server, "Sari", "Budi")
    page.see("Sari", ".recent")
    assert page.texts(".recent .name")[::2] == ["Sari"] + [f"player {n}" for n in range(17)][::-1]


def test_recent_games_go_by_their_ending_and_miss_none(server, visit):
    def end(*names):
        for name in names:
            server.create(name, "computer").act("resign")

    long_game = server.create("patient", "computer")
    end(*(f"early {number}" for number in range(16)))
    page = visit(server.url)
    page.press("More")
    page.see("early 0", ".recent")
    assert "early 0" in page.focused()
    end(*(f"late {number}" for number in range(17)))
    long_game.act("resign")
    page.see("patient", ".recent")
    late, early = ([f"{when} {n}" for n in range(17)][::-1] for when in ("late", "early"))
    assert page.texts(".recent .name")[::2] == ["patient", *late, *early[1:13]]

    server.stop()
    for file in server.archive.parent.glob("db*"):
        file.unlink()
    server.start()
    page.see("No game has ended yet.", ".recent")
    assert not page.all(".recent li")


def test_the_chosen_player_and_order_outlast_a_reload(server, visit):
    for winner, loser in [("Budi", "Agus")] * 3 + [("Agus", "Budi")] * 2 + [("Sari", "Budi")]:
        finished_game(server, winner, loser)
    page = visit(server.url)
    page.see("Sari", ".career h2")
    page.press("Points")
    page.see("Budi", ".career h2")
    page.press("Agus")
    page.see("Agus", ".career h2")
    page.reload()
    page.see("Agus", ".career h2")
    points = [(row[1], row[3]) for row in rows(page, ".standings")]
    assert points == [("Budi", "3"), ("Agus", "2"), ("Sari", "1")]
    page.wait(lambda: len(page.all(".career li")) == 5, "five games")
    page.tap(".career li a")
    page.see("Agus wins")


def test_a_player_returns_to_their_seat(server, visit):
    server.pair("Dewi", "Joko")
    white, black = server.pair("Sari", "Budi")
    visit(link(white)).see("Your turn")
    page = visit(server.url)
    page.see("Joko", ".thumbnail")
    assert white.token not in page.driver.page_source
    page.see("Your game", ".thumbnail:first-child")
    finished_game(server, "Rina", "Agus")
    page.choose(".filters [aria-label=Board]", "8×8")
    page.see("No finished game has these rules.")
    page.see("No rated game has these rules.")
    page.wait(lambda: page.texts(".thumbnail .name") == ["Budi", "Sari"], "the own game alone")
    page.tap(".thumbnail")
    page.click("b2", "a3")
    assert black.game("?wait=turn")["moves"] == ["b2-a3"]
    page.open(f"{server.url}/play/{white.id}").press("Return to Your Seat")
    page.button("End Game…")
    assert white.token in page.run("return JSON.stringify(localStorage)")
    black.act("resign")
    page.button("Rematch")
    assert white.token not in page.run("return JSON.stringify(localStorage)")


def test_thirteen_games_fit_a_small_projector_with_whole_names(serve, visit):
    server = serve(keyed=True)
    for number in range(13):
        server.create(f"Kusumawardhani {number}", "computer", level=8)
    page = visit(f"{server.url}/#{server.get('/')['watch_key']}", size=(1280, 720))
    page.see("13", ".badge")
    assert all(map(page.is_in_view, page.all(".thumbnail")))
    cut = "return arguments[0].filter((name) => name.scrollWidth > name.clientWidth).length"
    assert page.run(cut, page.all(".thumbnail .name")) == 0


def test_the_side_column_has_one_scrollbar(server, visit):
    for number in range(11):
        finished_game(server, "Sari", f"pupil {number}")
    page = visit(server.url, size=(1280, 720))
    page.wait(lambda: page.all(".career li") and page.all(".recent li"), "games")
    scrolling = """return [...document.querySelectorAll(".side, .side .area")]
        .filter((e) => e.scrollHeight > e.clientHeight).map((e) => e.className)"""
    assert page.run(scrolling) == ["side"] and len(rows(page, ".standings")) == 10
    page.tap(".standings .more")
    page.wait(lambda: len(rows(page, ".standings")) == 12, "every player")
    assert page.run(scrolling) == ["side"]


def test_the_empty_dashboards_steps_start_a_bot(server, visit, tmp_path):
    page = visit(server.url)
    page.see("Nobody is playing")
    with bot_of(page, server, tmp_path) as command:
        assert command[-2] == "--name"
        page.see(command[-1], ".thumbnail")
        page.lose_sight_of("Save both")
        page.press("Connect a Bot")
        page.see("Save both")
        page.press("Dismiss")
        page.lose_sight_of("Save both")
    page.run("localStorage.clear()")
    page.reload()
    assert command[-1] not in page.driver.page_source


def test_a_game_against_the_computer(server, visit):
    page = visit(server.url)
    choices = {"level": "1 · Beginner", "side": "Black", "size": "8×8", "clock": "5 min + 3 s"}
    custom_game(page, "The computer", steps="Forward only", **choices)
    page.press("Start")
    page.see("Your turn")
    page.see("Computer · Beginner", ".player.white")
    [game] = server.get("/games")["games"]
    assert game["rules"] == {"size": 8, "steps": "forward", "count_after": 40}
    assert game["clock"]["increment_ms"] == 3000
    assert len(page.pieces()) == 48


def test_two_friends_at_one_device(server, visit):
    page = visit(server.url)
    page.press("Play a Friend")
    page.press("Play on This Device")
    page.see("White to move")
    page.click("b2", "a3")
    page.see("Black to move")
    page.reload()
    page.click("c5", "b4")
    page.see_moves(["b2-a3", "c5-b4"])
    for label in ("End Game…", "Offer a Count", "Accept…", "Accept"):
        page.press(label)
    page.see("Draw")
    page.press("Rematch")
    page.see("White to move")
    page.click("a2", "a3")
    page.see("Black to move")
    page.click("a5", "a4")
    page.see_moves(["a2-a3", "a5-a4"])


def test_two_friends_meet_on_a_keyed_server(serve, visit):
    server = serve(keyed=True)
    watch_key = server.get("/")["watch_key"]
    host = visit(f"{server.url}/#{watch_key[:-1]}")
    host.see("This Dashboard Needs a Key")
    host.see("The key in this link is incomplete or out of date.")
    host.fill("key", "a guess\n")
    host.see("That is not a key of this server.")
    host.fill("key", server.key + "\n")
    host.see("Nobody is playing")
    host.reload()
    assert host.driver.current_url == f"{server.url}/#{watch_key}"
    assert server.key not in host.driver.page_source

    custom_game(host, "Friend online")
    host.press("Start")
    host.see("Waiting for your friend…")
    host.press("Copy Link")
    host.see("Copied")
    friend = visit(f"{server.url}/#{watch_key}")
    friend.see("Sari", ".thumbnail")
    assert "Play the Computer" not in friend.text()

    join(friend.open(host.text(".invite code").replace("http://localhost", server.url)), "Budi")
    host.see("Your turn")
    host.click("b2", "a3")
    friend.see_moves(["b2-a3"])


def test_a_player_in_a_new_tab_finds_their_game_and_can_give_the_key(serve, visit):
    server = serve(keyed=True)
    watch_key = server.get("/")["watch_key"]
    white, _ = server.pair("Sari", "Budi", rules={"count_after": 10})
    page = visit(link(white))
    page.tap("h1 a")
    page.see("Budi\nYour turn", ".own-games")
    page.tap(".own-games button")
    page.find(".board")
    page.see("Your turn")
    visit(f"{server.url}/play/{white.id}").see("Your turn")

    page = visit(f"{server.url}/#{watch_key}")
    page.see("6×6 · count after 10 moves", ".thumbnail")
    page.press("Enter the Access Key")
    page.fill("key", watch_key + "\n")
    page.see("That key is only for watching.")
    page.fill("key", server.key + "\n")
    page.button("Play the Computer")
    assert server.key not in page.driver.current_url


def test_an_open_listeners_dashboard_uses_the_watch_key_in_its_link(serve, visit):
    keyed = serve(keyed=True)
    server, watch_key = serve("--key-file", keyed.key_file), keyed.get("/")["watch_key"]
    white, _ = server.pair("Dewi", "Joko")
    page = visit(f"{server.url}/#{watch_key}")
    assert page.find(".thumbnail").get_dom_attribute("href") == f"/play/{white.id}#{watch_key}"
    custom_game(page, "The computer")
    page.press("Start")
    page.see("With no move in 30 days, the game ends with no result.")


def test_a_form_gives_the_reason_for_a_refusal(server, visit):
    page = visit(server.url)
    page.press("New Contest")
    page.fill("contest", "x" * 200 + "\n")
    page.see("characters", ".fault")
