"""Hints, and the review and the engine in Study, in the real window."""

import re
import shlex
import subprocess
import time

from e2e.driver import BUTTONS, FOCUSED, wait_for
from e2e.games import FRIEND, MIDDLE, clocks, paste, record, save_as, start_game

# White's a2 and Black's a5 attack each other, and neither is protected.
FREE_PIECE = "b.bbbb/b.bbbb/....../....../w.wwww/w.wwww w 0"
BLUNDER = f'[Position "{FREE_PIECE}"]\n[Termination "resigned"]\n1. a2-b3 a5xb3 0-1\n'

LINE = r"^\d+–\d+: "


def click_move(window, move):
    window.click(move[:2], move[-2:])


def copied(window, keys):
    window.set_clipboard("nothing")
    window.keys(keys)
    return wait_for(lambda: (text := window.clipboard()) != "nothing" and text, "the copy")


def wait_spoken(window, pattern):
    wait_for(lambda: re.search(pattern, window.spoken()), f"{pattern!r} to be spoken")


def quit_cleanly(window):
    """A warning is fatal, and under the sanitizers so is a leak."""
    window.keys("ctrl+q")
    assert window.process.wait(30) == 0, window.log.read_text()


def open_first_moment(window):
    window.press("Review")
    window.find("^How the game went$")
    window.press("Next")
    window.find("^Moment 1 of ")


def test_arrows_step_through_the_moves_until_the_player_takes_the_board(launch, tmp_path):
    window = launch(record(tmp_path, BLUNDER))
    window.find("^Black wins$")
    window.keys("Left")
    window.find("^Looking back$")
    window.keys("Right")
    window.find("^Black wins$")

    open_first_moment(window)
    window.keys("Right", "Right")
    window.find("^1… a5×b3$")
    window.keys("Right", "Left", "Left")
    window.find("^Starting Position$", ["label"])

    window.click("f3")
    window.keys("Right")
    window.find("^Move 1: a2-b3 · costs . pieces?$")
    window.keys("Up", "Left")
    wait_for(lambda: window.point("e4").get_state_set().contains(FOCUSED), "the focus on e4")
    assert window.shows("^Move 1: a2-b3")


def test_two_peoples_moments_come_in_the_order_of_the_game(launch, tmp_path):
    moves = """1. c2-b3 d5-e4 2. b3-a3 d6-d5 3. b1-c2 e4-d4 4. a3-b3 a5-a4 5. b3-c3 f5-e4
        6. c3-b4 a6-a5 7. c1-b1 e5-d6 8. d1-c1 d5-c4 9. d2-c3 d6-d5 10. c3xd4 f6-e5
        11. e1-d2 e6-d6 12. f2-e3 e5-f4 13. d4-c3 e4-d4 14. a2-b3 d4-e4 0-1"""
    window = launch(record(tmp_path, f'[Termination "resigned"]\n{moves}\n'))
    open_first_moment(window)
    for number, move in enumerate(["9: d2-c3", "9: d6-d5", "13: e4-d4", "14: a2-b3", "14: d4-e4"]):
        window.find(f"^Moment {number + 1} of 5 · ")
        window.find(f"^Move {move}")
        window.keys("Return")
    window.find("^End of the review$")
    window.keys("alt+Up")
    window.find("^Move 14: a2-b3")


def test_from_a_finished_game_through_review_to_a_second_try(launch, tmp_path):
    window = launch(record(tmp_path, BLUNDER))
    window.find("^Black wins$")
    window.press("Review")
    wait_spoken(window, "^How the game went\n.*The game turned at White’s move 1")
    window.find(r"^a2-b3\?\?$", BUTTONS)
    window.press("Next")
    wait_spoken(window, "^Moment 1 of 1 · Blunder\nA missed capture\nWhite’s piece on a2 could")
    window.find("^a2, white piece")

    window.press("Retry the Move")
    wait_spoken(window, "Find a better move for White than a2-b3")
    click_move(window, "a2-a4")
    window.find("too far")
    window.keys("Escape")
    click_move(window, "a2-b2")
    window.find("^Variation · (Blunder|Mistake)$")
    window.press("Retry the Move")
    window.press("Show Answer")
    window.find("^a2×a5 was better$")
    click_move(window, "a2xa5")
    window.find("^That is the best move")

    # The middle of the graph is after the first of the two plies.
    window.keys("ctrl+g", "End")
    window.find("^1… a5×b3$")
    window.click(window.find("^Graph of"))
    window.find("^Moment 1 of 1")

    window.choose_language("id")
    window.find("rugi . bidak$")
    window.keys("ctrl+l")
    window.find(r"^Putih \d+–\d+ Hitam, dari 100 · kedalaman")
    quit_cleanly(window)

    window = launch("--lang", "en")
    window.find("^Black wins$")
    text = " ".join(copied(window, "ctrl+c").split())
    assert text.endswith("1. a2-b3 (1. a2-b2) (1. a2xa5) 1... a5xb3 0-1")


def test_what_is_saved_is_what_was_shown(launch, tmp_path):
    window = launch(record(tmp_path, BLUNDER))
    window.find("^Black wins$")
    window.press("Back to Your Game")
    window.find("^Your turn$")
    window.keys("alt+3")
    window.click(window.find("^More for ", BUTTONS))
    window.find("^Study")
    window.keys("Down", "Return")
    window.find("^How the game went$")
    window.focus()
    assert "{" not in copied(window, "ctrl+c")

    window.act("game.annotate")
    window.find("^Blunder: White’s piece on a2")
    saved = save_as(window, tmp_path / "saved.surakarta")
    assert "a2-b3 {Blunder" in " ".join(saved.split())
    window.press("Back")
    window.find("^More for ")


