"""What a contest's pages say when games go unplayed, are ruled on, or are cut off."""

import re

import pytest

from api.contests.contest import Contest
from api.web.games import crosstable, link, rows_of, seat_at
from api.web.test_contest import CLIPPED, PHONE, SCREEN

CHOICE = "dialog[open] select"


def swiss(server, *names, **terms):
    return Contest(server, *names, **{"format": "swiss", "games_per_pair": 1} | terms)


def attend(contest, visit, name, **options):
    page = visit(contest.link(contest.tokens[name]), size=PHONE, **options)
    page.press("Play Here Myself")
    return page


def by_side(seats):
    return sorted(seats, key=lambda seat: seat.side, reverse=True)


def test_the_page_the_json_and_both_downloads_agree(server, visit):
    contest = Contest(server, "Sari", "Sarah", "Saras", 1, games_per_pair=1).start()
    contest.act("withdrawals", name="Computer 1")
    first = contest.beat("Sari", "Sarah")
    contest.act("rulings", game=first, ruling="replay")
    contest.beat("Sarah", "Sari")
    contest.act("rulings", game=contest.seat("Sarah", "Saras")[0].id, ruling="draw")
    contest.act("withdrawals", name="Saras")
    table = contest.await_end()["table"]
    page = visit(contest.link(contest.organiser), size=PHONE, language="id")

    computer = "Komputer · Pemula"
    assert crosstable(page) == {
        "Sarah": ["2½", "1", "1", "½", "1*"],
        "Sari": ["2", "0", "2", "1*", "1*"],
        "Saras (mundur)": ["1½", "½", "0*", "3", "1*"],
        f"{computer} (mundur)": ["0", "0*", "0*", "0*", "4"],
    }
    assert [row["points"] for row in table] == [2.5, 2, 1.5, 0]
    assert page.texts(".podium li span") == ["Sarah", "2. Sari", "3. Saras (mundur)"]
    page.see("* menang atau kalah tanpa bermain", ".legend")
    page.see("Sudah digantikan permainan ulang.", f"[data-key='{first}']")
    assert page.overflowing() == []

    keys = contest.get("?format=csv").splitlines()[0][1:].split(",")
    figures = [[str(row[key]).replace("Computer 1", computer) for key in keys] for row in table]
    headings = """Peringkat,Nama,Poin,Main,Menang,Seri,Kalah,Gugur,Istirahat,Pertemuan langsung,\
Sonneborn–Berger,Selisih bidak""".split(
        ","
    )
    page.press("Klasemen (CSV)")
    assert rows_of(page, f"contest-{contest.id}.csv") == [headings, *figures]
    page.press("Klasemen (CSV, Koma Desimal)")
    assert rows_of(page, f"contest-{contest.id}-decimal-comma.csv", ";") == [
        headings,
        *([cell.replace(".", ",") for cell in row] for row in figures),
    ]


def test_one_who_is_waited_for_sees_the_time_run_down(server, visit):
    contest = swiss(server, "Sari", "Budi")
    attend(contest, visit, "Budi").see("You are in.")
    sari = visit(contest.link(contest.tokens["Sari"]), size=PHONE)
    teacher = visit(contest.link(contest.organiser))
    contest.start()
    for page, selector in ((sari, "[role=timer]"), (teacher, ".missing")):
        page.see(" 9:5", selector)
        shown = page.text(selector)
        page.wait(lambda: page.text(selector) < shown, "less time")
    teacher.see("Not connected: Sari (the wait ends in 9:")
    assert sari.is_in_view(sari.find("[role=timer]")) and sari.overflowing() == []
    sari.press("Play Here Myself")
    sari.find(".board")


@pytest.mark.parametrize("language, cost", [("en", "lose this game"), ("id", "di permainan ini")])
def test_both_players_see_the_first_moves_time(server, visit, language, cost):
    names = ["Dewi Kusumawardhani Prameswari", "Sari"]
    seats = by_side(swiss(server, *names, start_within_ms=300_000).start().seat(*names))
    pages = [visit(link(seat), size=(360, 640), language=language) for seat in seats]
    for seat in seats:
        for page in pages:
            page.see(cost, "[role=timer]")
            assert (
                re.search(r"\b[45]:\d\d\b", page.text("[role=timer]")) and page.overflowing() == []
            )
            assert all(map(page.is_in_view, page.all("[role=timer], .point, .clock")))
        seat.move(seat.game()["legal"][0])
    for page in pages:
        page.lose_sight_of(cost)


