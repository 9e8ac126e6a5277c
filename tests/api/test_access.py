"""Who may do what."""

import stat

import pytest

from api.harness import PATHS, refusal


@pytest.fixture
def keyed(serve):
    return serve("--public-url", "https://games.example.org/", keyed=True)


def statuses(server, game, token):
    """Tries every route that needs a credential, but the stream and a contest's own.

    A POST or a DELETE that gets in is a 400.
    """
    found = {}
    for path, operations in PATHS.items():
        for method in (
            operations if not path.startswith(("/events", "/contests/", "/knock")) else ()
        ):
            body = b"[]" if method == "post" else None
            target = path.replace("{id}", game) + ("?unknown=1" if method == "delete" else "")
            reply = server.call(method.upper(), target, body, token)
            found[f"{method} {path}"] = reply.status
    return found


def opened_by(server, game, token):
    return {route for route, status in statuses(server, game, token).items() if status != 403}


def test_what_each_credential_opens(keyed):
    white, _ = keyed.pair()
    other = keyed.create("carol")
    with_none = statuses(keyed, white.id, "")
    assert set(with_none.values()) == {401}

    in_game = {route for route in with_none if "{id}" in route and "delete" not in route}
    for_seats = {route for route in in_game if route.startswith("post")} | {"get /games/{id}/seat"}
    for_any_seat = {"get /rulebook", "post /join"}
    reading = {route for route in with_none if route.startswith("get")}
    assert opened_by(keyed, white.id, keyed.key) == set(with_none) - for_seats
    assert opened_by(keyed, white.id, keyed.get("/")["watch_key"]) == reading - for_seats
    assert opened_by(keyed, white.id, white.token) == in_game | for_any_seat
    assert opened_by(keyed, white.id, other.token) == for_any_seat
    assert opened_by(keyed, "nothing", other.token) == for_any_seat
    assert opened_by(keyed, white.id, "x" * 32) == set()

    for body in ({"name": "dan"}, {"name": "dan", "game": other.id}):
        assert refusal(keyed.call("POST", "/join", body, white.token)) == (403, "wrong-credential")


def test_a_server_with_no_window_answers_no_knock(keyed):
    host = keyed.create(opponent="invite")
    knock = {"game": host.id, "name": "dan", "token": "x" * 32}
    assert refusal(keyed.call("POST", "/knock", knock, "")) == (404, "not-found")
    assert keyed.call("POST", "/knock", knock | {"token": host.token}, "").json["side"] == "white"


def test_a_key_in_the_query_serves_get_alone(keyed):
    white, _ = keyed.pair()
    other = keyed.create("carol")
    assert keyed.get(f"/?key={keyed.key}", token="")["may_play"]
    assert keyed.call("POST", f"{white.path}/resign?key={white.token}", token="").status == 401

    keyed.key = None
    with keyed.events(f"?game={white.id}&key={white.token}") as events:
        assert next(events)["id"] == white.id
    assert keyed.call("GET", "/events").status == 401
    assert keyed.call("GET", f"/events?key={white.token}").status == 403
    assert keyed.call("GET", f"/events?game={other.id}&key={white.token}").status == 403
    assert keyed.fetch("GET", "/play/anything").status == 200


def test_an_open_listener_still_guards_seats(server):
    white, _ = server.pair()
    other = server.create("carol")
    assert refusal(server.call("POST", white.path + "/resign")) == (401, "no-credential")
    wrong = server.call("POST", white.path + "/resign", token=other.token)
    assert refusal(wrong) == (403, "wrong-credential")


def test_only_the_invited_can_sit(keyed):
    host = keyed.create(opponent="invite")
    page, token = host.reply["invite"].split("#")
    assert page == f"https://games.example.org/play/{host.id}"
    assert keyed.join("passer-by").id != host.id
    with_key = keyed.call("POST", "/join", {"name": "eve", "game": host.id})
    assert refusal(with_key) == (409, "seat-taken")

    assert keyed.get(host.path + "/seat", token=token)["side"] == "black"
    friend = keyed.join("friend", bearer=token, game=host.id)
    assert (friend.token, friend.game()["status"]) == (token, "playing")
    assert keyed.join("friend", bearer=token, game=host.id).reply == friend.reply


def test_names(server):
    server.create("Éva", secret="sesame")
    for body, code in [
        ({"name": "E\u0301VA "}, "name-protected"),
        ({"name": "éva", "secret": "barley"}, "name-protected"),
        ({"name": "computer 3"}, "name-reserved"),
        ({"name": "Pemain"}, "name-reserved"),
    ]:
        assert refusal(server.call("POST", "/join", body)) == (403, code)
    shared = {"name": "bob", "opponent": "shared", "opponent_name": "éva"}
    assert refusal(server.call("POST", "/games", shared)) == (403, "name-protected")
    server.post("/games", shared | {"opponent_secret": "sesame"})


def test_no_credential_is_stored_or_logged(keyed):
    white, black = keyed.opened(secret="open sesame")
    keyed.get(f"{white.path}?key={black.token}", token="")
    white.act("resign")
    assert stat.S_IMODE(keyed.key_file.stat().st_mode) == 0o600
    assert "alice – bob" in keyed.log.read_text()
    kept = b"".join(path.read_bytes() for path in [keyed.log, *keyed.archive.parent.glob("db*")])
    for credential in (white.token, black.token, "open sesame", keyed.key):
        assert credential.encode() not in kept


def test_hosts_and_origins(serve, keyed):
    server = serve("--allow-origin", "http://localhost:3000")

    def code(target, **headers):
        return target.call("GET", "/", headers=headers).json.get("code")

    for host in ("localhost", "LOCALHOST:9", "[::1]:7872"):
        assert code(server, Host=host) is None
    for host in ("games.example.org", "127.0.0.1.example.org", "127.0.0.1:1@example.org", ""):
        assert code(server, Host=host) == "wrong-host"
    for origin in ("null", "http://example.org", "http://127.0.0.1:1", "https://games.example.org"):
        assert code(server, Origin=origin) == "wrong-origin"
    assert code(server, Origin=server.url) is None
    assert code(keyed, Host="games.example.org", Origin="https://games.example.org") is None
    assert code(keyed, Host="example.org") == "wrong-host"

    preflight = server.fetch("OPTIONS", "/api/v1/join", None, {"Origin": "http://localhost:3000"})
    assert preflight.headers["Access-Control-Allow-Origin"] == "http://localhost:3000"
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
