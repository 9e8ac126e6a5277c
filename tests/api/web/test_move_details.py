"""What a replay shows of a bot's game."""

from api.contests.contest import Contest
from api.web.games import link


def test_a_replay_has_times_comments_refusals_and_the_cause_of_a_forfeit(server, visit):
    white, black = server.pair("red", "blue", clock={"initial_ms": 3600000})
    white.move("b2-b3", comment="<u>depth 4</u>")
    refusal = black.attempt("moves", move="a5-a2").json
    black.move("b5-b4")
    white.move("b3-a3")
    black.act("resign", reason="IndexError: pop from empty list", forfeit=True)

    page = visit(link(white), size=(360, 740))
    page.see("Black forfeited the game.")
    page.see("Why Black forfeited\nIndexError: pop from empty list", ".remarks")
    assert page.texts(".remarked") == ["b2-b3", "b3-a3"]
    assert all(move.get_attribute("data-time") for move in page.all(".moves li button"))

    page.press("b2-b3")
    page.see("White: b2 to b3.", ".status")
    page.see("White’s comment\n<u>depth 4</u>", ".remarks")
    page.see("Black tried a move that was refused\na5-a2", ".remarks")
    page.see(refusal["message"], ".remarks")
    assert page.all("u") == [] and page.overflowing() == []


def test_an_entrants_page_says_why_its_bot_gave_a_game_up(server, visit):
    contest = Contest(server, "red", "blue").start()
    contest.seat("red", "blue")[0].act("resign", reason="ZeroDivisionError", forfeit=True)
    page = visit(contest.link(contest.tokens["red"]))
    page.see("forfeited the game.", ".games")
    page.see("ZeroDivisionError", ".games")
