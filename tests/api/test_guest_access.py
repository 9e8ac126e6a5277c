"""What a guest may do and see, and what the host can delete."""

import contextlib
import sqlite3

import pytest

from api.contests.contest import Contest
from api.harness import PATHS, SHUFFLE, Client, Seat, refusal


@pytest.fixture
def host(serve):
    return serve("--guests", keyed=True)


@pytest.fixture
def guest(host):
    return Client(host.port)


def opened_by(host, game, contest, token):
    """The routes that let `token` in. Each gets a field that it does not know, so that nothing is
    changed, and one that has let the request in answers 400."""
    opened = set()
    for path, operations in PATHS.items():
        target = path.replace("{id}", contest if path.startswith("/contests") else game)
        for method in operations:
            body, query = (b"[]", "") if method == "post" else (None, "?unknown=1")
            status = host.call(method.upper(), target + query, body, token).status
            assert status in (400, 403 if token else 401), (method, path)
            opened |= {f"{method} {path}"} if status == 400 else set()
    if host.call("GET", f"/events?game={game}&unknown=1", token=token).status == 400:
        opened.add("get /events?game")
    return opened


def routes(method, prefix, tails):
    return {f"{method} {prefix}{tail.strip('.')}" for tail in tails.split()}


def test_every_route_with_every_credential(host, guest):
    inviter, other = guest.create(opponent="invite"), guest.create("carol")
    cup, other_cup = Contest(guest, "ann", "ben"), Contest(guest, "cal")

    anybody = {"get /", "get /openapi.json", "post /knock"}
    any_token = anybody | {"get /rulebook", "post /join"}
    starting = {"post /games", "post /join", "post /contests"}
    watching = routes("get", "/games/{id}", ". /record /positions /review") | {"get /events?game"}
    playing = routes("post", "/games/{id}", "/moves /count /resign /rematch")
    playing |= {"get /games/{id}/seat"}
    following = routes("get", "/contests/{id}", ". /record /events /me")
    member = any_token | following | {"get /contests/{id}/qr"}
    lists = routes("get", "/", "games events standings standings/player contests rulebook")
    watcher = anybody | lists | watching | following
    hosting = routes("delete", "/", "games/{id} contests/{id} standings/player")
    hosting |= {"post /analysis", "post /contests/{id}/organiser"}
    organising = routes(
        "post", "/contests/{id}", "/entrants /start /stop /rulings /withdrawals /tokens"
    )
    expected = {
        "": anybody | starting | {"get /rulebook"},
        "x" * 32: anybody,
        inviter.token: any_token | watching | playing,
        inviter.reply["invite"].split("#")[1]: any_token | watching | playing,
        inviter.reply["watch_token"]: any_token | watching,
        other.token: any_token,
        other.reply["watch_token"]: any_token,
        cup.organiser: member | organising,
        cup.entry: member | {"post /contests/{id}/entrants"},
        cup.tokens["ann"]: member | routes("post", "/contests/{id}", "/next /withdrawals"),
        other_cup.organiser: any_token,
        other_cup.entry: any_token,
        other_cup.tokens["cal"]: any_token,
        host.get("/")["watch_key"]: watcher,
        host.key: watcher | starting | hosting,
    }
    every_route = {f"{method} {path}" for path in PATHS for method in PATHS[path]}
    assert set.union(*expected.values()) == every_route | {"get /events?game"}
    for token, opened in expected.items():
        assert opened_by(host, inviter.id, cup.id, token) == opened
    # What does not exist looks the same as what is somebody else's.
    for token in ("", other.token):
        assert opened_by(host, "nothing", "nothing", token) == expected[token]


def test_the_server_says_what_a_guest_may_do(serve, host, guest):
    about = guest.get("/")
    assert (about["guests"], about["may_play"], about["may_delete"]) == (True, True, False)
    assert (about["watch_key"], about["limits"]["contest_entrants"]) == (None, 64)
    assert host.get("/")["may_delete"] and not serve(keyed=True).get("/")["guests"]
    assert guest.call("GET", "/", headers={"Cookie": "a=" + "b" * 4900}).status == 200
    assert Client(serve("--guests").port).call("GET", "/games").status == 401


def test_guests_games_are_unrated_and_so_are_their_rematches(host, guest):
    white, black = guest.opened("BUY NOW", "bob")
    assert black.act("resign")["unrated_reason"] == "guest"
    host.restart()
    white.act("rematch")
    assert black.act("rematch")["game"]["unrated_reason"] == "guest"
    assert host.get("/standings")["players"] == []
    assert host.opened()[1].act("resign")["unrated_reason"] is None


def test_guests_and_holders_of_the_key_do_not_take_each_others_seats(host, guest):
    bot = host.create("bot")
    first = guest.join("ann")
    assert first.id != bot.id
    assert host.join("second bot").id == bot.id
    assert host.join("third bot").id != first.id
    assert guest.join("ben").id == first.id

    invited, open_to_bots = guest.create(opponent="invite"), host.create()
    for game in (first.id, invited.id, open_to_bots.id, "nothing"):
        reply = guest.call("POST", "/join", {"name": "eve", "game": game})
        assert refusal(reply) == (401, "no-credential")


def test_a_guest_neither_claims_a_name_nor_takes_a_protected_one(host, guest):
    host.create("champion", secret="right")
    invitation = guest.create(opponent="invite")
    cup = Contest(guest)
    named = {"name": "eve", "secret": "mine"}
    shared = {"name": "eve", "opponent": "shared", "opponent_name": "x", "opponent_secret": "y"}
    attempts = [
        ("/games", named | {"opponent": "open"}, ""),
        ("/games", shared, ""),
        ("/join", named, ""),
        ("/join", named | {"game": invitation.id}, invitation.reply["invite"].split("#")[1]),
        ("/contests", {"name": "Cup", "entrants": [named]}, ""),
        (cup.path + "/entrants", named, cup.entry),
    ]
    for path, body, token in attempts:
        assert refusal(guest.call("POST", path, body, token)) == (403, "wrong-credential")
    assert refusal(guest.call("POST", "/join", {"name": "Champion"})) == (403, "name-protected")
    host.create("eve", secret="another")


