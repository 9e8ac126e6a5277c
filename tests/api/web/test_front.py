"""The front page on a phone, above all as a guest finds it."""

import json

import pytest

from api.contests.contest import Contest
from api.harness import Client, Seat
from api.web.games import custom_game, seat_at
from api.web.test_retry import PROXY, times_of

# Counts a finger's taps across pages, and notes what is posted and shared.
SPY = """sessionStorage.taps ??= 0;
    addEventListener("touchstart", () => sessionStorage.taps++);
    navigator.share = async (data) => (window.shared = data);
    const real = fetch;
    window.fetch = (url, options) => {
      if (url.endsWith("/games") && options.body) sessionStorage.posted = options.body;
      return real(url, options);
    }"""
# Cuts the pauses that guard against double taps and frequent reloads.
BRISK = """const wait = setTimeout;
    window.setTimeout = (run, ms) => wait(run, [800, 1500].includes(ms) ? 20 : ms);"""


@pytest.fixture
def phone(visit):
    return lambda url, script="": visit(url, size=(360, 740), script=BRISK + script)


@pytest.fixture
def guests(serve):
    return serve("--guests", keyed=True)


def own_games(page, count):
    page.wait(lambda: len(page.all(".own-games button")) == count, f"{count} rows")
    return [text.split("\n") for text in page.texts(".own-games button")]


def posted_results(page):
    return json.loads(page.run("return sessionStorage.posted"))["results"]


def first_move(page, server):
    seat = seat_at(page, server)
    page.click("b2", "a3")
    page.wait(lambda: len(page.moves()) == 2, "answer")
    return seat


def test_a_first_move_is_two_taps_away(guests, phone):
    page = phone(guests.url, SPY)
    assert all(page.is_in_view(button) for button in page.all(".front button"))
    assert page.overflowing() == page.faint() == [] and page.text(".fault").strip() == ""
    assert not page.all(".dashboard, input")

    page.touch(page.button("Play the Computer"))
    page.see("Your turn")
    page.touch("b2", "a3")
    page.wait(lambda: len(page.moves()) == 2, "answer")
    assert page.run("return sessionStorage.taps") == "2"
    assert page.texts(".player .name") == ["Computer · Beginner (400)", "You"]
    page.tap("h1 a[title=Home]")
    assert own_games(page, 1) == [["Computer · Beginner (400)", "Your turn · 1 move"]]


def test_the_computer_follows_each_result_once(guests, phone):
    page = phone(guests.url, SPY)
    page.press("Play the Computer")
    seat_at(page, guests).act("resign")
    page.press("Play Again")
    page.lose_sight_of("No result")
    first_move(page, guests).act("resign")
    assert posted_results(page) == []
    page.see("follows your results")
    assert "rated" not in page.text()
    page.reload()
    page.press("Play Again")
    page.see("Your turn")
    seat = first_move(page, guests)
    assert posted_results(page) == [{"rating": 400, "score": 0}]

    page.driver.get(f"{guests.url}/api/v1/")
    seat.act("resign")
    page.open(guests.url)
    wins = " ".join(f"old{n},{n},900,1" for n in range(199))
    page.wait(lambda: seat.id in page.run("return localStorage['surakarta-results']"), "result")
    page.run(f"localStorage['surakarta-results'] = '{wins} ' + localStorage['surakarta-results']")
    page.press("Play the Computer")
    assert first_move(page, guests).game()["players"]["black"]["rating"] > 900
    assert [result["score"] for result in posted_results(page)] == [1] * 198 + [0, 0]


def test_a_win_and_a_draw_are_scored_for_the_visitor(server, visit, module):
    game = server.create("Sari", "computer", results=[], side="black").reply["game"]
    ends = [("black", "resigned"), (None, "agreed-count"), ("white", "timeout")]
    games = [
        game | {"id": reason, "ended": order, "result": {"winner": winner, "reason": reason}}
        for order, (winner, reason) in enumerate(ends)
    ]
    script = "arguments[0].forEach(module.saveResult); return module.savedResults()"
    results = visit(server.url).run(module("common/match-results.js") + script, games[::-1])
    assert [result["score"] for result in results] == [1, 0.5, 0]


