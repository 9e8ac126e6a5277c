"""Both pages' text: two languages, a small screen, and names that look like markup."""

import pytest

from api.web.games import MIDDLE, finished_game, invitation, join, link, middle_game

PHONE = (360, 740)
MARKUP = ["<img src=x onerror=alert(1)>", "</b><u>%s $& &amp; \"'"]


def test_names_made_of_markup_stay_text(server, visit):
    def check(page, *selectors):
        for selector in selectors:
            for name in MARKUP:
                page.see(name, selector)
        assert page.all("u, [onerror]") == []

    host = server.create(MARKUP[0], "invite")
    page = visit(invitation(host))
    page.see(f"{MARKUP[0]} invites you")
    join(page, MARKUP[1])
    host.move("b2-a3")
    page.see("Your turn")
    page.click("c5", "b4")
    host.game("?wait=turn")
    host.act("resign")
    host.act("rematch")
    page.see(f"{MARKUP[0]} asks for a rematch.")
    check(page, ".player", "title")
    page.press("Accept")
    page.see("Your turn")
    check(page.open(server.url), ".thumbnail", ".standings", ".career", ".recent")


@pytest.mark.parametrize("path", ["/", "/play/nothing"])
def test_the_policy_stops_what_is_not_the_pages_own(server, visit, path):
    headers = server.fetch("GET", path).headers
    assert headers["Content-Security-Policy"].startswith(
        "default-src 'none'; script-src 'self' 'sha"
    )
    assert headers["Referrer-Policy"] == "no-referrer"

    page = visit(server.url + path)
    loaded = page.run("return performance.getEntriesByType('resource').map(({name}) => name)")
    assert loaded and all(url.startswith(server.url + "/") for url in loaded)
    page.run(
        """const script = document.createElement("script");
        script.textContent = "window.hasRun = true";
        document.body.append(script)"""
    )
    assert page.run("return window.hasRun") is None
    assert any("Content Security Policy" in e["message"] for e in page.driver.get_log("browser"))


def test_the_board_in_indonesian_on_a_phone(server, visit):
    name = "Dewi Kusumawardhani Prameswari"
    white, black = middle_game(server, "Sari", name, clock={"initial_ms": 3600000})
    page = visit(link(white), size=PHONE, language="id-ID", dark=True)
    assert page.run("return document.documentElement.lang") == "id"
    page.see("Giliran Anda")
    page.touch("e2")
    page.see("e2 dapat memakan e4.")
    page.touch("c4")
    page.see("e2 dan c4 tidak berada di jalur yang sewarna.")
    assert page.overflowing() == []
    page.touch("e2", "e3", "e4")
    page.see_moves([*MIDDLE, "e2xe4"])
    assert page.label("e4") == "e4, bidak putih"

    black.act("resign")
    black.act("rematch")
    page.see(f"{name} mengajak tanding ulang.")
    assert page.overflowing() == []
    page.press("Cara Bermain")
    page.see("Memakan tidak wajib", ".rulebook")
    assert page.overflowing() == []
    page.press("Tutup")

    page.choose("header select", "English")
    page.see("You win")
    page.open(server.url).see("Live Games")


@pytest.mark.parametrize("language", ["en", "id"])
def test_what_must_be_answered_is_in_view_on_a_short_phone(server, visit, language):
    def check(selector, count):
        page.wait(lambda: len(page.all(selector)) == count, selector)
        assert all(map(page.is_in_view, page.all(selector))) and page.overflowing() == []

    host = server.create("Sari", "invite", clock={"initial_ms": 600000}, rules={"count_after": 5})
    page = visit(link(host), size=(375, 553), language=language)
    check(".invite code, .invite button, .buttons:not(dialog *) button", 3)
    page.open(invitation(host).replace("#", "?#"))
    check(".terms, dialog[open] .suggested", 2)
    join(page, "Dewi Kusumawardhani Prameswari")
    host.act("count")
    check(".prompt .buttons button, .status", 3)
    check(".point", 36)


def test_a_fraction_has_a_comma_in_indonesian(server, visit):
    host = server.create("Sari", "invite", clock={"initial_ms": 90500, "increment_ms": 250})
    page = visit(invitation(host), language="id")
    page.see("1 menit 30,5 detik")
    page.see("0,25 detik")


def test_the_dashboard_in_indonesian_on_a_phone(server, visit):
    page = visit(server.url, size=PHONE, language="id")
    page.see("Belum ada yang bermain")
    assert page.overflowing() == []

    finished_game(server, "W" * 32, "Budi")
    server.create("W" * 32, "computer", rules={"steps": "forward"})
    page.see("Komputer · Mudah", ".thumbnail")
    page.see("Pertemuan langsung")
    page.see("1 langkah", ".recent")
    assert page.overflowing() == []
    page.press("Permainan Baru")
    page.see("Penghitungan otomatis")
    assert page.overflowing() == []