def test_a_loss_on_time_is_shown_at_the_next_game_until_a_move(server, visit):
    contest = Contest(server, "Sari", "Budi", games_per_pair=4, clock={"initial_ms": 8000})
    phone = attend(contest, visit, "Sari")
    [budi] = contest.start().seat("Budi")
    address = link(seat_at(phone, server))
    phone.driver.get("about:blank")  # As when a sleeping phone discards the tab
    if budi.side == "white":
        budi.move("b2-a3")
    phone.wait(lambda: budi.game()["result"], "end of time")

    phone.open(contest.link("")).see("Earlier you lost against Budi: your time ran out.", ".own")
    assert "replay" not in phone.text()
    phone.open(address).see("ran out of time")
    [budi] = contest.seat("Budi")
    if budi.side == "white":
        budi.move("b2-a3")
    for _ in range(2):
        phone.see("Earlier you lost against Budi: your time ran out.", ".status")
        phone.reload()
    phone.see("Earlier", ".status")
    assert phone.overflowing() == []
    phone.touch(*(("c5", "b4") if budi.side == "white" else ("b2", "a3")))
    phone.lose_sight_of("Earlier")
    budi.act("resign")
    phone.press("To the Contest")
    phone.see("Won", ".games")
    assert "Earlier" not in phone.text()


def test_a_ruling_reaches_an_open_review_and_is_taken_back(serve, visit):
    server = serve(keyed=True)
    contest = swiss(server, "Sari", "Budi")
    phone = attend(contest, visit, "Sari")
    [budi] = contest.start().seat("Budi")
    white, _ = by_side([budi, seat_at(phone, server)])
    white.move("b2-a3")
    budi.act("resign")
    phone.see("You win")
    phone.press("Review")
    phone.button("Next")
    ending = f"{budi.side.title()} resigned."

    teacher = visit(contest.link(contest.organiser), size=PHONE)
    teacher.press("Ruling…")
    assert "Take the ruling back" not in teacher.options(CHOICE)
    teacher.choose(CHOICE, "It does not count")
    teacher.fill("note", "Wrong board\n")
    for page, selector in ((phone, ".status"), (teacher, ".games")):
        page.see(f"ruling: It does not count. First result: {ending} “Wrong board”", selector)
    assert phone.text(".status h2") == "No result" and phone.overflowing() == []
    phone.press("Review")
    phone.see("ruling: It does not count.", ".reviewing .status")

    teacher.press("Ruling…")
    teacher.choose(CHOICE, "Take the ruling back")
    teacher.see(f"That restores the first result and its piece difference: {ending}")
    assert teacher.overflowing() == []
    teacher.press("Give the Ruling")
    teacher.see("Sari", ".podium .first")
    phone.see("You win")
    assert "ruling" not in phone.text() + teacher.text(".games a")


def test_the_ruling_dialog_follows_a_replay(server, visit):
    contest = Contest(server, "Sari", "Budi", "Agus", games_per_pair=1).start()
    game = contest.beat("Sari", "Budi")
    teacher = visit(contest.link(contest.organiser), size=PHONE)
    teacher.press("Ruling…")
    assert "It is played again" in teacher.options(CHOICE)

    contest.act("rulings", game=game, ruling="replay")
    teacher.see("ordered a replay. This result counts until a replay is played.", "dialog[open]")
    assert teacher.options(CHOICE) == ["Choose…", "Take the ruling back"]
    replay = contest.seat("Sari", "Budi")[0].id
    teacher.see("Replayed game · Being played.")
    assert crosstable(teacher)["Sari"][0] == "1"
    teacher.choose(CHOICE, "Take the ruling back")
    teacher.see("The replay is cancelled.")
    teacher.press("Give the Ruling")
    teacher.see("This replay was cancelled", f"[data-key='{replay}']")
    assert teacher.texts(".games li button") == ["Ruling…"] and teacher.overflowing() == []

    teacher.press("Ruling…")
    contest.act("withdrawals", name="Budi")
    teacher.wait(lambda: "It is played again" not in teacher.options(CHOICE), "end of the offer")


