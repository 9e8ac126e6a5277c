"""What the board page's panel shows, and when."""

import re
import time

import pytest
from selenium.webdriver.common.keys import Keys

from api.test_reviews import lost_game
from api.web.games import MIDDLE, finished_game, link, middle_game

PICTURE = "return document.querySelector('.board canvas').toDataURL()"


def test_the_moves_and_the_field_appear_when_they_are_wanted(server, visit):
    white, _ = server.pair("Sari", "Budi")
    page = visit(link(white))
    page.see("Your turn")
    field = page.find("input[name=move]")
    assert [b.text for b in page.all(".panel button") if b.is_displayed()] == ["End Game…"]
    assert not page.is_in_view(field) and field.accessible_name == "Type a move"

    page.keys("b2")
    assert page.is_in_view(field)
    page.keys(Keys.ESCAPE)
    assert not page.is_in_view(field)
    page.keys("b2a3\n")
    page.see_moves(["b2-a3"])
    parts = [".player.black", ".prompt", ".moves", ".player.white", ".panel > footer"]
    tops = [page.find(part).rect["y"] for part in parts]
    assert tops == sorted(set(tops))
    page.keys(Keys.LEFT)
    page.see("The starting position.", ".details")


def test_left_steps_back_after_a_click_but_not_with_the_focus_on_the_board(server, visit):
    white, _ = middle_game(server)
    page = visit(link(white))
    page.click("e2")
    page.keys(Keys.ESCAPE)
    assert "selected" not in page.label("e2")
    page.keys(Keys.LEFT)
    page.see("White: e1 to d2.", ".details")
    page.run("arguments[0].focus()", page.point("e2"))
    page.keys(Keys.LEFT)
    assert page.driver.switch_to.active_element == page.point("d2")
    assert page.text(".moves [aria-current]") == "e1-d2"


def test_a_right_drag_draws_an_arrow_until_it_is_repeated_or_the_board_is_clicked(server, visit):
    white, _ = server.pair()
    page = visit(link(white))
    page.wait(lambda: page.find(".board canvas").get_property("width") > 1, "board")
    plain = page.run(PICTURE)
    for remove in (lambda: page.drag("b2", "c3", "right"), lambda: page.click("e4")):
        page.drag("b2", "c3", "right")
        page.wait(lambda: page.run(PICTURE) != plain, "arrow")
        remove()
        page.wait(lambda: page.run(PICTURE) == plain, "end of the arrow")
    assert white.game()["moves"] == []


def test_a_result_has_its_main_action_and_its_own_change_of_rating(server, visit):
    first, black = middle_game(server, "Sari", "Budi")
    page = visit(link(first))
    page.see("Your turn")
    black.act("resign")
    page.see("You win!", ".won")
    assert page.texts(".prompt .buttons button") == ["Review", "Rematch"]
    page.see("Your rating")
    time.sleep(1)  # A game's end is known to the second
    second, _ = middle_game(server, "Sari", "Budi")
    second.act("resign")
    won, lost = (each["rating"] for each in server.get("/standings/player?name=Sari")["ratings"])

    page.reload()
    page.see(f"Your rating: 400 → {won} (+{won - 400})")
    page.open(link(second)).see(f"Your rating: {won} → {lost} (−{won - lost})")
    assert page.texts(".prompt .buttons button") == ["Rematch", "Review"]
    assert page.texts(".prompt .suggested") == ["Review"] and not page.all(".won")


def test_a_guest_who_may_not_read_the_standings_is_shown_no_rating(serve, visit):
    white, black = middle_game(serve(keyed=True))
    black.act("resign")
    page = visit(link(white))
    asked = "return performance.getEntries().some(({name}) => name.includes('/standings'))"
    page.wait(lambda: page.run(asked), "request")
    page.button("Rematch")
    assert "rating" not in page.text() and page.text(".toast") + page.text(".banner") == ""


@pytest.mark.parametrize("contrast", ["no-preference", "more"])
@pytest.mark.parametrize("dark", [False, True])
def test_text_has_enough_contrast(server, visit, dark, contrast):
    page = visit(link(finished_game(server, "Sari", "Budi")))
    page.set_theme(dark, contrast)
    page.button("Rematch")
    assert page.faint() == []
    page.open(link(lost_game(server, MIDDLE))).press("Review")
    page.press("Next")
    page.button("Show Answer")
    assert page.faint() == []
    page.open(link(middle_game(server)[0])).press("End Game…")
    page.button("Resign")
    assert page.faint() == []
    page.open(server.url).see("Sari", ".standings")
    assert page.faint() == []


@pytest.mark.parametrize("language", ["en", "id"])
def test_a_date_is_a_day_a_short_month_and_a_year(server, visit, language):
    finished_game(server, "Sari", "Budi")
    page = visit(server.url, language=language)
    page.wait(lambda: re.search(r"\b\d\d? [A-Z][a-z]{2} 20\d\d", page.text(".recent")), "date")
