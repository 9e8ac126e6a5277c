"""Games and links for the pages' tests."""

import contextlib
import csv
import io
import re
import shlex
import subprocess
import sys

from api.harness import Seat

# White's e2 can then take e4, by way of f2, the loop to e1, and its own starting point.
MIDDLE = """b2-a3 c5-b4 c2-b3 d5-c4 f2-e3 f5-e4 e3-f4 d6xf4
    d2xf4 e6-d5 f4xd5 e4xd5 b1-b2 e5-e4 e1-d2 f6-e5""".split()


def middle_game(server, *names, **fields):
    seats = server.pair(*names, **fields)
    for ply, move in enumerate(MIDDLE):
        seats[ply % 2].move(move)
    return seats


def finished_game(server, winner, loser, **fields):
    white, black = server.opened(winner, loser, **fields)
    black.act("resign")
    return white


def link(seat):
    return f"{seat.client.url}/play/{seat.id}#{seat.token}"


def seat_at(page, server):
    """The seat that a page holds, once it shows a game in play."""
    page.find(".player.to-move")
    id_, token = re.search(r"/play/(\w+).*#(.*)", page.driver.current_url).groups()
    return Seat(server, server.get(f"/games/{id_}/seat", token=token))


def invitation(seat):
    """The invite link, at the server's own address whatever its public URL."""
    return re.sub(r"^\w+://[^/]+", seat.client.url, seat.reply["invite"])


def join(page, name):
    page.fill("name", name + "\n")
    page.wait(lambda: not page.all("dialog[open]"), "seat")
    return page


def custom_game(page, opponent, **choices):
    page.press("New Game")
    for name, label in {"opponent": opponent, **choices}.items():
        page.choose(f"select[name={name}]", label)
    page.fill("name", "Sari")


@contextlib.contextmanager
def bot_of(page, server, folder):
    """Saves the page's files, and runs its command."""
    for file in page.all(".steps a"):
        (folder / file.text).write_text(server.fetch("GET", file.get_dom_attribute("href")).text)
    command = [sys.executable, *shlex.split(page.text(".steps code"))[1:]]
    with subprocess.Popen(command, cwd=folder, env={"XDG_STATE_HOME": folder}) as bot:
        try:
            yield command
        finally:
            bot.kill()


def rows_of(page, name, delimiter=","):
    """A CSV file that the page has saved."""
    text = page.download(name).decode()
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:]), delimiter=delimiter))


def crosstable(page):
    """Each entrant's points and then its cells, by its name as shown and in the table's order."""
    script = """return [...document.querySelector(".standings").querySelectorAll("tbody tr")].map(
        (row) => [...row.querySelectorAll(".who, .points, .cross")].map((e) => e.textContent))"""
    return {name: cells for name, *cells in page.run(script)}


def ends(move):
    return re.split("[-x]", move)


def pieces_of(position):
    """As Page.pieces gives them."""
    rows = position.split()[0].split("/")[::-1]
    names = {"w": "white piece", "b": "black piece"}
    return {
        "abcdefgh"[column] + str(number): names[letter]
        for number, row in enumerate(rows, 1)
        for column, letter in enumerate(row)
        if letter in names
    }
