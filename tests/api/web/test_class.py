"""A class holds a Swiss on its phones, in Indonesian, and everything that can go wrong does."""

import contextlib

from api.contests.contest import Contest
from api.outage import Line
from api.web.games import crosstable, seat_at
from api.web.test_contest import CLIPPED, PHONE, SCREEN

PUPILS = ["Sari", "Sarah", "Budi", "Agus", "Eko"]
ABSENT, LATE = "Dewi", "Fajar"
CHOICE = "dialog[open] select"
# A result stays on the board until the pupil leaves it.
LASTING_RESULT = """const wait = setTimeout;
    window.setTimeout = (run, ms) => (ms === 8000 && /looking/.test(run)
      ? 0 : wait(run, ms))"""


class Room:
    """Each phone connects through a port of its own, and so has its own storage and connections."""

    def __init__(self, contest, visit, stack):
        self.contest, self.visit, self.stack = contest, visit, stack
        self.phones, self.lines = {}, {}

    def open(self, name, token):
        line = self.lines[name] = self.stack.enter_context(Line(self.contest.server.port))
        address = f"http://127.0.0.1:{line.port}/contest/{self.contest.id}#{token}"
        dark = len(self.phones) % 2 == 1
        phone = self.visit(address, size=PHONE, language="id", dark=dark, script=LASTING_RESULT)
        self.phones[name] = phone
        return phone

    def pairs(self, round_):
        """The names at each board, White's first, once the round's games have begun."""

        def begun():
            games = [game for game in self.contest.get()["games"] if game["round"] == round_]
            return len(games) >= (2 if round_ == 1 else 3) and games

        return [(game["white"], game["black"]) for game in self.phones[ABSENT].wait(begun, "games")]

    def seat(self, name):
        return seat_at(self.phones[name], self.contest.server)

    def begin(self, white, black):
        for name, move in ((white, ("b2", "a3")), (black, ("c5", "b4"))):
            self.phones[name].see("atau Anda kalah di permainan ini.")
            self.phones[name].touch(*move)

    def leave_board(self, *names):
        for name in names:
            self.phones[name].press("Ke Turnamen")

    def check_layout(self):
        for phone in self.phones.values():
            assert phone.overflowing() == []


def test_a_swiss_of_seven(server, visit):
    with contextlib.ExitStack() as stack:
        terms = {"start_within_ms": 15000, "clock": {"initial_ms": 25000}}
        contest = Contest(server, format="swiss", rounds=4, games_per_pair=1, **terms)
        room = Room(contest, visit, stack)
        screen = visit(contest.link(contest.entry + ",projector"), size=SCREEN, language="id")
        teacher = room.open("teacher", contest.organiser)
        for name in PUPILS:
            room.open(name, contest.entry).fill("name", name + "\n")
            room.phones[name].see("Anda sudah terdaftar.")
        room.open(ABSENT, contest.act("entrants", name=ABSENT)["token"]).see("Siap bermain?")
        teacher.press("Mulai")
        teacher.see("Tidak tersambung: Dewi.")
        teacher.press("Mulai")

        slow = first_round(room, teacher)
        second_round(room, teacher, slow)
        stop_in_the_third(room, teacher)
        screen.see("Babak 3 dibatalkan")
        assert crosstable(screen) == crosstable(teacher) and screen.run(CLIPPED) == []


def first_round(room, teacher):
    """One is absent, one comes late, and one does not make the first move."""
    phones = room.phones
    (loser, winner), (slow, waiting) = room.pairs(1)[:2]
    phones[ABSENT].see("Lawan sudah menunggu. Bergabunglah dalam 0:")
    teacher.see("Tidak tersambung: Dewi (ditunggu 0:")
    phones[slow].see("Melangkahlah dalam 0:")
    phones[waiting].see(f"{slow} kalah di permainan ini jika tidak melangkah dalam 0:")
    late = room.open(LATE, room.contest.act("entrants", name=LATE)["token"])
    late.press("Main Sendiri di Sini")
    late.see("Babak ini dimulai sebelum Anda mendaftar.")
    late.see("3 permainan lagi")
    room.begin(loser, winner)
    room.check_layout()
    room.seat(loser).act("resign")
    phones[winner].see("Anda menang")
    room.leave_board(loser, winner)

    phones[slow].see("Putih tidak mulai tepat waktu.")
    phones[waiting].see("Anda menang")
    room.leave_board(slow, waiting)
    return slow


