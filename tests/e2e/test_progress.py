"""Your match, the computer's offers, and the player's progress."""

import contextlib
import sqlite3

from e2e.driver import BUTTONS, is_pressed, wait_for, write_settings
from e2e.games import MIDDLE, paste, record, start_game, type_moves
from e2e.test_coach import open_first_moment


def sql(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as archive, archive:
        return archive.execute(statement).fetchall()


def finished_game(launch, tmp_path):
    """An archive in which the player has beaten their match."""
    archive = tmp_path / "games.db"
    game = record(tmp_path, f'[Black "Computer 1 (400)"]\n[Termination "resigned"]\n{MIDDLE} 1-0')
    window = launch("--archive", archive, game)
    window.find("^White wins$")
    window.close()
    sql(archive, "UPDATE games SET imported_from = NULL, unrated = NULL, rated = status = 'over'")
    sql(archive, "UPDATE games SET black_matched = 1")
    return archive


def test_progress_fills_by_itself_and_mends_itself(launch, tmp_path):
    archive = finished_game(launch, tmp_path)
    sql(archive, "UPDATE games SET report = 'damaged' WHERE status = 'over'")
    window = launch("--archive", archive)
    window.keys("alt+3")
    window.press("Progress")
    window.find(r"^Rating: 650 \(provisional\)$")
    window.find(r"^Accuracy: \d+%$")
    wait_for(lambda: sql(archive, "SELECT 1 FROM games WHERE report LIKE 'accuracy %'"), "a report")

    window.keys("alt+1")
    window.press("Rematch")
    window.find(r"^Computer · \w+ \(650\)$")


def test_the_first_game_fits_after_the_settings_are_lost(launch, tmp_path):
    archive = finished_game(launch, tmp_path)
    window = launch("--archive", archive.rename(tmp_path / "moved.db"))
    window.find(r"^Computer · \w+ \(650\)$")


def test_a_games_end_leads_to_the_lesson(launch, tmp_path):
    archive = finished_game(launch, tmp_path)
    sql(archive, "UPDATE games SET report = 'accuracy 40 bad-exchange 3' WHERE status = 'over'")
    window = launch("--archive", archive)
    window.press("Back to Your Game")
    window.find("^Your turn$")
    type_moves(window, "b2b3")
    window.find("^Your turn$")
    window.act("game.end")
    window.press("Resign")
    window.focus()
    open_first_moment(window)
    window.press("Next")
    window.press("Lesson: Capture back")
    window.find("^Black has just captured your piece on b3")


def test_progress_leads_to_puzzles_once_the_lesson_is_done(launch, environment, tmp_path):
    archive = finished_game(launch, tmp_path)
    sql(archive, "UPDATE games SET report = 'accuracy 40 bad-exchange 3' WHERE status = 'over'")
    write_settings(environment, {"lessons-done": "['recapture']"})
    window = launch("--archive", archive)
    window.keys("alt+3")
    window.press("Progress")
    window.press("Practise with Puzzles")
    wait_for(lambda: is_pressed(window.find("^Puzzles$", BUTTONS)), "the puzzles")
    window.click(window.find("^More$", BUTTONS))
    theme = window.find("^Winning exchange$")
    wait_for(lambda: is_pressed(theme) or is_pressed(theme.get_parent()), "the theme")


def test_a_saved_level_stays_and_may_resign(launch):
    window = launch(settings={"new-game/level": 5})
    start_game(window)
    window.find("^Computer · Hard$")
    paste(window, "bb..bb/....../....../....../wwwwww/wwwwww w 0")
    window.find("^4 pieces$")
    type_moves(window, "a2a3")
    window.find("^The computer offers to resign")
    window.press("Accept")
    window.find("^You win!$")


def test_new_game_sums_up_what_is_folded_away(launch):
    clock = {"new-game/clock": "true", "new-game/clock-minutes": 7}
    window = launch(settings=clock | {"new-game/size": "'8'"})
    window.find(r"^Computer · Beginner \(400\)$")
    assert not window.shows("^Play with Help")
    window.keys("ctrl+n")
    window.find(r"^White · 8×8 · 7 min \+ 5 s$")
    window.find("^Your Match · rating 400$")
    window.find("Now it plays like Beginner")
