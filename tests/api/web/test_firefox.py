"""The main jobs, in a second browser."""

import shutil

import pytest

from api.web.firefox import firefox
from api.web.games import MIDDLE, invitation, join, pieces_of


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    if not shutil.which("firefox-esr"):
        pytest.skip("needs firefox-esr")
    with firefox(tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


def test_a_friend_joins_plays_through_a_restart_and_asks_for_more(server, page):
    host = server.create("Budi", "invite", side="black")
    join(page.open(invitation(host)), "Sari")
    page.click("b2", "a3")
    host.game("?wait=turn")
    host.move("c5-b4")
    page.see("Your turn")
    page.drag("c2", "b3")
    host.game("?wait=turn")
    host.move("d5-c4")
    page.see_moves(MIDDLE[:4])

    server.kill()
    page.see("Reconnecting…")
    page.find("body").send_keys("f2e3\n")
    server.start()
    assert host.game("?wait=turn")["moves"] == MIDDLE[:5]
    page.reload()
    page.see_moves(MIDDLE[:5])
    assert page.pieces() == pieces_of(host.game()["position"])
    page.wait(lambda: page.run("return document.querySelector('canvas').width > 300"), "picture")

    host.act("count")
    page.press("Accept…")
    page.see("It would be a draw", "dialog[open]")
    page.press("Accept")
    page.see("Both sides agreed")
    page.press("Rematch")
    page.see("You asked for a rematch.")
    host.act("rematch")
    page.see("Budi to move")


def test_two_windows_follow_the_same_stream(server, page):
    white, _ = server.pair("Sari", "Budi")
    page.open(server.url).see("Sari", ".thumbnail")
    with page.second_window():
        page.open(server.url).see("Sari", ".thumbnail")
        white.move("b2-a3")
        page.see("1 move", ".thumbnail")


def test_the_dashboard_starts_follows_and_lists_a_game(server, page):
    page.open(server.url).press("New Game")
    page.fill("name", "Sari")
    page.choose("select[name=level]", "1 · Beginner")
    page.press("Start")
    page.see("Your turn")
    page.click("b2", "a3")
    page.wait(lambda: len(page.moves()) == 2, "answer")

    page.open(server.url).tap(".thumbnail")
    page.press("End Game…")
    page.see("If you resign, you lose. Computer · Beginner wins.")
    page.press("Resign")
    page.see("White resigned.")
    page.open(server.url).see("Sari", ".recent")
    page.press("How to Play")
    page.find(".rulebook figure canvas")
