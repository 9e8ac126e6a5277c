"""How the pages' files are sent and cached, and what a page does when the server is upgraded."""

import contextlib
import gzip
import re
import subprocess

import polib
import pytest

from api.contests.contest import Contest
from api.outage import Line
from api.web.games import link

COUNT_LOADS = "sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1"
BUILD = "return document.documentElement.dataset.build"


def fetch(server, path, **headers):
    with contextlib.closing(server.connect()) as connection:
        connection.request("GET", path, headers={k.replace("_", "-"): headers[k] for k in headers})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.fixture
def upgrade(server, build, tmp_path):
    """Starts the stopped server with another build of the pages, through GLib's overlays."""
    files, old = build / "api/web/files", (build / "api/web/files/build").read_bytes()
    for name in ("build", "play.html"):
        content = (files / name).read_bytes().replace(old, b"newer")
        (tmp_path / name).write_bytes(content + b"\0" * (name == "build"))
        (tmp_path / f"{name}.gz").write_bytes(gzip.compress(content))

    def start():
        overlay = {"G_RESOURCE_OVERLAYS": f"/games/surakarta/web={tmp_path}"}
        server.popen["env"] = server.popen["env"] | overlay
        server.start()

    return start


def test_files_are_cached_for_good_and_compressed_on_request(server):
    _, headers, html = fetch(server, "/play/anything")
    assert headers["Cache-Control"] == "no-cache"
    assert fetch(server, "/play/anything", If_None_Match=headers["ETag"])[::2] == (304, b"")
    assert fetch(server, "/play/anything", If_None_Match='W/"older"')[::2] == (200, html)
    assert fetch(server, "/assets/older/play.js")[0] == 404

    script = re.search(r'src="(.*?)"', html.decode())[1]
    _, headers, plain = fetch(server, script)
    assert "immutable" in headers["Cache-Control"] and headers["Vary"] == "Accept-Encoding"
    for accepted in ("gzip", "br, GZIP;q=0.5", "gzip, deflate"):
        _, headers, content = fetch(server, script, Accept_Encoding=accepted)
        assert headers["Content-Encoding"] == "gzip" and gzip.decompress(content) == plain
    for accepted in ("", "br", "gzip;q=0", "br, gzip; q=0.00"):
        _, headers, content = fetch(server, script, Accept_Encoding=accepted)
        assert "Content-Encoding" not in headers and content == plain


def test_the_bundles_have_their_translations_and_not_the_windows(root, build):
    bundles = "".join(file.read_text() for file in build.glob("api/web/files/*.js"))
    template = polib.pofile(subprocess.check_output(root / "po/extract", text=True))
    catalogue = {entry.msgid: entry for entry in polib.pofile(root / "po/id.po")}
    for entry in template:
        files = [name for name, _ in entry.occurrences]
        translation = catalogue[entry.msgid].msgstr or catalogue[entry.msgid].msgstr_plural[0]
        if any(name.startswith("api/web/") for name in files):
            assert all(line in bundles for line in translation.splitlines()), entry.msgid
        elif all(name.startswith("app/") for name in files) and len(entry.msgid) > 60:
            assert entry.msgid not in bundles


def test_an_open_page_reloads_after_an_upgrade_and_keeps_its_move(server, upgrade, visit):
    white, black = server.pair()
    requests = []
    with Line(server.port, forge=requests.append) as line:
        page = visit(link(white).replace(f":{server.port}", f":{line.port}"), script=COUNT_LOADS)
        server.stop()
        page.click("b2", "a3")
        page.see("b2-a3 is not played yet.")
        upgrade()
        assert black.game("?wait=turn")["moves"] == ["b2-a3"]
        assert any(b"/moves" in each and b": newer" in each for each in requests)
        black.move("c5-b4")
        page.see_moves(["b2-a3", "c5-b4"])
        assert (page.run(BUILD), page.run("return sessionStorage.loads")) == ("newer", "2")


def test_an_old_page_that_a_proxy_keeps_serving_reloads_only_once(server, upgrade, visit):
    white, _ = server.pair()
    stale = b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + fetch(server, "/play/any")[2]
    with Line(server.port, forge=lambda request: b"GET /play/" in request and stale) as line:
        page = visit(link(white).replace(f":{server.port}", f":{line.port}"), script=COUNT_LOADS)
        server.stop()
        upgrade()
        page.see("This page is out of date.")
        assert page.run("return sessionStorage.loads") == "2"


def test_a_contests_games_download_nothing_again(server, visit):
    contest = Contest(server, "Sari", "Budi", games_per_pair=2)
    requests = []
    with Line(server.port, forge=requests.append) as line:
        address = contest.link(contest.tokens["Sari"]).replace(f":{server.port}", f":{line.port}")
        page = visit(address)
        page.press("Play Here Myself")
        [budi] = contest.start().seat("Budi")
        page.find(".board")
        assert f"/play/{budi.id}#" in page.driver.current_url
        budi.act("resign")
        requests.clear()
        page.press("To the Contest")
        page.find(".standings")
        [budi] = contest.seat("Budi")
        page.find(".board")
    [revalidation] = [each for each in requests if re.match(rb"GET (?!/api/)", each)]
    assert revalidation.startswith(b"GET /contest/") and b"If-None-Match" in revalidation
