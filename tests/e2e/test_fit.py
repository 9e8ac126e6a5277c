"""Nothing is cut or hidden, from a phone's width up, on X11 and on Wayland."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from api.harness import serve, server  # noqa: F401
from e2e.conftest import QUICK, WHOLE_STACKS
from e2e.driver import BUTTONS, Atspi, Window, descendants, wait_for, write_settings
from e2e.games import FRIEND, MIDDLE, paste, record, start_game, type_moves
from e2e.test_files import alter
from e2e.test_learn import around

PHONE = {"window-size": "(370, 560)"}  # With the frame that GTK draws on a bare X server
PAGES = {"en": ["Play", "Learn", "History"], "id": ["Main", "Belajar", "Riwayat"]}


class WaylandWindow(Window):
    """Seen through accessibility alone: a headless compositor has no keyboard or pointer."""

    def focus(self):
        return None


@pytest.fixture
def wayland(environment, display):
    """The variables that put a program on a compositor of its own."""
    command = "weston --backend=headless-backend.so --socket=test --no-config --idle-time=0".split()
    command += ["--width=1400", "--height=1000"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as weston:
        try:
            wait_for(Path(environment["XDG_RUNTIME_DIR"], "test").exists, "the compositor")
            yield environment | display | {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": "test"}
        finally:
            weston.terminate()


def box(node):
    return node.get_extents(Atspi.CoordType.WINDOW)


def switcher_labels(window, language):
    """The width of each page's name in the switchers that are in sight."""
    bottom = box(window.application.get_child_at_index(0)).height
    return [
        (label.get_name(), box(label).width)
        for tab in window.nodes()
        if tab.get_role_name() == "page tab" and 0 <= box(tab).y < bottom - 20
        for label in descendants(tab)
        if label.get_role_name() == "label" and label.get_name() in PAGES[language]
        if box(label).width > 0
    ]


@pytest.mark.parametrize("language", PAGES)
def test_one_uncut_switcher_shows_at_each_width_on_wayland(build, wayland, tmp_path, language):
    def labels_at(width):
        write_settings(wayland, QUICK | {"window-size": f"({width}, 550)"})
        command = [build / "app/window/surakarta", "--lang", language]
        window = WaylandWindow(command, wayland | WHOLE_STACKS, tmp_path / "window.log")
        try:
            wait_for(lambda: len(switcher_labels(window, language)) == 3, f"a switcher at {width}")
            assert box(window.application.get_child_at_index(0)).width == width
            return switcher_labels(window, language)
        finally:
            window.close()

    whole = labels_at(360), labels_at(1000)
    assert whole[0] != whole[1]
    for width in (525, 595, 660):
        assert labels_at(width) in whole, width


def test_a_phone_shows_names_toasts_and_buttons_whole(launch):
    window = launch(settings=PHONE | {"new-game/clock": "true", "new-game/level": 8})
    start_game(window)
    clock, name = window.find("^10:00$"), window.find("^Computer · Champion$")
    wait_for(lambda: box(clock).y >= box(name).y + box(name).height, "the clock below the name")

    window.act("game.copy-position")
    toast = window.find("^Position copied$", {"label"})
    wait_for(lambda: box(toast).width > 2.5 * box(toast).height, "a toast of one line")
    window.press("Dismiss")

    window.keys("F1")
    bar = box(window.find("^Learn$", {"page tab"}))
    last = window.find("^If the game gets stuck", {"label"})
    wait_for(lambda: 0 < box(last).y + box(last).height <= bar.y, "the last rule")

    window.press("Lessons")
    hint = around(window, "Lesson board").find("^Hint$", BUTTONS)
    wait_for(lambda: 0 < box(hint).y + box(hint).height <= bar.y, "the whole button")


@pytest.mark.parametrize("language", PAGES)
def test_no_view_widens_a_phone(launch, language):
    window = launch("--lang", language, settings=PHONE)
    frame = window.application.get_child_at_index(0)
    for key, sight in ("F1", "Puzzles|Teka-teki"), ("alt+3", "Progress|Kemajuan"):
        window.keys(key)
        window.centre(window.find(f"^({sight})$", BUTTONS))
        assert box(frame).width == 360