def test_a_press_on_a_game_outlasts_an_update_of_the_contest(server, visit):
    contest = Contest(server, "Sari", "Budi", "Agus", games_per_pair=1).start()
    contest.beat("Sari", "Budi")
    listen = """const parse = JSON.parse;
        JSON.parse = (text) => {
          window.hasEvent ||= text.includes("withdrawn");
          return parse(text);
        }"""
    teacher = visit(contest.link(contest.organiser), size=(1100, 1400), script=listen)
    teacher.hold("Ruling…")
    contest.act("withdrawals", name="Agus")
    teacher.wait(lambda: teacher.run("return window.hasEvent"), "event")
    teacher.release()
    teacher.choose(CHOICE, "Budi wins")
    teacher.see("Agus (left)", ".standings")


def test_a_round_robin_finishes_its_games_and_stops(server, visit):
    contest = Contest(server, "Sari", "Budi", "Agus").start()
    sari, _ = contest.seat("Sari", "Budi")
    teacher = visit(contest.link(contest.organiser), size=PHONE)
    teacher.press("Stop the Contest…")
    teacher.see("If you stop now, the games in play are called off. Finished games count.")
    assert teacher.overflowing() == []
    teacher.press("Finish These Games")
    teacher.see("The contest stops when the games in play have ended.")
    agus = visit(contest.link(contest.tokens["Agus"]), size=PHONE)
    agus.see("No game is left for you.")
    agus.see("The contest stops when", ".own")

    teacher.press("Ruling…")
    assert "It is played again" not in teacher.options(CHOICE)
    teacher.press("Dismiss")
    teacher.press("Stop the Contest…")
    assert teacher.texts("dialog[open] .buttons button") == ["Cancel", "Stop Now"]
    sari.act("resign")
    teacher.see("Stopped early")
    assert teacher.all("dialog[open]") == [] and teacher.text(".podium .first span") == "Budi"


def test_a_swiss_is_in_mid_round_until_each_pair_has_played_all_its_games(server, visit):
    contest = swiss(server, *"abcd", games_per_pair=2).start()
    for seat in contest.seat(*"abcd"):
        if seat.side == "white":
            seat.act("resign")
    teacher = visit(contest.link(contest.organiser))
    teacher.press("Stop the Contest…")
    teacher.see("If you stop now, this round counts for nobody")
    teacher.press("Finish This Round")
    teacher.see("The contest stops after this round.")
    assert contest.get()["stopping"]


def test_a_pause_is_shown_and_ends_by_itself(server, visit):
    contest = swiss(server, *"abcd").start()
    first = attend(contest, visit, "a")
    teacher = visit(contest.link(contest.organiser), size=PHONE)
    first.see("The contest is paused until two who can play are connected.", ".own")
    teacher.see("You can wait, withdraw those who will not come, or stop.")
    assert first.overflowing() == teacher.overflowing() == [] and "wait ends" not in teacher.text()
    teacher.press("Stop the Contest…")
    teacher.see("That has to wait until the entrants are back.")

    attend(contest, visit, "b")
    teacher.lose_sight_of("paused")
    first.find(".board")
    assert "until the entrants are back" not in teacher.text()


def test_a_bye_and_a_latecomer_in_the_last_round(server, visit):
    contest = swiss(server, *"abc", rounds=1)
    pages = {name: attend(contest, visit, name) for name in "abc"}
    pages["c"].wait(lambda: set(contest.column("state").values()) == {"waiting"}, "presence")
    contest.start()
    [resting] = pages["c"].wait(lambda: contest.get()["byes"], "bye")
    pages[resting["name"]].see("You rest this round, and it counts as a win.")
    pages[resting["name"]].see("Round 1 · A bye, which counts as a win.", ".games")

    teacher = visit(contest.link(contest.organiser), size=PHONE)
    teacher.press("Add an Entrant")
    teacher.see("No further round is planned, so a new entrant may get no game.")
    assert teacher.overflowing() == []
    teacher.fill("entrant", "d\n")
    teacher.find("dialog[open] .qr svg")
    late = visit(contest.link(teacher.text("dialog[open] code").split("#")[1]), size=PHONE)
    late.see("No game is left for you.\n\nThis round began before you entered.")
    late.see("Round 1 · Not paired: entered after it began.", ".games")
    assert crosstable(late)[resting["name"]] == ["1", "1", "+1"] and late.overflowing() == []

    contest.act("stop")
    pages[resting["name"]].see("Round 1 · The round was called off", ".games")
    pages[resting["name"]].see("Nobody has won.")
    assert crosstable(pages[resting["name"]])[resting["name"]][::2] == ["0", "×"]


