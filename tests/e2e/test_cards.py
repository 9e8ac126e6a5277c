"""The window is calm: few controls, and one main button that leads on from each card."""

import contextlib
import re

import pytest

from e2e.driver import BUTTONS, FOCUSED, POINT_NAME, GLib, descendants, wait_for
from e2e.games import FRIEND, MIDDLE, record, type_moves
from e2e.test_coach import wait_spoken
from e2e.test_fit import PHONE, box
from e2e.test_progress import finished_game, sql

WINDOW_BUTTONS = {"Minimize", "Maximize", "Close", "Minimalkan", "Maksimalkan", "Tutup"}
CONTROLS = BUTTONS | {"text", "entry", "combo box", "slider", "spin button", "link"}


def controls(window):
    """The names of those in sight, but for the board's points and the window's own buttons."""
    return {
        node.get_name()
        for node in window.nodes()
        if node.get_role_name() in CONTROLS and box(node).width > 0 and box(node).height > 0
        if not POINT_NAME.match(node.get_name()) and node.get_name() not in WINDOW_BUTTONS
    }


def focused(window):
    return next(n for n in window.nodes() if n.get_state_set().contains(FOCUSED)).get_name()


def test_the_first_screen_states_the_goal_and_has_ten_controls_at_most(launch):
    window = launch("--lang", "id", settings={"lessons-offered": "false"})
    window.find("^Makan semua bidak lawan untuk menang")
    wait_for(lambda: "Belajar Bermain" in controls(window), "a layout")
    assert len(controls(window)) <= 10, controls(window)

    window.xdotool("type", "b")
    wait_for(lambda: "Ketik langkah" in controls(window), "the field")
    window.keys("Escape")
    wait_for(lambda: "Ketik langkah" not in controls(window), "the field to go")


def test_the_main_menu_has_ten_items_at_most(launch):
    window = launch()
    window.keys("F10")
    last = window.find("About Surakarta$", BUTTONS)
    page = last.get_parent()
    while not any(re.search("Open…$", node.get_name()) for node in descendants(page)):
        page = page.get_parent()
    assert 2 < sum(node.get_role_name() == "menu item" for node in descendants(page)) <= 10


def test_a_win_shows_the_change_of_rating(launch, tmp_path):
    archive = finished_game(launch, tmp_path)
    window = launch("--archive", archive)
    window.find("^You win!$")
    window.find(r"^Your rating: 400 → 650 \(\+250\)$")
    wait_spoken(window, "^You win! .*Your rating: 400 → 650")
    assert box(window.find("^Review$", BUTTONS)).x < box(window.find("^Rematch$", BUTTONS)).x


@pytest.mark.parametrize("settings", [{}, PHONE], ids=["wide", "phone"])
def test_after_a_loss_the_main_button_leads_through_the_review_to_a_step(
    launch, tmp_path, settings
):
    archive = tmp_path / "games.db"
    window = launch("--archive", archive, "--lang", "id", settings=settings)
    for move in ["a2a3", "a1a2"]:
        window.find("^Giliran Anda$")
        window.type_move(move)
    window.find("^Giliran Anda$")
    window.press("Akhiri…")
    window.press("Menyerah")
    window.find(r"^Rating Anda: 400 → 3\d\d \(−\d+\)$")
    window.focus()
    review, rematch = window.find("^Pembahasan$", BUTTONS), window.find("^Tanding Ulang$", BUTTONS)
    wait_for(lambda: box(review).x > box(rematch).x > 0, "the review to lead")

    review.do_action(0)
    wait_spoken(window, "^Jalannya permainan")
    cards = []
    while not window.shows("^Saran untuk lain kali$"):
        button, steps = window.find("^Lanjut$", BUTTONS), window.find("^Lainnya$", BUTTONS)
        wait_for(lambda: 0 < box(button).y + box(button).height <= box(steps).y, "all of Next")
        cards.append(window.spoken())
        window.keys("Return")
        wait_for(lambda: window.spoken() != cards[-1], "the next card")
    assert cards[1].startswith("Momen 1 dari ")

    step = focused(window)
    window.keys("Return")
    window.wait_gone("^Saran untuk lain kali$")
    if step.startswith("Pelajaran: "):
        window.find(step.removeprefix("Pelajaran: "))
    else:
        window.find("^Giliran Anda$" if "Lawan" in step else "^Teka-teki$")
    assert sql(archive, "SELECT 1 FROM games WHERE status = 'over' AND rated")


def test_arrows_are_drawn_in_play_until_the_position_changes(launch):
    window = launch(settings=FRIEND)

    def draw():
        for point, button in ("b2", "mousedown"), ("c3", "mouseup"):
            place = window.centre(window.point(point))
            window.xdotool("mousemove", "--window", window.id, *place, "sleep", 0.1, button, 3)

    draw()
    window.find("^b2, .*green arrow from b2 to c3")
    draw()
    window.wait_gone("green arrow")
    draw()
    window.keys("ctrl+f")
    window.find("green arrow")
    type_moves(window, "a2a3")
    window.wait_gone("green arrow")


def test_what_was_played_appears_once_there_are_games_enough(launch, tmp_path):
    for games in range(1, 4):
        window = launch(record(tmp_path, f'[White "Player {games}"]\n{MIDDLE} *'))
        window.find(f"^Player {games}$")
        window.keys("ctrl+e", "Home")
        wait_spoken(window, "The best move is")
        assert window.shows("^What Was Played Here$") == (games == 3)
        window.close()


def test_a_screen_reader_may_still_ask_about_the_switcher_during_study(launch, tmp_path):
    window = launch(record(tmp_path, MIDDLE + " *"))
    parts = list(descendants(window.find("^Learn$", {"page tab"})))
    window.keys("ctrl+r")
    window.find("^How the game went$")
    for part in parts:
        with contextlib.suppress(GLib.Error):
            part.get_child_at_index(0)
    window.keys("Escape")
    window.press("Learn")
    window.find("^The game in brief$")