def test_a_nameless_game_is_unrated_and_a_named_one_is_rated(server, phone):
    server.create("Sari", "open", secret="melati")
    page = phone(server.url)
    page.press("Play the Computer")
    untouched = seat_at(page, server)
    page.open(server.url).press("Play the Computer")
    assert first_move(page, server).id == untouched.id
    untouched.act("resign")

    custom_game(page.open(server.url), "The computer")
    page.press("Start")
    page.see("That name is protected.")
    page.keys("melati\n")
    first_move(page, server).act("resign")
    page.see("Your rating")
    page.press("Play Again")
    page.see("Your turn")
    page.see("Sari", ".player.white")
    first_move(page, server).act("resign")
    page.run("sessionStorage.clear()")
    page.press("Play Again")
    page.find("dialog[open]")
    page.keys("melati\n")
    page.see("Your turn")
    assert "Guest" not in [player["name"] for player in server.get("/standings")["players"]]


def test_a_guest_invites_a_friend(serve, phone):
    server = serve("--guests", "--public-url", "https://games.example.org", keyed=True)
    server.create("Sari", "computer", secret="melati")
    page = phone(server.url, SPY)
    page.press("Play a Friend")
    page.fill("name", "Sari\n")
    page.see("Choose another.", ".fault")
    assert "secret" not in page.text()
    page.fill("name", "Dewi\n")
    page.see("The link works anywhere")
    page.press("Share…")
    link = page.text(".invite code")
    text = "Dewi invites you to a game of Surakarta."
    assert page.run("return shared") == {"text": text, "url": link}
    assert "Nobody has joined" not in page.text()
    page.run("const now = Date.now; Date.now = () => now() + 200000")
    page.see("Nobody has joined yet. Check that your friend has the whole link")
    assert page.overflowing() == page.faint() == []

    page.open(server.url)
    assert own_games(page, 1) == [["Your invitation", "Waiting for your friend…"]]
    game, token = link.split("/")[-1].split("#")
    server.join("Budi", bearer=token, game=game)
    page.run("document.dispatchEvent(new Event('visibilitychange'))")
    page.see("Budi\nYour turn", ".own-games")
    page.press("Play a Friend")
    assert page.find("input[name=name]").get_attribute("value") == "Dewi"


def test_a_result_and_a_rematch_wait_for_a_player_who_left(guests, phone):
    white, black = Client(guests.port).opened("Dewi", "Joko")
    page = phone(f"{guests.url}/play/{white.id}#{white.token}")
    page.see("Your turn")
    page.open(guests.url)
    black.act("resign")
    assert own_games(page.open(guests.url), 1) == [["Joko", "You win!"]]
    page.tap(".own-games button")
    page.press("Rematch")
    page.see("You asked for a rematch.")
    page.open(guests.url)
    rematch = Seat(guests, black.act("rematch"))
    rematch.move("b2-a3")
    assert own_games(page.open(guests.url), 1) == [["Joko", "The rematch has begun"]]
    page.tap(".own-games button")
    page.see("Your turn")
    assert own_games(page.open(guests.url), 1) == [["Joko", "Your turn · 1 move"]]


def test_a_links_host_says_where_it_works(server, visit, module):
    hosts = {
        "computer": ["localhost:7872", "127.0.0.1", "[::1]"],
        "network": ["192.168.1.5", "10.0.0.2", "172.31.0.1", "[fd12:3456::1]", "pc.local", "pc"],
        "anywhere": ["172.32.0.1", "10.example.org", "[2001:db8::1]", "localhost.example.org"],
    }
    script = module("common/links.js") + "return arguments[0].map(module.reachOf)"
    page = visit(server.url)
    for reach, names in hosts.items():
        assert set(page.run(script, [f"http://{name}/" for name in names])) == {reach}


