"""The review in a finished game's replay."""

from api.test_reviews import lost_game
from api.web.games import link, pieces_of

# Answers for the server until the test lets it through.
STILL_WORKING = """const real = fetch;
    window.isWorking = true;
    window.fetch = (url, options) => {
      if (!window.isWorking || !url.includes("/review")) return real(url, options);
      if (url.includes("wait=false")) return Promise.resolve(new Response('{"done": 2}'));
      return new Promise((_, fail) => (options.signal.onabort = () => fail(window.hungUp = true)));
    }"""
RED_PIXELS = """const canvas = document.querySelector(".board canvas");
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, i) => i % 4 === 0 && red === 0xb3 && data[i + 1] === 0x16).length"""


def test_a_review_opens_on_the_first_key_moment_and_draws_its_reason(server, visit):
    white = lost_game(server)
    page = visit(link(white), size=(360, 740), script=STILL_WORKING)
    page.press("Review")
    page.see("Reviewing the game…")
    page.wait(lambda: page.find(".story progress").get_property("value") == 0.5, "progress")
    page.press("Cancel")
    page.see("White resigned.")
    assert page.run("return hungUp")

    page.run("window.isWorking = false")
    page.press("Review")
    review = white.game("/review?side=white")
    moments = [review["moves"][index] for index in review["key_moments"]["white"]]
    page.see(review["story"], ".story")
    page.see(moments[0]["reason"]["text"], ".status")

    move = next(move for move in moments if not move["reason"]["kind"].startswith("missed"))
    reason = move["reason"]
    page.tap(f".moments button:nth-of-type({moments.index(move) + 1})")
    page.see(reason["text"], ".status")
    assert page.pieces() == pieces_of(reason["sketch"]["position"])
    page.wait(lambda: page.run(RED_PIXELS) > 300, "route")
    assert page.texts(".accuracies button") == ["Accuracy –", "Accuracy –"]
    assert page.overflowing() == [] and page.is_in_view(page.find(".status"))

    page.press("Play the Moves")
    page.wait(lambda: page.pieces() == pieces_of(reason["positions"][-1]["position"]), "line")
    page.see("Variation", ".status")
    page.find(".board.variation")
    page.press("Better Move")
    page.see(f"{move['best'].replace('x', '×')} was better")
    page.see(reason["advice"])

    page.press("Move Played")
    assert "Engine’s view" not in page.find(".status").text
    page.tap(".legend input")
    white_view = round(100 * move["chance"])
    page.see(f"White to Black: {white_view}–{100 - white_view}", ".status")
    page.find(".figures .engine")
    page.press("Close Review")
    page.lose_sight_of(review["story"])


def test_a_request_for_a_rematch_leaves_the_review_open(server, visit):
    white, black = server.opened("Sari", "Budi")
    white.act("resign")
    page = visit(link(white))
    page.press("Review")
    page.find(".accuracies button")
    black.act("rematch")
    page.see("Budi asks for a rematch.")
    page.press("Close Review")
    page.button("Accept")


def test_a_loss_with_no_error_opens_on_the_engines_choice(server, visit):
    page = visit(link(lost_game(server, ["b2-c3", "e5-d4", "a1-b2", "f6-e5"])))
    page.press("Review")
    page.see("the engine likes your move 2 least", ".story")
    page.see("2. a1-b2 · The engine’s view", ".status")
