"""Reading the rules and doing the lessons, on a system with no locale."""

import copy
import time

from e2e.driver import BUTTONS, wait_for


def around(window, board):
    """The window cut down to a board and its panel, since hidden views are in the tree too."""
    part = copy.copy(window)
    part.application = window.find(f"^{board}$").get_parent()
    return part


def test_reads_in_indonesian_switches_language_and_finishes_a_lesson(launch):
    window = launch("--lang", "id")
    window.keys("F1")
    window.find("Tanpa lewat lingkaran, tidak bisa memakan")
    window.find(r"^Seperti kereta .* Putih: d2\. Hitam: b5\.$", {"image"})
    window.press("Berikutnya: Papan")
    window.find("^Lingkaran dan jalur$")

    window.press("English")
    window.find("^Loops and circuits$")

    window.press("Lessons")
    lesson = around(window, "Lesson board")
    lesson.find("^The goal of the game$")
    assert not window.shows("^English$")
    lesson.click(lesson.find("^A blocked route$", {"list item"}))
    lesson.find("^More rules · 3 of 7$")
    lesson.click("d2", "b5")
    lesson.find("the route to b5 is blocked by the piece on b1")
    wait_for(lambda: "blocked by the piece on b1" in lesson.spoken(), "the reason to be spoken")
    lesson.click("e5")
    lesson.find("^When one way is blocked")
    window.close()

    window = launch()
    window.press("Learn")
    lesson = around(window, "Lesson board")
    lesson.find(r"^A blocked route \(done\)$")
    lesson.find("^More rules · 3 of 7$")


def test_a_miss_is_played_out_and_the_game_is_left_alone(launch):
    window = launch(settings={"learn-place": "'lessons//escape'"})
    game = around(window, "Board")
    game.click("b2", "b3")
    wait_for(lambda: sum(point[1] in "34" for point in game.pieces()) == 2, "the reply")
    before = game.pieces()

    window.press("Learn")
    lesson = around(window, "Lesson board")
    lesson.click("b2", "b5")
    lesson.find("e5 captures your piece on b5")
    assert lesson.pieces() == {"b5": "black piece", "f1": "white piece"}
    assert not lesson.shows(r"\(done\)")
    lesson.press("Try Again")
    lesson.find("^b2, white piece")
    assert game.pieces() == before


def test_a_newcomer_learns_the_goal_captures_and_plays_in_13_clicks(launch):
    window = launch("--lang", "id", settings={"lessons-offered": "false"})
    clicks = []

    def click(*targets):
        clicks.extend(targets)
        window.click(*targets)

    def click_button(label):
        button = window.find(f"^{label}$", BUTTONS)
        time.sleep(1)  # A button that has just changed ignores the pointer.
        click(button)

    click_button("Belajar Bermain")
    window.find("^Makan semua bidak lawan untuk menang. Bidak hitam tinggal satu")
    for number, (start, end) in enumerate([("d2", "b5"), ("c2", "c3"), ("b2", "e4"), ("c3", "d5")]):
        window.find(f"^Dasar · {number + 1} dari 4$")
        click(start, end)
        window.find(f"^{end}, bidak putih")
        if number == 0:
            window.find("memakan bidak terakhir lawan")
        click_button("Lanjut" if number < 3 else "Mulai Bermain")

    window.find("^Giliran Anda$")
    assert len(clicks) == 13
    assert len(window.pieces()) == 24
    window.click("b2", "b3")
    wait_for(lambda: sum(point[1] in "34" for point in window.pieces()) == 2, "the reply")


def test_the_keyboard_leads_through_the_lessons_into_a_game(launch):
    window = launch(settings={"learn-place": "'lessons//recapture'"})
    window.keys("alt+2")
    window.type_move("c4b3")
    wait_for(lambda: window.spoken().startswith("One for one"), "the praise to be spoken")
    window.keys("Return")
    wait_for(lambda: "Forward only\nIn this lesson" in window.spoken(), "the task to be spoken")
    window.keys("ctrl+h")
    window.find("^The pieces on the far row have no step left")
    window.type_move("c3c4")
    window.find("^Straight or diagonally")
    window.keys("Return")
    window.find("^More rules · 7 of 7$")
    window.type_move("d3e2")
    window.find("you win three to two")
    window.keys("Return")
    window.find("^Your turn$")


def test_a_phone_has_the_list_of_lessons_behind_a_button(launch):
    window = launch(settings={"learn-place": "'lessons'", "window-size": "(370, 650)"})
    window.keys("alt+2")
    window.click(window.find("^All Lessons$", BUTTONS))
    window.find("^Take a step$", {"list item"})
    window.keys("Down", "Return")
    window.find("^The basics · 2 of 4$")
    window.resize(1000, 650)
    window.click(window.find("^Red and blue$", {"list item"}))
    window.find("^The basics · 4 of 4$")


def test_the_rules_lead_on_to_strategy(launch):
    window = launch(settings={"learn-place": "'lessons//count'"})
    window.press("Learn")
    lesson = around(window, "Lesson board")
    lesson.click("d3", "e2")
    lesson.press("More Lessons")
    lesson.find("^Strategy · 1 of 7$")
    lesson.click("d2", "a3")
    lesson.find("That only trades pieces: e4 captures on e1. Look for the point")
    lesson.press("Try Again")
    lesson.find("^d2, white piece")
    lesson.click("d2", "e4")
    lesson.find("^Two for one")
    left = {"f6": "black piece", "e4": "white piece", "f1": "white piece"}
    wait_for(lambda: lesson.pieces() == left, "the exchange to be played out")