def test_no_dialog_offers_what_would_be_refused(server, visit):
    contest = Contest(server, 3, *map(str, range(34)), games_per_pair=100)
    teacher, door = (visit(contest.link(token)) for token in (contest.organiser, contest.entry))
    teacher.press("Manage Computer · Easy")
    assert teacher.texts("dialog[open] .body button") == ["Withdraw…"]
    teacher.press("Dismiss")
    teacher.press("Add an Entrant")
    assert len(teacher.options(CHOICE)) == 8 and "Computer · Easy" not in teacher.options(CHOICE)

    contest.act("entrants", name="last")
    for page in (door, teacher):
        page.see("The contest has room for no more entrants.")
    assert "Enter the Contest" not in door.text() and teacher.all("dialog[open]") == []
    assert teacher.text(".organiser [aria-disabled=true]") == "Add an Entrant"

    teacher.press("Manage last")
    teacher.press("Withdraw…")
    teacher.see("The name is taken off the list.")
    contest.act("stop")
    teacher.wait(lambda: not teacher.all("dialog[open]"), "end of the question")


@pytest.mark.parametrize("terms", [{"format": "swiss", "rounds": 9}, {}])
def test_the_projector_shows_a_pause_and_names_all_who_tie(server, visit, terms):
    names = [f"Dewi Kusumawardhani Prameswari{n}" for n in range(10, 26)]
    contest = Contest(server, *names, games_per_pair=1, **terms).start()
    screen = visit(contest.link(contest.entry + ",projector"), size=SCREEN, language="id")
    screen.see("Turnamen dijeda sampai ada dua peserta")
    assert screen.run(CLIPPED) == []

    seats = contest.seat(*names)
    contest.act("stop", after_round=True)
    screen.see("Turnamen berhenti setelah")
    assert screen.run(CLIPPED) == []
    contest.act("withdrawals", name=names[0])
    for game in {seat.id for seat in seats[1:]} - {seats[0].id}:
        contest.act("rulings", game=game, ruling="draw")
    screen.see("Dihentikan lebih awal")
    assert all(name in screen.text(".podium") for name in names[1:]) and screen.run(CLIPPED) == []
    screen.see(f"{names[0]} (mundur)", ".standings")


def test_neither_came_is_no_draw_on_the_dashboard(server, visit):
    contest = Contest(server, "Sari", "Budi", games_per_pair=1, start_within_ms=1000).start()
    contest.act("withdrawals", name="Sari")
    contest.act("withdrawals", name="Budi")
    [game] = contest.await_end()["games"]
    page = visit(server.url)
    page.see("Sari", ".recent")
    assert page.texts(".recent a div > :last-child") == ["0", "0"]
    contest.act("rulings", game=game["id"], ruling="draw")
    page.see("½", ".recent")
    contest.act("rulings", game=game["id"], ruling="stands")
    page.open(f"{server.url}/play/{game['id']}").see("Both lose\n\nNeither side came to play.")


def test_who_plays_leaves_the_terms_that_were_chosen(server, visit):
    page = visit(server.url)
    page.press("New Contest")
    page.choose("dialog[open] select[name=clock]", "10 min + 5 s")
    page.tap("dialog[open] summary")
    page.fill("games", "3")
    page.choose("select[name=who]", "Bots")
    page.fill("contest", "Cup\n")
    page.see("Show this to the room")
    [made] = server.get("/contests")["contests"]
    assert made["clock"] == {"initial_ms": 600000, "increment_ms": 5000}
    assert (made["games_per_pair"], made["format"]) == (3, "round-robin")