@pytest.mark.parametrize("language", PAGES)
def test_a_phone_shows_a_refusal_and_an_invitation(launch, server, language):  # noqa: F811
    settings = {"new-game/opponent": "'anywhere'", "server": server.url, "guest-name": "Player"}
    window = launch("--lang", language, settings=PHONE | settings)
    window.keys("ctrl+n")
    window.focus("^(New Game|Permainan Baru)$")
    window.keys("Return")
    news = window.find("Choose another|Pilih nama lain", {"label"})
    name = window.find("^(Your name|Nama Anda)$", {"text"})
    wait_for(lambda: 0 < box(name).y + box(name).height <= box(news).y, "the name above the news")
    assert box(window.application.get_child_at_index(1)).width <= 360

    name.set_text_contents("W" * 32)
    window.keys("Return")
    window.centre(window.find("^(Copy Link|Salin Tautan)$", BUTTONS))
    assert box(window.application.get_child_at_index(0)).width == 360


@pytest.mark.parametrize("opened_with_it", [False, True])
def test_a_phone_shows_the_engines_score_once_it_is_switched_on(launch, tmp_path, opened_with_it):
    window = launch(record(tmp_path, MIDDLE + " *"), settings=PHONE)
    window.act("game.analyse" if opened_with_it else "game.review")
    window.centre(window.find("^Next$", BUTTONS))
    if not opened_with_it:
        window.keys("ctrl+l")
    score, steps = window.find("out of 100", {"label"}), window.find("^More$", BUTTONS)
    wait_for(lambda: 0 < box(score).y + box(score).height <= box(steps).y, "the score")
    board = max((box(n) for n in window.nodes() if n.get_name() == "Board"), key=lambda b: b.height)
    assert box(window.find("^The engine’s view$", {"label"})).y >= board.y + board.height > 200

    window.type_move("a1a6")
    refusal = window.find("^a1 and a6 ", {"label"})
    wait_for(lambda: board.y + board.height <= box(refusal).y < box(steps).y - 20, "the refusal")


def test_a_phone_shows_the_tally_of_every_level(launch, tmp_path):
    archive = tmp_path / "games.db"
    window = launch("--archive", archive, settings=PHONE | FRIEND)
    for _ in range(3):
        start_game(window)
        type_moves(window, "b2b3", "e5e4")
    window.close()
    alter(
        archive,
        "UPDATE games SET black_kind = 'computer', black_level = number, status = 'over',"
        " ending = 'resigned', winner = 'white', end_order = number, rated = 1, unrated = NULL"
        " WHERE plies > 0",
    )

    window = launch("--archive", archive, "--lang", "id")
    window.keys("alt+3")
    window.press("Kemajuan")
    tallies = window.find("^(.*: 1 menang · 0 seri · 0 kalah\n?){3}$")
    wait_for(lambda: 0 < box(tallies).x + box(tallies).width <= 360, "whole tallies")


def test_no_control_is_spoken_by_the_name_of_its_class(launch):
    window = launch()
    window.act("game.copy-position")
    window.keys("F1")
    window.find("^The game in brief$")
    assert not window.pieces(), "a diagram has no points to stop at"
    for node in window.nodes():
        # A stack's page has no extents of its own.
        drawn = node if node.get_component_iface() else node.get_child_at_index(0)
        if node.get_role_name() in BUTTONS | {"panel"} and drawn and box(drawn).width > 0:
            labels = [
                relation.get_target(index)
                for relation in node.get_relation_set()
                if relation.get_relation_type() == Atspi.RelationType.LABELLED_BY
                for index in range(relation.get_n_targets())
            ]
            spoken = " ".join(part.get_name() for part in [*labels, node])
            assert not re.search("Gtk|Adw|New Game New Game", spoken)


@pytest.mark.skipif(os.path.exists("/dev/snd"), reason="there is a sound device")
def test_a_missing_sound_device_is_not_complained_of(launch):
    window = launch(settings={"sound": "true"}, variables={"G_MESSAGES_DEBUG": "all"})
    window.click("b2", "b3")
    wait_for(lambda: "ALSA" in window.log.read_text(), "a try at playing")
    assert "ALSA lib" not in window.log.read_text()


def test_the_countdown_leaves_the_buttons_in_view_on_a_phone(launch):
    settings = {"window-size": "(370, 650)", "lessons-done": "['loop']"}
    window = launch("--lang", "id", settings=settings)
    window.find("^Main dengan Bantuan…$")
    paste(window, "bbbb../bbb.../....../....../....../.....w w 62")
    window.find("langkah lagi jika tidak ada yang dimakan")
    hint, bar = window.find("^Petunjuk$", BUTTONS), box(window.find("^Main$", {"page tab"}))
    wait_for(lambda: 0 < box(hint).y + box(hint).height <= bar.y, "the whole button")
