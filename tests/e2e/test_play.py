import time

import pytest

from e2e.driver import FOCUSED, descendants, wait_for
from e2e.games import FRIEND, MIDDLE, clocks, paste, record, start_game

SLOW = {"animation-speed": "'slow'"}


def test_a_whole_game_with_a_friend(launch):
    window = launch(settings=FRIEND | {"new-game/count-after": 4, "animation-speed": "'fast'"})
    window.find("^White to move$")
    window.drag("b2", "a3")
    window.find("^a3, white piece")
    window.click("c5", "b4")
    window.find("^b4, black piece")
    for move in "c2b3 d5c4 f2e3 f5e4".split():
        window.type_move(move)
    window.find("^Count in 1 move unless")
    window.click("e3", "f4")
    window.find("^d6, black piece, can capture f4")
    window.click("d6", "f4")
    window.find("^d6×f4$")
    for move in "a1b2 f6f5 b2a1 f5f6 a1b2 f6f5 b2a1 f5f6".split():
        window.type_move(move)

    window.find("^Black wins$")
    window.find("limit of moves with no capture.*\nPieces: White 11, Black 12")
    window.press("Rematch")
    window.find("^White to move$")
    assert len(window.pieces()) == 24


def test_the_computer_answers_and_undo_takes_back_a_pair(launch):
    window = launch()
    window.find("^Computer · ")
    start = window.pieces()
    window.click("b2", "b3")
    window.find("^b3, white piece, can")
    answered = window.pieces()
    assert answered.keys() - start.keys() - {"b3"}
    wait_for(lambda: window.spoken().startswith("Black: "), "the reply to be spoken")

    window.press("Undo")
    wait_for(lambda: window.pieces() == start, "the start")
    window.press("Redo")
    wait_for(lambda: window.pieces() == answered, "both moves")


def test_undo_while_the_computer_thinks(launch):
    window = launch(settings={"new-game/level": 8})
    start = window.pieces()
    window.type_move("b2b3")
    window.find("^The computer is thinking")
    window.keys("ctrl+z")
    window.find("^Your turn$")
    time.sleep(2.5)  # The search that was running must not play its move.
    assert window.pieces() == start


def test_a_refusal_names_its_reason(launch, tmp_path):
    window = launch(record(tmp_path, MIDDLE))
    window.find("^e4, black piece")
    before = window.pieces()
    window.click("e2", "e6")
    window.find("^e6 is too far")
    window.click("b3", "b4")
    window.find("blocked by the piece on a3. A step never captures.$")
    assert "blocked by the piece on a3" in window.spoken()
    window.keys("Escape")
    window.click("c6")
    window.find("^The piece on c6 belongs to the other side")
    assert window.pieces() == before


def test_clicks_during_a_capture_act_on_the_real_position(launch, tmp_path):
    window = launch(record(tmp_path, MIDDLE), settings=SLOW)
    window.find("^e4, black piece")
    points = [window.point(name) for name in ("e2", "e4", "e2", "a5", "a4")]
    window.click(*points)
    window.find("^a5-a4$")
    pieces = window.pieces()
    assert (pieces["e4"], pieces["a4"], len(pieces)) == ("white piece", "black piece", 19)


def test_the_computer_counts_only_when_it_suits(launch):
    window = launch(settings={"new-game/level": 5})
    paste(window, "bbbb../bbb.../....../....../....../.....w w 0")
    window.find("^1 piece$")
    window.press("End Game…")
    window.press("Offer a Count")
    window.find("^The computer wins$")
    window.focus()

    paste(window, ".....w/....b./.b..w./...b../w...../...... w 0")
    window.find("^3 pieces$")
    window.press("End Game…")
    window.press("Offer a Count")
    window.find("The computer declined the count")


def test_resigning_and_undoing_it(launch, tmp_path):
    window = launch(record(tmp_path, '[White "Sari"]\n[Black "Computer 1"]\n' + MIDDLE))
    window.find("^e4, black piece")
    window.act("game.end")
    window.press("Resign")
    window.find("^You resigned")
    window.press("Undo")
    window.find("^Your turn$")


