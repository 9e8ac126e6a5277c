"""The review in a finished game's replay."""

import pytest
from selenium.webdriver.common.keys import Keys

from api.test_reviews import lost_game
from api.web.games import MIDDLE, link, pieces_of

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
# Records the coordinates that are drawn, by the board's width.
LETTERING = """window.letters = {};
    const draw = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      letters[this.canvas.width] = (letters[this.canvas.width] ?? "") + text;
      draw.call(this, text, x, y);
    }"""
MAIN = ".prompt .suggested:not([aria-disabled=true])"


def test_a_review_opens_on_its_story_and_draws_each_reason(server, visit):
    white = lost_game(server)
    page = visit(link(white), size=(360, 740), script=STILL_WORKING)
    page.press("Review")
    page.see("Reviewing the game…")
    page.wait(lambda: page.find(".status progress").get_property("value") == 0.5, "progress")
    page.press("Cancel")
    page.see("White resigned.")
    assert page.run("return hungUp")

    page.run("window.isWorking = false")
    page.press("Review")
    review = white.game("/review?side=white")
    [move] = [review["moves"][index] for index in review["key_moments"]["white"]]
    reason = move["reason"]
    page.see(f"How the game went\n\n{review['story']}", ".status")
    page.press("Next")
    page.see("Moment 1 of 1 · ", ".status")
    page.see(reason["text"], ".status")
    assert page.pieces() == pieces_of(reason["sketch"]["position"])
    page.wait(lambda: page.run(RED_PIXELS) > 300, "route")
    assert page.texts(".figures td")[:3] == ["Accuracy", "–", "–"]
    assert page.texts(f".figures td:has(.{move['grade']}) ~ td") == ["1", "0"]
    assert page.overflowing() == [] and page.is_in_view(page.find(".status"))

    page.press("Show Answer")
    page.see(f"{move['best'].replace('x', '×')} was better")
    page.see(reason["advice"])
    page.press("Play the Moves")
    page.wait(lambda: page.pieces() == pieces_of(reason["positions"][-1]["position"]), "line")
    page.see("Variation", ".status")
    page.find(".board.variation")

    page.button("Show Answer")
    assert "Engine’s view" not in page.text() and page.all(".figures [stroke=none]")
    page.tap(".figures input")
    white_view = round(100 * move["chance"])
    page.see(f"White to Black: {white_view}–{100 - white_view}", ".status")
    assert not page.all(".figures [stroke=none]")
    page.press("Close Review")
    page.see("White resigned.")
    page.press("Save the Game")
    assert reason["text"] not in page.download(f"{white.id}.surakarta").decode()


@pytest.mark.parametrize("language", ["en", "id"])
def test_on_a_phone_the_main_button_leads_from_a_loss_to_a_rematch(server, visit, language):
    white = lost_game(server, MIDDLE)
    moments = white.game("/review?side=white")["key_moments"]["white"]
    assert len(moments) > 1
    page = visit(link(white), size=(360, 640), language=language, script=LETTERING)
    page.tap(MAIN)
    page.find(".figures table")
    cards = []
    for _ in range(len(moments) + 2):
        page.wait(lambda: page.text(".status") not in cards, "next card")
        cards.append(page.text(".status"))
        board, status = page.find(".board"), page.find(".status")
        assert page.is_in_view(page.find(MAIN)) and page.is_in_view(board)
        assert page.run("return scrollY") == 0 and page.overflowing() == []
        assert status.get_property("scrollHeight") == status.get_property("clientHeight")
        letters = page.run("return letters[document.querySelector('.board canvas').width]")
        assert set(letters) == set("abcdef123456")
        assert white.game()["rematch_offer"] is None
        page.tap(MAIN)
    assert cards[-1].startswith("What next" if language == "en" else "Saran untuk lain kali")
    page.wait(lambda: white.game()["rematch_offer"] == "white", "request for a rematch")


def test_the_keyboard_alone_goes_through_a_review_and_leaves_it(server, visit):
    page = visit(link(lost_game(server)))
    page.run("arguments[0].focus()", page.button("Review"))
    for label, text in [("Review", "How the game"), ("Next", "Moment 1"), ("Next", "What next")]:
        page.button(label)
        assert page.focused() == label
        page.keys(Keys.ENTER)
        page.see(text, ".status")
    page.keys(Keys.LEFT)
    page.see("Moment 1", ".status")
    page.keys(Keys.ESCAPE)
    page.see("White resigned.", ".status")


def test_a_spectator_follows_either_side_and_ends_at_the_result(server, visit):
    page = visit(f"{server.url}/play/{lost_game(server).id}")
    page.press("Review")
    page.press("Black")
    page.see("What next")
    page.press("White")
    page.see("Moment 1 of 1")
    page.press("Next")
    page.see("What next")
    page.tap(MAIN)
    page.see("White resigned.", ".status")


def test_a_request_for_a_rematch_leaves_the_review_open(server, visit):
    white, black = server.opened("Sari", "Budi")
    white.act("resign")
    page = visit(link(white))
    page.press("Review")
    page.button("Next")
    black.act("rematch")
    page.see("Budi asks for a rematch.")
    page.press("Close Review")
    page.button("Accept")


def test_a_loss_with_no_error_leads_to_the_engines_choice(server, visit):
    page = visit(link(lost_game(server, ["b2-c3", "e5-d4", "a1-b2", "f6-e5"])))
    page.press("Review")
    page.see("the engine likes your move 2 least", ".status")
    page.press("Next")
    page.see("The engine’s view", ".status h2")
    page.see("Move 2: a1-b2", ".details")
