"""Moves chosen during the opponent's turn."""

from api.web.games import MIDDLE, link


def test_a_premove_is_made_if_it_is_legal_and_still_wanted(server, visit):
    white, black = seats = server.pair(clock={"initial_ms": 3600000})
    for ply, move in enumerate(MIDDLE[:7]):
        seats[ply % 2].move(move)
    page = visit(link(white))
    page.click("d2", "f4")  # White's own, until Black takes it
    page.see("Premove: d2 to f4")
    black.move("d6xf4")
    page.see_moves(MIDDLE[:9])

    page.drag("a1", "a4")
    page.see("Premove: a1 to a4")
    black.move("e6-d5")
    page.see("The premove from a1 to a4 was not made.")
    page.click("f4", "d5")
    page.see_moves(MIDDLE[:11])

    page.fill("move", "b1b2\n")
    page.see("Premove: b1 to b2")
    page.click("a4")
    page.lose_sight_of("Premove")
    page.click("e1")
    black.move("e4xd5")
    page.see("Your turn")
    page.click("d2")  # The piece is still in hand
    page.see_moves([*MIDDLE[:12], "e1-d2"])


def test_a_premove_and_an_unsent_move_outlast_a_reload_and_a_change_of_language(server, visit):
    white, black = server.pair(clock={"initial_ms": 3600000})
    page = visit(link(white))
    page.block("*/moves")
    page.click("b2", "a3")
    page.fill("move", "c2b3\n")
    page.see("b2-a3 is not played yet.")
    page.reload()
    page.see("b2-a3 is not played yet.")
    page.choose("header select", "Indonesia")
    page.see("Mengirim")
    page.block()
    assert black.game("?wait=turn")["moves"] == MIDDLE[:1]
    black.move("c5-b4")
    page.see_moves(MIDDLE[:3])

    page.fill("move", "f2e3\n")
    page.click("a4")
    page.reload()
    black.move("d5-c4")
    page.see("Giliran Anda")
    assert white.game()["moves"] == MIDDLE[:4]