def second_round(room, teacher, slow):
    """A phone is cut off in mid-game, and the teacher rules on the wrong game."""
    phones = room.phones
    pairs = room.pairs(2)
    phones[slow].see("karena tidak mulai tepat waktu.", ".status")
    phones[ABSENT].see("Anda tidak ikut babak ini karena tidak hadir saat babak dimulai.")
    room.check_layout()
    seats = [room.seat(white) for white, _ in pairs]
    for pair in pairs:
        room.begin(*pair)
    (cut, opponent), (loser, winner), _ = pairs
    phones[cut].see("Giliran Anda")
    room.lines[cut].cut()
    for seat in seats[1:]:
        seat.act("resign")
    room.leave_board(*pairs[2], loser)

    teacher.tap(f"[data-key='rule {seats[1].id}']")
    teacher.choose(CHOICE, f"{loser} menang")
    teacher.press("Tetapkan Keputusan")
    phones[winner].see(f"Keputusan panitia: {loser} menang. Hasil semula: Putih menyerah.")
    phones[loser].see("Keputusan panitia", ".games")
    phones[cut].see("Sambungan terputus")
    teacher.tap(f"[data-key='rule {seats[1].id}']")
    teacher.choose(CHOICE, "Cabut keputusan")
    teacher.see("Hasil semula dan selisih bidaknya berlaku lagi: Putih menyerah.")
    room.check_layout()
    teacher.press("Tetapkan Keputusan")
    phones[winner].see("Anda menang")
    phones[loser].lose_sight_of("Keputusan panitia")
    room.leave_board(winner)

    phones[opponent].see("Putih kehabisan waktu.")
    room.leave_board(opponent)
    teacher.see("Babak 3 dari 4")
    room.lines[cut].restore()
    phones[cut].see("Putih kehabisan waktu.")
    room.leave_board(cut)
    phones[cut].see(f"Tadi Anda kalah dari {opponent} karena kehabisan waktu.", ".status")


def stop_in_the_third(room, teacher):
    """The bell rings with one game over."""
    phones, contest = room.phones, room.contest
    pairs = room.pairs(3)
    points = contest.column("points")
    room.seat(pairs[0][0]).act("resign")
    teacher.press("Hentikan Turnamen…")
    teacher.see("Jika dihentikan sekarang, babak ini tidak dihitung untuk siapa pun")
    teacher.button("Selesaikan Babak Ini")
    room.check_layout()
    teacher.press("Hentikan Sekarang")
    teacher.see("Dihentikan lebih awal")
    table = crosstable(teacher)
    for name in (*pairs[1], *pairs[2]):
        phones[name].see("Tanpa hasil\n\nPermainan dibatalkan dan tidak dihitung.")
    room.leave_board(*(name for pair in pairs for name in pair))

    assert contest.column("points") == points
    for name in (*PUPILS, ABSENT, LATE):
        phones[name].see("Babak 3 dibatalkan dan tidak dihitung untuk siapa pun.", ".own")
        phones[name].see(f"Poin: {points[name]}", ".own")
        rounds = phones[name].texts(".games li :is(small, p)")
        assert [text[:7] for text in rounds] == ["Babak 3", "Babak 2", "Babak 1"]
        assert "dibatalkan" in rounds[0] and "mintalah" not in phones[name].text()
    phones[ABSENT].see("Babak 2 · Tidak dipasangkan: tidak hadir saat babak dimulai.")
    phones[LATE].see("Babak 1 · Tidak dipasangkan: mendaftar setelah babak dimulai.")
    numbers = {name: cells[1] for name, cells in table.items()}
    assert table[pairs[0][1]][4] == f"×vs{numbers[pairs[0][0]]}"
    assert table[ABSENT][2].startswith("0*vs") and table[ABSENT][3:5] == ["–", "×"]
    assert "Melewatkan" not in teacher.text()
    room.check_layout()
