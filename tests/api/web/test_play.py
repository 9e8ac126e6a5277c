"""Playing and watching at /play/{id}."""

import pytest
from selenium.webdriver.common.keys import Keys

from api.web.games import MIDDLE, invitation, join, link, middle_game, pieces_of

# Time passes 40 ms a frame, however slow the machine. The last piece drawn is the one in motion.
TRACE = """
window.trace = [];
let now = 0, last = null;
const request = requestAnimationFrame, draw = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (image, x, y) {
  const box = this.canvas.getBoundingClientRect();
  last = {x: box.x + x + image.width / 2, y: box.y + y + image.height / 2};
  draw.call(this, image, x, y);
};
window.requestAnimationFrame = (paint) => request(() => { paint(now += 40); trace.push(last); });
"""


def test_click_drag_keyboard_and_typing_each_make_a_move(server, visit):
    white, black = server.pair()
    page = visit(link(white))
    moves = []

    def answer(own, reply):
        assert black.game("?wait=turn")["moves"] == [*moves, own]
        moves.extend([own, reply])
        black.move(reply)
        page.see_moves(moves)

    page.click("b2")
    assert page.label("b2") == "b2, white piece, selected"
    assert page.label("a3") == "a3, empty, step here"
    page.click("a3")
    answer("b2-a3", "c5-b4")
    page.drag("c2", "b3")
    answer("c2-b3", "d5-c4")
    page.run("arguments[0].focus()", page.point("e2"))
    page.keys(Keys.ENTER, Keys.ESCAPE, Keys.RIGHT, Keys.SPACE, Keys.UP, Keys.LEFT, Keys.ENTER)
    answer("f2-e3", "f5-e4")
    page.fill("move", "E3 f4\n")
    answer("e3-f4", "d6xf4")
    assert page.pieces() == pieces_of(white.game()["position"])
    page.see("11 pieces", ".player.white")


def test_refusals_have_reasons_and_a_capture_runs_round_its_loop(server, visit):
    white, _ = middle_game(server)
    page = visit(link(white))
    for points, reason in [
        (["c4"], "The piece on c4 belongs to the other side."),
        (["d2", "e5"], "the route to e5 is blocked by the piece on e2."),
        (["d4"], "d4 is too far."),
        (["e2"], "e2 can capture e4."),
    ]:
        page.click(*points)
        page.see(reason, ".status")
    assert white.game()["moves"] == MIDDLE
    assert page.label("e4") == "e4, black piece, capture here"

    page.run(TRACE)
    page.click("e4")
    corner, cell = page.centre("f1"), page.centre("f1")["x"] - page.centre("e1")["x"]
    page.wait(lambda: page.run("return trace.length") > 20, "motion")
    offsets = [(at["x"] - corner["x"], at["y"] - corner["y"]) for at in page.run("return trace")]
    radii = [abs(complex(x, y)) / cell for x, y in offsets if max(x, y) > 2]
    assert len(radii) > 5 and all(abs(radius - 1) < 0.05 for radius in radii)
    page.see_moves([*MIDDLE, "e2xe4"])
    page.click("a1")
    page.see("It is not your turn.")


