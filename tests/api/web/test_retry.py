"""The pages' retry policy: dead connections, bad replies, and nothing done twice."""

import pytest

from api.caddy import caddy
from api.contests.contest import Contest
from api.outage import Line
from api.web.games import custom_game, finished_game, link
from e2e.guests import free_port

# A request whose address has a key of `faults` reaches the server, and gets the next bad reply.
PROXY = """window.faults = %s;
window.sent = [];
const send = fetch;
const html = {"Content-Type": "text/html"};
const REPLIES = {
  empty: () => new Response(""),
  portal: () => new Response("<h1>Sign in</h1>", {headers: html}),
  missing: () => new Response("<h1>Not Found</h1>", {status: 404, headers: html}),
  gateway: () => new Response('{"message": "Bad Gateway"}', {status: 502}),
  later: () => new Response("", {status: 429, headers: {"Retry-After": "2"}}),
  limit: () => new Response('{"code": "too-many-requests", "message": "Too many games."}',
    {status: 429, headers: {"Content-Type": "application/problem+json", "Retry-After": "1"}}),
  held: () => new Promise((_, fail) => (window.drop = fail)),
};
window.fetch = async (url, options) => {
  const fault = Object.entries(faults).find(([part]) => url.includes(part))?.[1].shift();
  sent.push({url, time: performance.now()});
  const reply = await send(url, options);
  return fault ? REPLIES[fault]() : reply;
};"""
# Chromium would close a dead HTTP/2 connection by itself, after 20 s.
NOTE_POOLS = """const real = fetch;
window.fetch = (url, options) => real(url, options).then((reply) => {
  if (url.endsWith("/moves")) window.pool = options.credentials;
  return reply;
});"""


def times_of(page, part):
    return [each["time"] for each in page.run("return sent") if part in each["url"]]


@pytest.mark.parametrize(
    "replies", [["empty"] * 5, ["gateway", "missing", "missing", "gateway", "portal"]]
)
def test_one_bad_reply_to_each_request_is_survived(server, visit, replies):
    white, black = server.pair()
    parts = ["messages", "/seat", "/events", "/moves", "/record"]
    faults = {part: [reply] for part, reply in zip(parts, replies)}
    page = visit(link(white), language="id", script=PROXY % faults)
    page.press("Simpan Permainan")
    page.click("b2", "a3")
    assert black.game("?wait=turn")["moves"] == ["b2-a3"]
    black.move("c5-b4")
    page.see_moves(["b2-a3", "c5-b4"])
    assert page.download(f"{white.id}.surakarta").startswith(b"[")
    page.wait(lambda: len(times_of(page, "/events")) == 2 and not page.text(".banner"), "stream")


def test_retry_after_is_obeyed_and_old_standings_give_way(server, visit):
    finished_game(server, "Sari", "Budi")
    finished_game(server, "Rina", "Agus", rules={"size": 8})
    page = visit(server.url, script=PROXY % {"/standings?size=8": ["later"]})
    page.see("Sari", ".standings")
    page.choose(".filters [aria-label=Board]", "8×8")
    page.lose_sight_of("Sari")
    page.see("Rina", ".standings")
    first, *_, last = times_of(page, "/standings?size=8")
    assert last - first >= 1990


def test_play_goes_on_when_an_http2_connection_dies(serve, visit, tmp_path):
    line = Line(port := free_port())
    url = f"https://127.0.0.1:{line.port}"
    server = serve("--public-url", url, keyed=True)
    with line, caddy(tmp_path, port, server.port, http2=True):
        white, black = server.pair()
        page = visit(link(white).replace(server.url, url), script=NOTE_POOLS)
        line.cut()
        page.click("b2", "a3")
        page.see("Reconnecting…")
        line.restore()
        assert black.game("?wait=turn")["moves"] == ["b2-a3"]
        black.move("c5-b4")
        page.see_moves(["b2-a3", "c5-b4"])
        assert page.run("return pool") == "omit"


def test_a_wait_for_a_contests_game_outlives_its_connection(server, visit):
    contest = Contest(server, "Sari", "Budi", games_per_pair=1)
    with Line(server.port) as line:
        address = contest.link(contest.tokens["Sari"]).replace(f":{server.port}", f":{line.port}")
        page = visit(address)
        page.press("Play Here Myself")
        page.wait(lambda: contest.column("state")["Sari"] == "waiting", "presence")
        line.cut()
        line.restore()
        contest.start().seat("Budi")
        page.find(".board")


def test_a_lost_reply_to_start_makes_one_game(server, visit):
    page = visit(server.url, script=PROXY % {"/games": []})
    custom_game(page, "The computer")
    page.run("faults['/games'].push('empty')")
    page.press("Start")
    page.see("Your turn")
    assert len(server.get("/games")["games"]) == 1


def test_a_new_contest_is_not_sent_twice(server, visit):
    page = visit(server.url, script=PROXY % {})
    page.press("New Contest")
    page.run("faults['/contests'] = ['gateway', 'gateway']")
    page.fill("contest", "Kelas 3B\n")
    page.see("No answer came. Check whether it worked")
    assert len(server.get("/contests")["contests"]) == 1


def test_an_offer_whose_reply_is_lost_is_not_renewed(server, visit):
    white, black = server.opened()
    page = visit(link(white), script=PROXY % {"/count": ["held"], "/resign": ["empty"]})
    page.press("End Game…")
    page.press("Offer a Count")
    page.see("You offered a count.")
    black.act("count", accept=False)
    page.run("drop()")
    page.press("End Game…")
    page.press("Resign")
    page.wait(lambda: len(times_of(page, "/resign")) == 2, "repeat")
    page.button("Rematch")
    assert len(times_of(page, "/count")) == 1 and page.text(".toast") == ""
