from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from api.contests.contest import Contest
from api.harness import PATHS, eventually, refusal


@pytest.fixture
def keyed(serve):
    return serve(keyed=True)


def opened_by(contest, game, token):
    """Bodies and queries are faulty, so a request that gets in is a 400 and does nothing."""
    opened = set()
    for path, operations in PATHS.items():
        target = path.replace("{id}", contest.id if path.startswith("/contests") else game)
        for method in operations:
            tail, body = ("", b"[]") if method == "post" else ("?nothing=1", None)
            if contest.server.call(method.upper(), target + tail, body, token).status != 403:
                opened.add(f"{method} {path}".replace("/contests/{id}", "~"))
    return opened


def test_what_each_token_opens(keyed):
    contest, other = Contest(keyed, "a", "b").start(), Contest(keyed, "a")
    seat, _ = contest.seat("a", "b")
    anybody = opened_by(contest, seat.id, keyed.create().token)
    for token in (other.organiser, other.entry, other.tokens["a"]):
        assert opened_by(contest, seat.id, token) == anybody

    def extra(token):
        opened = opened_by(contest, seat.id, token) - anybody
        watching = {"get ~", "get ~/record", "get ~/events", "get ~/me", "get /games/{id}"}
        assert watching <= opened and "get /games/{id}/seat" not in opened
        return {route for route in opened - watching if not route.startswith("get /games/")}

    assert extra(contest.tokens["a"]) == {"post ~/next", "post ~/withdrawals", "get ~/qr"}
    assert extra(contest.entry) == {"post ~/entrants", "get ~/qr"}
    acts = "entrants start stop rulings withdrawals tokens".split()
    assert extra(contest.organiser) == {"get ~/qr"} | {f"post ~/{act}" for act in acts}
    assert keyed.call("POST", "/join", {"name": "x"}, contest.tokens["a"]).status == 403
    assert keyed.call("GET", keyed.create().path, token=contest.organiser).status == 403
    assert contest.attempt("withdrawals", contest.tokens["a"], name="b").status == 403
    assert other.attempt("entrants", other.entry, level=8).status == 403
    assert contest.attempt("stop", keyed.key).status == 403


def test_the_open_listener_needs_the_organiser_too(server):
    contest = Contest(server, "a", "b")
    assert server.call("POST", f"{contest.path}/start").status == 401
    assert server.get(f"{contest.path}/me")["entry_link"] is None


def test_no_token_is_stored_or_shown(keyed):
    contest = Contest(keyed, "a", "b").start()
    seat, _ = contest.seat("a", "b")
    shown = keyed.fetch("GET", f"/api/v1{contest.path}?key={contest.entry}").text
    keyed.stop()
    for token in (contest.organiser, contest.entry, seat.token, *contest.tokens.values()):
        assert token not in shown and token.encode() not in keyed.archive.read_bytes()


def test_the_entry_link_is_shown_while_entries_are_open(keyed):
    contest = Contest(keyed, "a", "b")
    link = f"http://localhost/contest/{contest.id}#{contest.entry}"
    assert len(contest.entry) == 16 and set(contest.entry) <= set("0123456789abcdef")
    assert contest.get("/me")["entry_link"] == link == contest.made["entry_link"]
    assert contest.get("/me", contest.entry)["entry_link"] == link
    assert contest.get("/me", contest.tokens["a"])["entry_token"] is None
    assert contest.get("/qr") == contest.get("/qr", contest.entry) != Contest(keyed).get("/qr")
    entry_code = contest.get("/qr")
    assert contest.start().get("/me")["entry_link"] is None
    assert len({entry_code, *(contest.get("/qr", token) for token in contest.tokens.values())}) == 3


def test_entering_twice(keyed):
    contest, token = Contest(keyed, "b"), "t" * 30
    first = contest.act("entrants", contest.entry, name="Ani", token=token)
    assert refusal(contest.attempt("entrants", contest.entry, name="ANI")) == (409, "name-taken")
    contest.start()
    assert contest.act("entrants", contest.entry, name="ani", token=token) == first
    for name, used in (("b", token), ("c", token), ("c", contest.organiser)):
        assert refusal(contest.attempt("entrants", name=name, token=used)) == (409, "token-in-use")


def test_a_lost_token_is_issued_anew(keyed):
    contest = Contest(keyed, "a", "b", "c").start()
    old, _ = contest.seat("a", "b")
    contest.tokens["a"] = contest.act("tokens", name="a")["token"]
    assert old.attempt("resign").status == 403
    keyed.restart()
    (new,) = contest.seat("a")
    assert new.id == old.id and new.act("resign")["status"] == "over"

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(contest.ask, "c")
        eventually(lambda: contest.column("connected")["c"])
        contest.act("tokens", name="c")
        assert waiting.result().status == 403


def test_a_lost_organiser_link_is_issued_anew_on_the_host(keyed):
    contest = Contest(keyed)
    for proxied in ({"X-Forwarded-For": "::1"}, {"Host": "localhost"}):
        reply = keyed.call("POST", f"{contest.path}/organiser", headers=proxied)
        assert refusal(reply) == (403, "not-on-host")
    old, contest.organiser = (
        contest.organiser,
        contest.act("organiser", keyed.key)["organiser_token"],
    )
    keyed.restart()
    assert contest.attempt("stop", old).status == 403
    contest.act("entrants", contest.entry, name="by the old link")
    contest.act("entrants", contest.get("/me")["entry_token"], name="by the new link")


def test_nobody_takes_a_contest_over_on_an_open_listener(server, environment):
    contest = Contest(server, "a")
    for bearer in ("", contest.entry, contest.tokens["a"], contest.organiser):
        reply = server.call("POST", f"{contest.path}/organiser", token=bearer)
        assert reply.status == (403 if bearer else 401)
        assert "access key" in reply.json["message"]
    key = Path(environment["HOME"]) / ".local/share/surakarta/access.key"
    assert contest.act("organiser", key.read_text().strip())["organiser_token"]


def test_a_protected_name_enters_only_with_its_secret(server):
    server.create("Sari", secret="sesame")
    contest = Contest(server)
    for bearer in (contest.entry, contest.organiser):
        for secret in (None, "guess"):
            reply = contest.attempt("entrants", bearer, name="sari", secret=secret)
            assert refusal(reply) == (403, "name-protected")
    listed = {"name": "Cup", "entrants": [{"name": "Sari"}]}
    assert refusal(server.call("POST", "/contests", listed)) == (403, "name-protected")

    listed["entrants"][0]["secret"] = "sesame"
    server.post("/contests", listed)
    contest.act("entrants", contest.entry, name="Sari", secret="sesame")
    contest.act("entrants", contest.entry, name="Budi", secret="claims nothing")
    server.create("Budi")