def test_a_reload_a_restart_and_a_sleep_lose_nothing(serve, visit):
    server = serve(keyed=True)
    host = server.create("Budi", "invite", side="black")
    page = join(visit(invitation(host)), "Sari")
    page.click("b2", "a3")
    host.game("?wait=turn")
    host.move("c5-b4")

    page.reload()
    page.see_moves(MIDDLE[:2])
    page.see("Your turn")
    assert not page.all("dialog[open]")

    server.kill()
    page.see("Reconnecting…")
    page.fill("move", "c2b3\n")
    page.see("Sending your move…")
    server.start()
    assert host.game("?wait=turn")["moves"] == MIDDLE[:3]
    page.lose_sight_of("Reconnecting…")

    network = {"latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
    page.command("Network.enable")
    page.command("Network.emulateNetworkConditions", offline=True, **network)
    page.see("Reconnecting…")
    page.command("Page.setWebLifecycleState", state="frozen")
    host.move("d5-c4")
    page.command("Network.emulateNetworkConditions", offline=False, **network)
    page.command("Page.setWebLifecycleState", state="active")
    page.see_moves(MIDDLE[:4])
    page.lose_sight_of("Reconnecting…")
    assert page.pieces() == pieces_of(host.game()["position"])


def test_counts_resigning_and_a_rematch_need_consent(server, visit):
    white, black = server.opened("Sari", "Budi")
    page = visit(link(white))
    page.press("End Game…")
    page.press("Offer a Count")
    page.see("You offered a count.")
    black.act("count", accept=False)
    page.see("The count was declined.")
    black.act("count")
    page.see("Budi offers a count")
    page.press("Decline")
    page.press("End Game…")
    page.press("Cancel")
    assert black.game()["status"] == "playing"
    page.press("End Game…")
    page.press("Resign")
    page.see("Budi wins")
    page.see("White resigned.")

    page.press("Rematch")
    page.see("You asked for a rematch.")
    rematch = black.act("rematch")
    page.see("Budi to move")
    assert f"/play/{rematch['game']['id']}#" in page.driver.current_url
    assert page.centre("a1")["y"] < page.centre("a6")["y"]

    page.open(link(white)).see("Budi to move")
    server.post(f"/games/{rematch['game']['id']}/count", token=rematch["token"])
    page.press("Accept…")
    page.press("Accept")
    page.see("Both sides agreed to count the pieces.")


def test_a_clock_runs_down_to_the_result(server, visit):
    white, black = server.pair(clock={"initial_ms": 2000})
    page = visit(link(black))
    assert page.texts(".clock") == ["0:02", "0:02"]
    white.move("b2-a3")
    black.move("c5-b4")
    page.see("White ran out of time.")
    page.see("You win")
    assert page.texts(".clock") == ["0:00", "0:02"]


def test_the_watch_key_makes_a_spectator_and_no_key_nothing(serve, visit):
    server = serve(keyed=True)
    white, _ = middle_game(server, "Sari", "Budi")
    address = f"{server.url}/play/{white.id}"
    page = visit(f"{address}#{server.get('/')['watch_key']}")
    page.click("e2", "e4")
    page.see("You are watching this game.")
    assert page.texts(".panel .buttons button") == []

    page.press("Starting Position")
    page.see("Looking back")
    page.keys(Keys.RIGHT)
    page.see("White: b2 to a3.")
    white.move("e2xe4")
    page.see_moves([*MIDDLE, "e2xe4"])
    assert len(page.pieces()) == 24
    page.keys(Keys.END)
    page.see("Budi to move")
    assert page.pieces() == pieces_of(white.game()["position"])

    for wrong in (address, f"{address}?lang=en#{white.token[:-1]}"):
        page.open(wrong).see("The link is incomplete or out of date")
        assert "Sari" not in page.text()


def test_a_refused_name_can_be_put_right(server, visit):
    server.create("Sari", "computer", secret="melati")
    host = server.create("Budi", "invite")
    page = visit(invitation(host))
    page.see("Budi invites you to a game of Surakarta.")
    page.fill("name", "x" * 33 + "\n")
    page.see("1 to 32 characters")
    page.fill("name", "Sari\n")
    page.see("That name is protected.")
    page.fill("name-secret", "melati\n")
    page.see("Budi to move")
    assert host.game()["players"]["black"]["name"] == "Sari"


def test_quick_presses_all_count_and_no_move_is_typed_into_the_past(server, visit):
    white, _ = middle_game(server)
    page = visit(link(white))
    page.block("*/positions")
    page.keys(Keys.LEFT * 3)
    page.block()
    page.see("White: b1 to b2.")
    page.fill("move", "e2e4\n")
    page.see("Go to the latest move before you play.")
    assert white.game()["moves"] == MIDDLE


def test_a_watch_token_shows_its_game_and_leads_home(serve, visit):
    server = serve(keyed=True)
    white, black = middle_game(server, "Sari", "Budi")
    page = visit(f"{server.url}/play/{white.id}#{white.reply['watch_token']}")
    page.click("e2", "e4")
    page.see("You are watching this game.")
    assert page.find("h1 a").get_dom_attribute("href") == "/"
    page.press("How to Play")
    page.find(".rulebook figure")
    page.press("Dismiss")

    white.act("resign")
    for seat in (white, black):
        seat.act("rematch")
    page.reload()
    page.press("Save the Game")
    assert b'[White "Sari"]' in page.download(f"{white.id}.surakarta")
    assert "Watch the Rematch" not in page.text()
    page.press("Review")
    page.find(".figures table")


def test_a_deadline_is_shown_before_it_matters(server, visit):
    host = server.create("Sari", "invite")
    page = visit(invitation(host))
    page.see("There is no clock, but each move has a day at most.")
    page.see("The invitation ends in 24 hours.")
    join(page, "Budi").see("With no move in 24 hours, the game ends with no result.")
    host.move("b2-a3")
    page.see("Your turn")
    page.click("c5", "b4")
    page.see("Sari must move within 24 hours, or lose this game.")
    host.move("c2-b3")
    page.see("Move within 24 hours, or you lose this game.")

    white, _ = server.pair(start_within_ms=100000)
    page.open(link(white)).see("Move within 1:")


@pytest.mark.parametrize(
    "opponent, sentence",
    [("open", "White made no move for a day."), ("computer", "No move was made for 30 days.")],
)
def test_a_game_that_was_left_says_why_it_ended(server, visit, module, opponent, sentence):
    white = server.create("Sari", opponent, person=True, level=1)
    black = opponent == "open" and server.join("Budi")
    white.move("b2-a3")
    if black:
        black.move("c5-b4")
    white.game("?wait=turn")
    result = {"winner": "black", "reason": "abandoned"} if black else {"reason": "aborted"}
    page = visit(link(white))
    script = module("common/wording.js") + "return module.endingSentence(...arguments)"
    game = white.game()
    assert page.run(script, game | {"ended": game["started"] + 31 * 86400}, result) == sentence
    assert "30 days" not in page.run(script, game | {"ended": game["started"]}, result)
