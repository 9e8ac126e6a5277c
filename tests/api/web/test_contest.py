"""A contest's pages, used as the manual says."""

import re
import time

from api.contests.contest import Contest
from api.web.games import bot_of

PHONE = (360, 740)
SCREEN = (1280, 720)
MARKUP = "<img src=x onerror=alert(1)>"
NOTE_OPENINGS = "window.open = (address) => (window.opened = address)"
# A hidden tab. It records whether the bell rang, and whether a poll for a game was aborted.
HIDDEN = """Object.defineProperty(document, "hidden", {get: () => true});
    OscillatorNode.prototype.start = () => (sessionStorage.rang = true);
    const real = fetch;
    window.fetch = (url, options) => {
      const reply = real(url, options);
      if (url.endsWith("/next")) reply.catch(() => (sessionStorage.hungUp = true));
      return reply;
    }"""
BRIEF_RESULT = """const wait = setTimeout;
    window.setTimeout = (run, ms) => wait(run, ms === 8000 ? 100 : ms)"""
# A phone. While it sleeps its timers stop, and its poll for a game is dropped without an error.
SLEEPY = """const real = fetch;
    Object.assign(window, {isAsleep: false, locks: 0, statuses: []});
    Object.defineProperty(document, "hidden", {get: () => isAsleep});
    navigator.wakeLock.request = async () => (locks++, {release() {}});
    let poll;
    window.fetch = (url, options) => {
      if (!url.endsWith("/next")) return real(url, options);
      poll = new AbortController();
      return new Promise((resolve, fail) => {
        options.signal.onabort = () => fail(poll.abort());
        real(url, {...options, signal: poll.signal}).then((reply) => {
          statuses.push(reply.status);
          resolve(reply);
        }, () => {});
      });
    };
    const wait = setTimeout;
    window.setTimeout = (run, ms) => (ms < 250 ? wait(run, ms) : 0);
    window.setAsleep = (value) => {
      if ((isAsleep = value)) poll.abort();
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
# Safari grants a wake lock only after a tap.
SAFARI = """window.locks = 0;
    addEventListener("pointerup", () => (window.isTapped = true), true);
    navigator.wakeLock.request = async () => {
      if (!window.isTapped) throw new DOMException("", "NotAllowedError");
      return (locks++, {release: () => locks--});
    };"""
NOTE_TURNS = "window.setInterval = (run) => (window.turn = run)"
# Whatever is cut short, or lies off the screen.
CLIPPED = """return [...document.querySelectorAll("main *")].filter((e) => {
    const {right, bottom} = e.getBoundingClientRect();
    const isCut = getComputedStyle(e).overflow !== "visible" && e.matches(":not(canvas, svg)") &&
      (e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2);
    return isCut || right > innerWidth + 1 || bottom > innerHeight + 1;
  }).map((e) => e.outerHTML.slice(0, 80))"""


def here(server, link):
    return re.sub(r"^\w+://[^/]+", server.url, link)


def test_a_swiss_of_people_on_a_keyed_server(serve, visit):
    server = serve(keyed=True)
    teacher = visit(f"{server.url}/#{server.key}", script=NOTE_OPENINGS)
    teacher.press("New Contest")
    teacher.fill("contest", "Kelas 3B\n")
    teacher.find(".qr svg")
    assert "#" not in teacher.driver.current_url
    entry = here(server, teacher.text(".link-card code"))

    sari, budi = (visit(entry, size=PHONE, script=script) for script in (BRIEF_RESULT, ""))
    for pupil, name in ((sari, "Sari"), (budi, MARKUP)):
        pupil.fill("name", name + "\n")
        pupil.see("You are in.")
    teacher.wait(lambda: teacher.texts(".roster small") == ["Ready"] * 2, "two who are ready")
    teacher.press("Start")
    teacher.see("It starts with 2 entrants.")
    teacher.press("Start")

    for pupil in (sari, budi):
        pupil.find(".board")
    budi.press("End Game…")
    budi.see("If you resign, you lose. Sari wins.")
    budi.press("Resign")
    budi.press("To the Contest")
    budi.see("Lost", ".games")
    budi.see("resigned.", ".games")
    assert budi.overflowing() == []

    teacher.see("Sari", ".podium .first")
    teacher.press("Standings (CSV)")
    id_ = server.get("/contests")["contests"][0]["id"]
    assert b"1,Sari,1," in teacher.download(f"contest-{id_}.csv")
    teacher.press("All Games")
    assert b'[Event "Kelas 3B"]' in teacher.download(f"contest-{id_}.surakarta")
    sari.see("You have won the contest!")  # Taken back with no press

    teacher.press("Ruling…")
    teacher.choose("dialog[open] select", f"{MARKUP} wins")
    teacher.fill("note", "<u>A slip</u>\n")
    teacher.see("<u>A slip</u>", ".games")
    teacher.see(MARKUP, ".podium .first")
    assert teacher.all("u, [onerror]") == []
    teacher.press("Projector")
    assert teacher.run("return window.opened").endswith(entry.split("#")[1] + ",projector")


def fall_asleep(contest, visit, name):
    phone = visit(contest.link(contest.tokens[name]), size=PHONE, script=SLEEPY)
    phone.press("Play Here Myself")
    phone.see("While it sleeps you count as absent")
    phone.wait(lambda: contest.column("state")[name] == "waiting", "presence")
    assert phone.run("return locks") == 1
    phone.run("setAsleep(true)")
    return phone


def test_a_phone_that_wakes_asks_at_once_and_is_called_to_a_replay(server, visit):
    contest = Contest(server, "Sari", "Budi", games_per_pair=1)
    phone = fall_asleep(contest, visit, "Sari")
    phone.run("setAsleep(false)")
    [budi] = contest.start().seat("Budi")
    phone.find(".board")

    budi.act("resign")
    contest.await_end()
    phone.reload()
    phone.wait(lambda: phone.run("return statuses") == [409], "contest-over reply")
    contest.act("rulings", game=budi.id, ruling="replay")
    phone.run("setAsleep(false)")
    [budi] = contest.seat("Budi")
    phone.wait(lambda: budi.id in phone.driver.current_url, "second game")


def test_a_screen_that_needs_a_tap_stays_on_between_games(server, visit):
    contest = Contest(server, "Sari", "Budi", games_per_pair=1)
    phone = visit(contest.link(contest.tokens["Sari"]), script=SAFARI + BRIEF_RESULT)
    phone.press("Play Here Myself")
    phone.reload()
    phone.find(".own h3").click()  # Only a real tap may take the lock
    phone.wait(lambda: phone.run("return locks") == 1, "lock")

    [budi] = contest.start().seat("Budi")
    phone.click("a1")
    budi.act("resign")
    phone.see("Your next game, if any, opens here")
    assert phone.run("return locks") == 1


def test_pupil_and_teacher_see_a_game_that_was_slept_through(server, visit):
    contest = Contest(server, "Sari", "Budi", games_per_pair=1, start_within_ms=1000)
    visit(contest.link(contest.tokens["Budi"])).press("Play Here Myself")
    phone = fall_asleep(contest, visit, "Sari")
    teacher = visit(contest.link(contest.organiser))
    teacher.wait(lambda: contest.column("state")["Sari"] == "away", "absence")
    [game] = contest.start().await_end()["games"]
    teacher.see("Missed a game: Sari. If a phone slept, wake it.")
    phone.run("setAsleep(false)")
    phone.see("ask the organiser for a replay")
    assert phone.overflowing() == []

    contest.act("rulings", game=game["id"], ruling="void")
    teacher.reload()
    teacher.see("It does not count")
    assert "Missed a game" not in teacher.text()


def test_a_bots_author_copies_a_command_and_lost_links_are_replaced(serve, visit, tmp_path):
    server = serve("--key-file", tmp_path / "key")
    contest = Contest(server, 1, games_per_pair=1)
    author = visit(contest.link(contest.entry))
    author.choose("select[name=who]", "My bot")
    author.fill("name", "red\n")
    author.see("Not connected", ".own")
    with bot_of(author, server, tmp_path) as command:
        author.see("Your bot is connected")

    host = visit(server.url)
    host.run("localStorage.clear()")
    host.tap(".contests a")
    host.press("Lost the organiser’s link?")
    host.fill("key", (tmp_path / "key").read_text().strip() + "\n")
    host.press("Manage red")
    host.press("New Link…")
    host.press("New Link")
    host.find("dialog[open] .qr svg")
    renewed = host.text("dialog[open] code")
    assert contest.get("/me", renewed.split("#")[1])["name"] == "red"
    author.open(command[-1]).see("This Contest Cannot Be Opened")


def test_a_protected_name_enters_with_its_secret(server, visit):
    server.create("Sari", "computer", secret="melati")
    contest = Contest(server)
    page = visit(contest.link(contest.entry))
    page.fill("name", "Sari\n")
    page.see("That name is protected.")
    page.keys("melati\n")
    page.see("You are in.")
    assert list(contest.column("state")) == ["Sari"]


def test_the_standings_for_a_spreadsheet_with_decimal_commas(server, visit):
    names = ['Sari, "S.Pd"; 3', "Zoë 2.5"]
    contest = Contest(server, *names, games_per_pair=1).start()
    contest.act("rulings", game=contest.seat(*names)[0].id, ruling="draw")
    page = visit(contest.link(contest.organiser), size=PHONE, language="id")
    page.press("Klasemen (CSV, Koma Desimal)")
    figures = "0,5;1;0;1;0;0;0;0,5;0,25;0"
    assert page.download(f"contest-{contest.id}-decimal-comma.csv").decode().split("\r\n")[1:] == [
        f'1;"Sari, ""S.Pd""; 3";{figures}',
        f"1;Zoë 2.5;{figures}",
        "",
    ]
    assert page.overflowing() == []


def test_the_projector_shows_sixteen_whole_names_and_no_secret(server, visit):
    names = [f"Dewi Kusumawardhani Prameswari{n:2}" for n in range(10, 25)] + ["W" * 32]
    contest = Contest(server, *names)
    screen = visit(contest.link(contest.organiser + ",projector"), size=SCREEN, language="id")
    screen.find(".qr svg")
    assert screen.text(".entry-panel code") == contest.made["entry_link"]
    assert contest.organiser not in screen.driver.current_url + screen.driver.page_source
    assert screen.texts(".entrant") == names and screen.run(CLIPPED) == []

    seats = contest.start().seat(*names)
    screen.wait(lambda: len(screen.all(".thumbnail")) == 8, "eight boards")
    assert contest.entry not in screen.text() and screen.all(".qr") == []
    assert sorted(screen.texts(".entrant")) == names and screen.run(CLIPPED) == []

    seats[0].act("resign")
    screen.see("1 selesai, 7 berlangsung, 232 lagi")
    contest.act("stop")
    screen.see(contest.get()["winners"][0], ".podium")
    assert screen.run(CLIPPED) == []


def test_a_larger_field_takes_turns_on_the_projector(server, visit):
    names = [f"Dewi Kusumawardhani Prameswari{n}" for n in range(10, 43)]
    contest = Contest(server, *names, format="swiss")
    screen = visit(contest.link(contest.entry + ",projector"), size=SCREEN, script=NOTE_TURNS)
    for sizes, sign in (([16, 17], "Scan to enter"), ([11, 11, 11], "Round 1 of 6")):
        screen.see(sign)
        shown = []
        for _ in sizes:
            shown.append(screen.texts(".entrant"))
            assert screen.run(CLIPPED) == []
            screen.run("turn()")
        assert sorted(sum(shown, [])) == names and sorted(map(len, shown)) == sizes
        contest.start()


def test_a_latecomer_in_a_hidden_tab_is_called_and_sees_the_tie_breaks(server, visit):
    contest = Contest(server, *"abcd", format="swiss", games_per_pair=1).start()
    token = contest.act("entrants", name="e")["token"]
    late = visit(contest.link(token), size=PHONE, script=HIDDEN)
    late.see("Ready to play?")
    assert "python" not in late.text()
    late.press("Play Here Myself")
    contest.act("withdrawals", name="d")
    contest.beat("a", "b")
    contest.beat("a", "c")
    time.sleep(2.1)  # A bot's grace period must really pass, to show that "a" gets a longer one
    assert contest.column("state")["a"] == "waiting", "Its result may still be on show"
    other = contest.ask("b").json
    late.find(".board")
    assert late.run("return [sessionStorage.rang, sessionStorage.hungUp]") == ["true", None]

    contest.act("rulings", game=other["game"]["id"], ruling="draw")
    late.press("To the Contest")
    late.tap(".tie-breaks summary")
    assert [row.split() for row in late.texts(".tie-breaks tbody tr")] == [
        ["3", "b", "½", "2.5", "0.25", "0"],
        ["4", "e", "½", "1", "0.25", "0"],
    ]
    assert late.overflowing() == []
