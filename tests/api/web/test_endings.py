"""A player cannot end a game by accident, and sees each action of the other side."""

from selenium.webdriver.common.keys import Keys

from api.web.games import MIDDLE, invitation, join, link, middle_game

QUESTION = "dialog[open]"


def test_resigning_is_reworded_when_the_opponent_moves_and_closes_with_the_game(server, visit):
    white, black = server.pair("Sari", "Budi")
    white.move("b2-a3")
    page = visit(link(white))
    page.press("End Game…")
    page.see("the game ends with no result", QUESTION)
    page.hold("Resign")
    black.move("c5-b4")
    page.see("If you resign, you lose. Budi wins.", QUESTION)
    page.button("Resign")
    page.release()
    assert page.all(QUESTION) and white.game()["status"] == "playing"

    black.act("resign")
    page.see("You win")
    assert not page.all(QUESTION)
    assert page.focused() == "Rematch"


def test_a_move_that_crosses_a_resignation_cancels_it(server, visit):
    white, black = server.pair("Sari", "Budi")
    white.move("b2-a3")
    page = visit(link(white))
    page.run(
        """const send = fetch;
        window.fetch = async (url, options) => {
          if (url.endsWith("/resign")) await new Promise((resolve) => (window.proceed = resolve));
          return send(url, options);
        }"""
    )
    page.press("End Game…")
    page.press("Resign")
    black.move("c5-b4")
    page.run("proceed()")
    page.wait(lambda: page.text(".toast"), "refusal")
    assert white.game()["status"] == "playing"


def test_a_count_says_who_would_win_to_all_who_see_it(server, visit):
    white, black = middle_game(server, "Sari", "Budi")
    white.move("e2xe4")
    page = visit(link(black))
    page.press("End Game…")
    page.see("If Sari agrees, the game ends, and the side with more pieces wins.", QUESTION)
    page.see("You would lose, 9 pieces to 10.", QUESTION)
    assert black.game()["count_offer"] is None
    page.press("Offer a Count")
    page.see("You offered a count.")
    page.open(f"{server.url}/play/{white.id}").see("Sari would win, 10 pieces to 9.")
    page.open(link(white)).see("You would win, 10 pieces to 9.")
    page.press("Accept…")
    page.press("Accept")
    page.see("You win")


def test_a_second_tap_does_nothing(server, visit):
    white, black = server.opened("Sari", "Budi")
    page = visit(link(white))
    black.act("count")
    page.press("Accept…")
    page.tap_twice("Accept", then="Rematch")
    page.tap_twice("Rematch", then="Cancel")
    assert black.game()["rematch_offer"] == "white"


def test_an_offer_that_arrives_under_the_finger_is_not_accepted(server, visit):
    white, black = server.opened("Sari", "Budi")
    page = visit(link(white))
    page.press("End Game…")
    page.hold("Offer a Count")
    black.act("count")
    page.wait(lambda: "Offer a Count" not in page.text(QUESTION), "end of the choice")
    page.button("Resign")
    page.release()
    assert white.game()["status"] == "playing" and white.game()["count_offer"] == "black"


def test_at_one_device_the_question_names_who_resigns(server, visit):
    seat = server.create("Sari", "shared", opponent_name="Budi")
    other = seat.reply["opponent_token"]
    for move, token in zip(MIDDLE[:3], [seat.token, other, seat.token]):
        server.post(seat.path + "/moves", {"move": move}, token=token)
    page = visit(f"{link(seat)},{other}")
    page.press("End Game…")
    page.see("Budi resigns, and Sari wins.", QUESTION)
    page.press("Resign")
    page.see("Sari wins")
    page.see("Unrated: one device held both seats.")
    page.open(server.url).see("Unrated: one device held both seats.", ".recent")


def test_the_automatic_count_is_seen_coming(server, visit):
    white, black = server.pair("Sari", "Budi", rules={"count_after": 11})
    page = visit(link(white))
    page.see("Your turn")
    assert "Count in" not in page.text()
    white.move("b2-a3")
    black.move("c5-b4")
    page.see("Count in 10 moves unless a piece is captured")
    page.see("It would be a draw, with 12 pieces each.")


def test_each_change_by_the_other_side_is_shown(server, visit):
    host = server.create("Sari", clock={"initial_ms": 600000})
    page = visit(link(host))
    guest = server.join("Budi", game=host.id)
    page.see("Budi has joined.")
    page.see("The clocks start once both sides have moved.")
    host.move("b2-a3")
    host.act("count")
    guest.move("c5-b4")
    page.see("Budi moved, so the offer of a count lapsed.")
    assert "The clocks start" not in page.text()

    guest.act("resign")
    page.press("Rematch")
    page.press("Cancel")
    page.button("Rematch")
    assert "declined" not in page.text()
    page.press("Rematch")
    page.see("You asked for a rematch.")
    guest.act("rematch", accept=False)
    page.see("Budi declined the rematch.")
    guest.act("rematch")
    page.see("Budi asks for a rematch.")
    guest.act("rematch", accept=False)
    page.see("Budi no longer asks for a rematch.")


def test_an_invitation_gives_its_terms_and_says_when_it_has_ended(server, visit):
    clock = {"initial_ms": 90000, "increment_ms": 3000}
    host = server.create("Budi", "invite", clock=clock, rules={"steps": "forward"})
    page = visit(invitation(host))
    assert page.texts(".terms li") == [
        "You play Black, on a board of 6×6.",
        "Steps go forward only.",
        "After 40 moves each with no capture, more pieces wins.",
        "Each side has 1 minute 30 seconds, plus 3 seconds a move.",
    ]
    page.fill("name", "Budi\n")
    page.wait(lambda: page.text(".fault"), "refusal")
    assert host.game()["status"] == "waiting"

    host.act("resign")
    page.see("The invitation has ended")
    server.kill()
    page.wait(lambda: not page.all(QUESTION), "end of the greeting")
    assert "Reconnecting" not in page.text()


def test_ending_an_invitation_is_not_resigning_once_the_friend_has_come(server, visit):
    host = server.create("Budi", "invite")
    page = visit(link(host))
    page.press("End the Invitation")
    page.find(QUESTION)
    server.join("Sari", bearer=host.reply["invite"].split("#")[1], game=host.id)
    page.see("Sari has joined.")
    assert not page.all(QUESTION)


def test_the_keyboard_keeps_its_place(server, visit):
    host = server.create("Budi", "invite")
    page = join(visit(invitation(host)), "Sari")
    page.wait(lambda: page.focused() == "End Game…", "focus")
    for label in ("End Game…", "Offer a Count"):
        page.run("arguments[0].focus()", page.button(label))
        page.keys(Keys.ENTER)
    page.see("You offered a count.")
    assert page.focused() == "End Game…"

    host.act("count", accept=False)
    host.move("b2-a3")
    host.act("count")
    page.press("Decline")
    page.see("The count was declined.")
    assert page.focused() == "End Game…"
    page.press("Starting Position")
    page.see("Looking back")
    assert page.focused() == "Starting Position"