def test_a_game_by_keyboard_alone(launch):
    window = launch(settings=FRIEND)
    window.find("^White to move$")
    window.keys("Return", "Up", "Return")
    window.find("^c3, white piece")
    window.keys("Up", "Up", "Right", "space")
    window.find("^d5, black piece, selected")
    window.find("^d4, empty, step here")
    window.keys("Down", "Return")
    window.find("^d4, black piece")
    window.type_move("a2-a3")
    window.find("^a3, white piece")
    latest = window.pieces()

    window.keys("Home")
    window.find("^Looking back$")
    window.find("^c2, white piece$")
    window.keys("Next")
    window.find("^c3, white piece$")
    window.keys("End")
    wait_for(lambda: window.pieces() == latest, "the latest position")

    start_game(window)
    window.find("^c3, empty")


@pytest.mark.parametrize("view", ["alt+1", "F1", "ctrl+e"])
def test_shift_tab_leaves_every_view(launch, view):
    window = launch()
    menu = window.find("^Main Menu$", {"push button", "toggle button"})
    window.keys(view)

    def step_back():
        window.keys("shift+Tab")
        return any(node.get_state_set().contains(FOCUSED) for node in descendants(menu))

    wait_for(step_back, "the focus to reach the header", timeout=15)


def test_keys_work_after_an_item_of_a_submenu(launch):
    window = launch(settings=FRIEND)
    window.keys("F10")
    window.press("Copy and Paste")
    window.press("Copy Position")
    window.find("^Position copied$")
    menu = window.find("^Main Menu$", {"push button", "toggle button"})
    wait_for(
        lambda: any(node.get_state_set().contains(FOCUSED) for node in descendants(menu)),
        "the focus to leave the menu",
    )
    window.type_move("b2b3")
    window.find("^b3, white piece")


def test_a_piece_stays_in_hand_after_a_refusal(launch):
    window = launch(settings=FRIEND)
    window.click("a1")
    window.find("^a1 has no move")
    window.click("b2", "b4")
    window.find("^b4 is")
    window.click("b2", "b3")
    window.find("^b3, white piece")


def test_a_click_in_the_move_list_looks_back(launch, tmp_path):
    window = launch(record(tmp_path, MIDDLE))
    window.press("d6×f4")
    window.find("^f4, black piece$")
    window.press("Latest Move")
    window.find("^e2, white piece, can capture e4")


def test_new_game_remembers_only_what_was_started(launch):
    window = launch()
    window.keys("ctrl+n")
    window.click(window.find("^Options$", {"label"}), dialog=window.focus("^New Game$"))
    window.find("^Forward only$", {"check box"}).do_action(0)
    window.press("Start")
    window.wait_gone("^Options$")
    window.focus()
    window.type_move("b2b3")
    window.find("^b3, white piece, can")
    window.type_move("b3a3")
    window.find("^Under the forward-only rule")

    window.keys("ctrl+n")
    window.click(window.find("^Options$", {"label"}), dialog=window.focus("^New Game$"))
    window.find("^Forward only$", {"check box"}).do_action(0)
    window.keys("Escape")
    window.wait_gone("^Options$")
    window.close()
    with open(window.environment["HOME"] + "/.config/surakarta/settings.ini") as settings:
        assert "forward-only=true" in settings.read()


def test_black_on_the_large_board_at_360_px(launch):
    choices = {"new-game/side": "'black'", "new-game/size": "'8'", "window-size": "(360, 640)"}
    window = launch("--lang", "id", settings=choices)
    window.find("^Giliran Anda$")
    assert "Geometry: 360x640" in window.xdotool("getwindowgeometry", window.id)
    assert window.centre(window.point("a8"))[1] > window.centre(window.point("a1"))[1]
    window.click("c6", "c5")
    window.find("^c5, bidak hitam")


def test_the_language_switches_without_touching_the_game(launch, tmp_path):
    window = launch(record(tmp_path, MIDDLE), variables={"LANG": "id_ID.UTF-8"})
    window.find("^e2, bidak putih, dapat memakan e4")
    window.find("^Urungkan$")
    window.choose_language("en")
    window.find("^e2, white piece, can capture e4")
    window.find("^Undo$")
    window.close()
    launch(variables={"LANG": "id_ID.UTF-8"}).find("^e2, white piece")


def test_a_clock_runs_and_pauses(launch):
    window = launch(settings=FRIEND | {"new-game/clock": "true", "new-game/increment-seconds": 0})
    window.type_move("b2b3")
    window.type_move("b5b4")
    wait_for(lambda: clocks(window)[1] < 599, "White's clock to run")
    window.keys("ctrl+p")
    window.find("^Paused$")
    stopped = clocks(window)
    time.sleep(1.2)
    assert clocks(window) == stopped
    window.press("Resume")
    wait_for(lambda: clocks(window)[1] < stopped[1], "White's clock to run again")
