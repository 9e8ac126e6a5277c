"""What the pages show while the server is slow or away, and what they ask of it."""

import signal

from api.contests.contest import Contest
from api.outage import Line
from api.web.browser import SITE
from api.web.games import finished_game, link

# Notes the streams that a page opens, with the id from which each resumes.
NOTE_STREAMS = """window.streams = [];
const send = fetch;
window.fetch = (url, options) => {
  if (url.includes("/events")) streams.push({...options, headers: new Headers(options.headers)});
  return send(url, options);
};"""
OPEN_STREAMS = "return streams.filter(({signal}) => !signal.aborted).length"
SET_HIDDEN = """Object.defineProperty(document, "hidden",
  {value: arguments[0], configurable: true});
document.dispatchEvent(new Event("visibilitychange"))"""
# As when each page has a window of its own.
ALWAYS_IN_VIEW = 'Object.defineProperty(document, "hidden", {value: false, configurable: true});'


def test_seven_live_games_all_in_view_still_play(server, visit):
    games = [server.pair(f"white {number}", f"black {number}") for number in range(7)]
    pages = [visit(link(white), script=ALWAYS_IN_VIEW) for white, _ in games]
    for index in (6, 0):
        page, (_, black) = pages[index], games[index]
        page.fill("move", "b2a3\n")
        assert black.game("?wait=turn")["moves"] == ["b2-a3"]
        black.move("c5-b4")
        page.see_moves(["b2-a3", "c5-b4"])


def test_dashboards_and_projectors_all_in_view_leave_room_for_moves(serve, visit):
    server = serve("--public-url", f"http://{SITE}", keyed=True)
    contest = Contest(server, "Sari", "Budi", games_per_pair=1).start()
    white, black = sorted(contest.seat("Sari", "Budi"), key=lambda seat: seat.side == "black")

    def show(url):
        return visit(url.replace("127.0.0.1", SITE), script=ALWAYS_IN_VIEW + NOTE_STREAMS)

    board = show(link(white))
    assert board.run("return isSecureContext") is False
    screens = [f"{server.url}/#{server.key}", contest.link(contest.entry + ",projector")] * 3
    pages = [show(url) for url in screens]
    board.wait(lambda: [page.run(OPEN_STREAMS) for page in pages] == [0] * 3 + [1] * 3, "turns")

    board.fill("move", "b2a3\n")
    assert black.game("?wait=turn")["moves"] == ["b2-a3"]
    dashboard, projector = pages[:2]
    for page in (dashboard, projector):
        page.find(".thumbnail .to-move:first-of-type")
    black.move("c5-b4")
    black.act("resign")
    dashboard.see("Sari", ".recent")
    dashboard.see("Nobody is playing")
    projector.see("Winner")


def test_only_a_live_game_in_view_holds_a_connection(server, visit):
    white, black = server.opened("Sari", "Budi")
    page = visit(link(black), script=NOTE_STREAMS)
    assert page.run(OPEN_STREAMS) == 1
    page.run(SET_HIDDEN, True)
    assert page.run(OPEN_STREAMS) == 0
    white.move(white.game()["legal"][0])
    page.wait(lambda: page.driver.title.startswith("Your turn"), "turn in the title")
    page.run(SET_HIDDEN, False)
    assert page.run(OPEN_STREAMS) == 1
    white.act("resign")
    page.see("You win")
    assert page.run(OPEN_STREAMS) == 0


def test_the_dashboard_resumes_its_stream(server, visit):
    server.pair("Dewi", "Joko")
    page = visit(server.url, script=NOTE_STREAMS)
    page.see("Dewi", ".thumbnail")
    page.run(SET_HIDDEN, True)
    assert page.run(OPEN_STREAMS) == 0
    finished_game(server, "Sari", "Budi")
    page.run(SET_HIDDEN, False)
    page.see("Sari", ".recent")
    first, second = page.run("return streams.map(({headers}) => headers.get('Last-Event-ID'))")
    assert first is None and second
    page.wait(lambda: page.texts(".thumbnail .name") == ["Joko", "Dewi"], "the live game alone")


def test_a_hung_host_stops_the_clocks_and_a_move_is_not_shown_as_played(server, visit):
    white, black = server.opened("Sari", "Budi", clock={"initial_ms": 600000})
    page = visit(link(white))
    server.process.send_signal(signal.SIGSTOP)
    try:
        page.see("The clocks show the time last heard")
        clocks = page.texts(".clock.stale")
        page.fill("move", "F2 f3\n")
        page.see("f2-f3 is not played yet.")
        assert page.all(".board.unsent") and "Your turn" not in page.text()
        page.run("const now = performance.now() + 9000; performance.now = () => now")
        page.driver.execute_async_script(
            "setTimeout(arguments[0], 500)"
        )  # Two ticks change nothing
        assert len(clocks) == 2 and page.texts(".clock") == clocks
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert black.game("?wait=turn")["moves"][-1] == "f2-f3"
    page.see("Budi to move")
    assert not page.all(".unsent, .stale")


def test_a_host_that_stays_away_is_not_reconnecting_for_ever(server, visit):
    white, _ = server.pair()
    page = visit(link(white))
    page.run("const set = setTimeout; window.setTimeout = (run, ms) => set(run, ms / 20)")
    server.kill()
    page.see("You are offline, or the host is away.")


def test_a_page_whose_files_fail_says_so_and_loads_again(server, visit):
    white, _ = server.pair()
    page = visit(server.url)
    page.block("*.js")
    page.driver.get(link(white))
    page.see("Loading…")
    page.block()

    cuts = []

    def cut_once(request):
        if b"/play.js" in request and not cuts:
            cuts.append(request)
            line.cut()
            line.restore()

    with Line(server.port, lose=cut_once) as line:
        page.open(link(white).replace(f":{server.port}", f":{line.port}")).see("Your turn")
    assert cuts


def test_a_page_whose_style_fails_loads_again(server, visit):
    page = visit(server.url)
    page.block("*.css")
    page.reload()
    page.block()
    page.wait(lambda: page.run("return getComputedStyle(document.body).margin") == "0px", "style")


def test_a_browser_with_no_dialogs_gets_a_notice_that_it_is_too_old(server, visit):
    page = visit(server.url)
    page.command("Page.addScriptToEvaluateOnNewDocument", source="delete window.HTMLDialogElement")
    page.driver.refresh()
    page.see("iOS 15.4")
    assert "Loading" not in page.text() and not page.all("main")