def test_the_moves_of_a_reason_are_played_as_a_variation(launch, tmp_path):
    window = launch(record(tmp_path, BLUNDER))
    open_first_moment(window)
    window.act("game.play-reason")
    window.find("^Variation$")
    window.find("^a5, white piece")


def test_a_review_can_be_left_or_closed_half_way(launch, tmp_path):
    window = launch(
        record(tmp_path, '[Size "8"]\n[CountAfter "0"]\n' + "a3a4 h6h5 a4a3 h5h6 " * 250)
    )
    window.find("^h8, ")
    window.keys("ctrl+r")
    window.find("^Reviewing the game")
    window.keys("Escape")
    window.find("^New Game$")
    window.keys("ctrl+r")
    window.find("^Reviewing the game")
    quit_cleanly(window)


def test_a_hint_gives_the_piece_and_then_the_move(launch):
    window = launch(settings=FRIEND)
    paste(window, FREE_PIECE)
    window.find("^b2, empty")
    window.keys("ctrl+h")
    wait_spoken(window, r"^Move the piece on a2\. This wins a piece\.")
    window.press("Hint")
    window.find(r"^Play a2×a5\. This wins a piece\.$")

    window.type_move("a2a5")
    window.find("^Black to move$")
    window.keys("ctrl+h")
    window.find(r"^Move the piece on [a-f][56]\.")


def test_analysis_leaves_the_game_and_its_clock_alone(launch):
    window = launch(settings=FRIEND | {"new-game/clock": "true"})
    window.type_move("b2b3")
    window.type_move("e5e4")
    window.find("^e4, black piece")
    pieces, before = window.pieces(), clocks(window)[1]

    window.keys("ctrl+e")
    opened = time.monotonic()
    window.find(r"^White \d+–\d+ Black, out of 100 · depth")
    buttons = [node for node in window.nodes() if node.get_role_name() in BUTTONS]
    assert sum(bool(re.match(LINE, button.get_name())) for button in buttons) == 3
    window.type_move("f2f3")
    window.find("^2. f2-f3$")
    wait_spoken(window, "The best move is")
    window.find(LINE, BUTTONS).do_action(0)
    window.find("^White to move$")
    wait_spoken(window, "The best move is")
    assert "2. f2-f3 " in copied(window, "ctrl+c")
    window.keys("ctrl+g")
    wait_for(lambda: window.pieces() == pieces, "the game's position")
    window.keys("Page_Up")
    window.type_move("a5a4")
    window.find("^a4, black piece")

    window.wait_gone("^Game copied$")  # Escape would dismiss the toast first.
    time.sleep(max(0, opened + 6 - time.monotonic()))
    away = time.monotonic() - opened
    window.keys("Escape")
    window.find("^White to move$")
    assert before - clocks(window)[1] < away - 1
    assert window.pieces() == pieces
    assert not window.shows("^Paused$")


def test_the_computer_waits_for_the_analysis_to_end(launch, tmp_path):
    window = launch(record(tmp_path, f'[Black "Computer 1"]\n{MIDDLE} *'))
    window.find("^Your turn$")
    window.keys("e", "2", "e", "4", "Return", "ctrl+e")
    wait_spoken(window, "The best move is")
    assert re.search(r"Computer 1.*e2xe4 \*", copied(window, "ctrl+c"), re.DOTALL)
    window.press("Back")
    wait_spoken(window, "^Black: ")


def test_setting_up_a_position_and_playing_on(launch):
    window = launch(settings=FRIEND)
    window.act("game.analyse")
    window.act("game.set-up")
    window.find("^Clear the Board$")
    window.click("c3")
    window.press("Study")
    window.find("^White has 13 pieces")
    window.press("Clear the Board")
    window.wait_gone("^White has 13 pieces")
    window.press("Study")
    window.find("^There are no pieces")
    window.click("a1")
    window.press("Play from Here")
    window.find("^The game is over in this position")

    paste(window, "www/bbb w")
    window.find("rows")
    paste(window, FREE_PIECE + "\n")
    window.find("^a5, black piece")
    window.click(window.find("^Place black pieces$"), "f4", "f5")
    window.find("^f5, empty")
    window.choose_language("id")
    window.press("Analisis")
    window.find(r"^\d+–\d+: a2×a5")
    window.act("game.play-on")
    window.find("^Komputer · ")
    assert copied(window, "ctrl+shift+c") == FREE_PIECE.replace("b/....../", "./.....b/", 1)


def test_a_live_game_with_a_remote_seat_gets_no_coaching(launch):
    coaching = {"game.hint", "game.review", "game.analyse"}
    aids = {"show-threats": "true", "ask-before-giveaway": "true"}
    window = launch(settings={"new-game/opponent": "'bot'", "api-port": 0} | aids)
    window.type_move("b2b3")
    wait_for(lambda: coaching <= window.actions().keys(), "coaching")
    start_game(window)
    command = window.find("^curl ").get_name()
    subprocess.run(shlex.split(command), check=True, capture_output=True)
    window.focus()
    window.find("^mybot$")
    assert not coaching & window.actions().keys()
    window.type_move("b2b3")
    window.find("^b3, white piece")
    assert not coaching & window.actions().keys()