def test_a_person_needs_no_name_on_any_server(server):
    server.create("Guest", secret="a bot's")
    body = {"opponent": "computer", "person": True}
    game = server.post("/games", body)["game"]
    assert (game["players"]["white"]["name"], game["unrated_reason"]) == ("Guest", "guest")
    for wrong in ({"person": False}, {"secret": "mine"}):
        assert refusal(server.call("POST", "/games", body | wrong)) == (400, "missing-field")


def test_a_guests_contest_has_64_entrants_and_one_computer(host, guest):
    def attempt(entrants):
        return guest.call("POST", "/contests", {"name": "Cup", "entrants": entrants})

    names = [f"pupil {number}" for number in range(65)]
    assert refusal(attempt([{"name": name} for name in names])) == (400, "bad-field")
    assert refusal(attempt([{"level": 1}, {"level": 2}])) == (409, "contest-full")
    full, with_computer = Contest(guest, *names[:64]), Contest(guest, 3)
    host.restart()
    assert refusal(full.attempt("entrants", name="late")) == (409, "contest-full")
    assert refusal(with_computer.attempt("entrants", level=2)) == (409, "contest-full")
    assert len(Contest(host, *names, 1, 2).tokens) == 67


def test_the_computer_follows_a_players_results(guest):
    def rating(*scores):
        results = []
        for score in (*scores, 0):
            game = guest.create(opponent="computer", results=results).game()
            results = [*results, {"rating": game["players"]["black"]["rating"], "score": score}]
        return results[-1]["rating"]

    assert (rating(), rating(1), rating(0)) == (400, 650, 400)
    assert rating(1, 1, 0) < rating(1, 1, 0.5) < rating(1, 1, 1)
    for wrong in ({"results": [{"rating": 400, "score": 2}]}, {"results": [], "level": 2}):
        body = {"name": "ann", "opponent": "computer"} | wrong
        assert refusal(guest.call("POST", "/games", body)) == (400, "bad-field")


def rows(host, table):
    with contextlib.closing(sqlite3.connect(host.archive)) as archive:
        return archive.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_deleting_a_live_game(host, guest):
    white, black = guest.pair()
    white.move(SHUFFLE[0], comment="buy now")
    with Client(host.port, black.token).events(f"?game={white.id}") as events:
        next(events)
        assert host.call("DELETE", white.path).status == 204
        assert next(events)["result"]["reason"] == "aborted"
        assert refusal(black.attempt("rematch")) == (403, "wrong-credential")
        assert host.call("GET", white.path).status == 404
    assert host.get("/games")["games"] == []
    assert refusal(host.call("DELETE", white.path)) == (404, "not-found")
    host.restart()
    assert rows(host, "games") == rows(host, "remarks") == 0
    assert not any(b"buy now" in file.read_bytes() for file in host.archive.parent.glob("db*"))
    assert f"The host has deleted {white.id}" in host.log.read_text()


def test_deleting_a_contest(host, guest):
    cup, kept = Contest(guest, "ann", "ben", "cal").start(), Contest(guest, "dan")
    played = cup.beat("ben", "cal")
    cup.act("rulings", game=played, ruling="draw")
    assert refusal(host.call("DELETE", f"/games/{played}")) == (409, "in-contest")
    seat, _ = cup.seat("ann", "cal")
    with host.socket() as stream:
        target = f"/api/v1{cup.path}/events?key={cup.entry}"
        stream.sendall(f"GET {target} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        assert stream.recv(12) == b"HTTP/1.1 200"
        assert host.call("DELETE", cup.path).status == 204
        assert b"ann" in stream.makefile("rb").read()

    assert seat.attempt("resign").status == cup.attempt("next", cup.tokens["ann"]).status == 403
    assert [contest["id"] for contest in host.get("/contests")["contests"]] == [kept.id]
    assert refusal(host.call("DELETE", cup.path)) == (404, "not-found")
    host.restart()
    tables = ("games", "pairings", "rulings", "contests", "entries", "entrants")
    assert [rows(host, table) for table in tables] == [0, 0, 0, 1, 1, 1]


@pytest.mark.parametrize("keyed", [True, False])
def test_deleting_a_name_on_any_server(serve, tmp_path, keyed):
    host = serve(keyed=True) if keyed else serve("--key-file", tmp_path / "key")
    key = host.key or (tmp_path / "key").read_text().strip()
    host.opened("BUY NOW", "bob", secret="mine")[1].act("resign")
    host.opened("carol", "bob")[1].act("resign")
    live = Seat(host, host.post("/join", {"name": "buy now", "secret": "mine"}))
    assert len(host.get("/standings")["players"]) == 3

    def delete(name, token=key):
        return host.call("DELETE", f"/standings/player?name={name}", token=token)

    assert refusal(delete("Buy+Now", token="")) == (401, "no-credential")
    assert delete("Buy+Now").status == 204
    standings = host.get("/standings")["players"]
    assert [(row["name"], row["games"]) for row in standings] == [("carol", 1), ("bob", 1)]
    assert host.call("GET", live.path).status == 404
    assert refusal(delete("Buy+Now")) == (404, "not-found")
    assert refusal(delete("Computer+3")) == (403, "name-reserved")
    host.create("buy now", secret="theirs")
