"""What the window shows an entrant: the first move's deadline, rulings and games to come."""

import re
from concurrent.futures import ThreadPoolExecutor, as_completed

from api.contests.contest import Contest
from api.harness import eventually, serve, server  # noqa: F401
from e2e.online.test_joining import GUEST, join, kill_once_saved


def enter(launch, contest):
    window = launch(contest.link(contest.entry), settings=GUEST)
    window.find("^Enter the contest")
    join(window)
    window.find("^Cup: Waiting for your next game")
    return window


def seconds_left(window, words):
    minutes, seconds = re.search(r"(\d):(\d\d)", window.find(words).get_name()).groups()
    return 60 * int(minutes) + int(seconds)


def test_the_first_move_is_counted_down_for_either_side(launch, server):  # noqa: F811
    contest = Contest(server, "Budi", start_within_ms=120_000)
    window = enter(launch, contest)
    (budi,) = contest.start().seat("Budi")
    for side, move in ("white", "b2-a3"), ("black", "c5-b4"):
        words = "^Budi must move within .*, or" if side == budi.side else "^Move within .*, or you"
        first = seconds_left(window, words + " lose this game")
        assert 90 < first <= 120
        eventually(lambda: seconds_left(window, words) < first)
        (budi.move if side == budi.side else window.type_move)(move)
        window.wait_gone(words)
    window.find("^c5.b4$")
    assert not window.shows("(?i)move within")


def test_a_missed_first_move_costs_that_game_alone(launch, server):  # noqa: F811
    contest = Contest(server, "Budi", start_within_ms=5000)
    window = enter(launch, contest)
    (budi,) = contest.start().seat("Budi")
    if budi.side == "white":
        budi.move("b2-a3")
    window.find("^You did not start in time")
    assert contest.seat("Budi")[0].game()["status"] == "playing"
    window.find("(?i)move within")


def test_a_ruling_is_shown_and_kept(launch, server):  # noqa: F811
    contest = Contest(server, "Budi")
    window = enter(launch, contest)
    (budi,) = contest.start().seat("Budi")
    (budi.move if budi.side == "white" else window.type_move)("b2-a3")
    window.find("^b2.a3$")
    budi.act("resign")
    window.find("^You win!$")
    for ruling, headline in (budi.side, "Budi wins"), ("void", "No result"), ("stands", "You win!"):
        contest.act("rulings", game=budi.id, ruling=ruling)
        window.find(f"^{headline}$")

    window.keys("alt+3")
    window.find("^Won against Budi$")
    contest.act("rulings", game=budi.id, ruling="draw")
    window.find("^A referee has changed the result of your game with Budi")
    window.find("^Drew with Budi$")
    window.wait_gone("^Won against Budi$")


def test_a_game_lost_while_closed_is_reported_before_and_at_the_next(launch, server):  # noqa: F811
    others = ["Ani", "Budi", "Cici"]
    contest = Contest(server, *others, format="swiss", games_per_pair=1, start_within_ms=4000)
    kill_once_saved(enter(launch, contest), "Cup")
    contest.start()
    pool = ThreadPoolExecutor(6)  # Not waited for, since a request may last as long as the server
    seated = as_completed([pool.submit(contest.seat, name) for name in others])
    pair = {seat.side: seat for _ in range(2) for seat in next(seated).result()}
    pair["white"].move("b2-a3")
    pair["black"].move("c5-b4")
    eventually(lambda: contest.column("losses")["Sari"] == 1)

    window = launch()
    window.find("^Cup: You lost your last game by not moving in time. Waiting for your next")
    eventually(lambda: contest.column("state")["Sari"] == "waiting")
    pair["white"].act("resign")
    pool.map(contest.seat, others)
    window.find("(?m)^You lost your last game by not moving in time")
    assert contest.get()["round"] == 2 and not window.shows("^Cup: ")


def test_the_banner_shows_a_pause_and_no_more_games(launch, server):  # noqa: F811
    contest = Contest(server, games_per_pair=1)
    window = enter(launch, contest)
    for name in "Ani", "Budi":
        contest.tokens[name] = contest.act("entrants", name=name)["token"]
    contest.start()
    window.find("^Cup: Paused until more entrants are back")
    for name in "Ani", "Budi":
        contest.seat(name)[0].act("resign")
    window.find("^Cup: You have no more games")
    contest.beat("Ani", "Budi")
    window.find("^Cup: The contest is over. Your place: 1 of 3")


def test_the_banner_shows_a_bye(launch, server):  # noqa: F811
    contest = Contest(server, "Ani", "Budi", format="swiss", games_per_pair=1)
    kill_once_saved(enter(launch, contest), "Cup")
    # The bye goes first to an entrant who is not connected.
    ThreadPoolExecutor().submit(contest.seat, "Ani", "Budi")
    eventually(lambda: contest.column("connected") == {"Ani": True, "Budi": True, "Sari": False})
    contest.start()
    launch().find("^Cup: You rest this round")