def test_a_guest_runs_a_contest_and_finds_it_again(guests, phone):
    teacher = phone(guests.url)
    teacher.press("New Contest")
    teacher.fill("contest", "Kelas 3B\n")
    teacher.press("Add an Entrant")
    teacher.choose("dialog[open] select", "Computer · Beginner")
    teacher.press("Add")
    teacher.see("1 entrant")
    teacher.press("Add an Entrant")
    assert teacher.options("dialog[open] select") == ["A person or a bot"]
    entry = teacher.text(".link-card code").replace("http://localhost", guests.url)

    pupil = phone(entry)
    pupil.fill("name", "Sari\n")
    pupil.see("You are in.")
    teacher.run("sessionStorage.clear()")
    teacher.open(guests.url)
    parts = ["You have entered", "You organise it"]
    assert own_games(teacher, 2) == [["Kelas 3B", f"Entries are open · {part}"] for part in parts]
    teacher.tap(".own-games button:last-child")
    teacher.press("Start")
    teacher.see("It starts with 2 entrants.")
    teacher.press("Start")
    for label in ("End Game…", "Resign", "To the Contest"):
        pupil.press(label)
    pupil.see("The contest is over.")
    pupil.tap("h1 a")
    pupil.see("Finished · You have entered", ".own-games")


def test_the_host_opens_the_dashboard_below(guests, visit):
    page = visit(f"{guests.url}/#{guests.key[:-1]}")
    page.see("The key in this link is incomplete or out of date.")
    page.button("Play the Computer")
    page.press("For the Host")
    page.fill("key", "a guess\n")
    page.see("That is not a key of this server.")
    page.fill("key", guests.key + "\n")
    page.see("Nobody is playing")
    assert page.all(".front + .dashboard") and guests.key not in page.driver.current_url

    projector = visit(page.driver.current_url)
    guests.pair("Sari", "Budi")
    projector.see("Sari", ".thumbnail")
    assert not projector.all(".front, .delete")
    assert projector.run("return document.documentElement.scrollHeight <= innerHeight")


def test_the_host_deletes_and_the_players_are_told(guests, phone):
    def delete(what, *items, warning):
        host.press(f"Delete {what}")
        for item in items:
            host.press(item)
        host.see(warning, "dialog[open]")
        host.press("Delete")

    guests.opened("Buy pills", "Budi")[1].act("resign")
    guests.opened("Rina", "Agus")[1].act("resign")
    contest = Contest(guests, "Dewi", "Joko")
    entrant = phone(contest.link(contest.tokens["Dewi"]))
    player = phone(guests.url)
    player.press("Play the Computer")
    first_move(player, guests)
    host = phone(f"{guests.url}/#{guests.key}")
    host.see("Agus", ".standings")
    assert host.overflowing() == []

    delete("Guest – Computer · Beginner (400)", "Delete the Game…", warning="called off")
    player.see("The host has deleted it.")
    delete("Cup", warning="all its games")
    delete("Buy pills – Budi", "Delete the Name Buy pills…", warning="It is in the standings")
    host.lose_sight_of("Buy pills")
    host.lose_sight_of("Cup")
    delete("Rina – Agus", "Delete the Game…", warning="ratings")
    host.see("No rated game has ended yet.")
    assert guests.get("/games")["games"] == [] and not host.all(".thumbnail")

    entrant.run("document.dispatchEvent(new Event('visibilitychange'))")
    entrant.see("The host has deleted it")
    entrant.press("Home")
    entrant.button("Play the Computer")
    entrant.wait(lambda: not entrant.run("return localStorage['surakarta-contests']"), "no list")
    assert not entrant.run("return localStorage['surakarta-results']")


def test_a_limit_is_explained_and_not_tried_again(guests, phone):
    page = phone(guests.url, PROXY % {"/games": ["limit"]})
    page.press("Play the Computer")
    page.see("Too many games.", ".fault")
    assert len(times_of(page, "/games")) == 1 and page.text(".banner") == ""
