"""surakarta-cli review."""

import json
import re

GAME = '[Position "bbbbbb/bbbb.b/...b../..w.../w.wwww/wwwwww w 2"] c3-b4 *\n'


def test_json_grades_each_move(cli):
    first, second = map(
        json.loads, cli("review", "-", "--json", stdin=GAME + '[Size "8"] *').stdout.splitlines()
    )
    blunder = first["moves"][0]
    assert [move["move"] for move in first["moves"]] == ["c3-b4"]
    assert blunder["grade"] == "blunder" and blunder["best"] != "c3-b4"
    assert blunder["reply"][0].endswith("xb4") and blunder["chance"] < blunder["best_chance"]
    assert (blunder["reason"]["kind"], blunder["reason"]["line"]) == (
        "hangs-piece",
        ["c3-b4", "c6xb4"],
    )
    assert first["key_moments"] == {"white": [0], "black": []}
    assert (second["moves"], second["accuracy"]) == ([], {"white": None, "black": None})


def test_a_bad_game_costs_only_its_own_review(cli):
    games = "b2-b5 *\n" + GAME
    assert cli("review", "-", "--json", stdin=games, status=1).stdout == ""
    done = cli("review", "-", "--json", "--keep-going", stdin=games, status=1)
    assert "Line 1" in done.stderr
    assert json.loads(done.stdout)["moves"][0]["move"] == "c3-b4"


def test_text_in_indonesian(cli):
    shown = cli("review", "-", "--lang", "id", "--side", "white", stdin=GAME).stdout
    assert "c3-b4??" in shown and "Di b4, bidak Anda bisa dimakan bidak Hitam dari c6" in shown


def test_an_annotated_record_reads_back(cli):
    annotated = cli("review", "-", "--annotate", stdin=GAME).stdout
    assert "{Blunder: " in annotated
    assert cli("review", "-", "--annotate", stdin=annotated).stdout == annotated


def test_a_comment_cannot_command_the_terminal(cli):
    annotated = cli("review", "-", "--annotate", stdin="b2-c3 {a\x1b[2Jb\x9bc} *").stdout
    assert "{a [2Jb c}" in annotated


def test_bad_input(cli, tmp_path):
    assert "a2-a4" in cli("review", "-", stdin="a2-a4", status=1).stderr
    assert "--side" in cli("review", "-", "--side", "red", stdin=GAME, status=2).stderr
    assert "absent" in cli("review", tmp_path / "absent", status=1).stderr


def named(white, black, moves, result):
    return f'[White "{white}"] [Black "{black}"] [Termination "resigned"] {moves} {result}\n'


def test_a_summary_follows_the_player_through_files_and_colours(cli, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    first.write_text(
        named("Bot", "Sari", "b2-c3 e5-d4 c3-b4 c6xb4", "0-1")
        + named("Budi", "Sari", "b2-c3 e5-d4 c3-b4 c6xb4", "0-1")
    )
    second.write_text(
        named("Sari", "bot", "b2-c3 e5-d4 a1-b2 d4-e3 d1xe3", "1-0")
        + named("Bot", "Sari", "b2-c3 e5-d4 a1-b2 f6-e5", "0-1")
        + named("Sari", "Bot", "b2-c3 e5-d4 c3-b4 c6xb4", "0-1")
    )
    shown = cli("review", first, second, "--player", "BOT", "--summary").stdout
    assert shown.startswith("1 won · 0 drawn · 3 lost\n")
    assert re.search(r"\n +2 +2 +Stepping into an attack \(hangs-piece\)\n", shown)
    assert re.search(r"\n +1 +Lost by no proved error\n", shown)
    assert f"The engine’s view · {second}, game 2" in shown
    assert "bbbbbb/bbbb.b/...b../..w.../w.wwww/wwwwww w 2\n  2. a1-b2  No loss" in shown


def test_a_summary_blames_no_move_for_a_forfeit(cli):
    moves = "b2-c3 e5-d4 a1-b2 f6-e5"
    games = named("Bot", "Sari", moves, "0-1").replace("resigned", "forfeit")
    games += f'[White "Bot"] [Black "Sari"] {moves} *\n'
    shown = cli("review", "-", "--player", "Bot", "--summary", stdin=games).stdout
    assert shown.startswith("0 won · 0 drawn · 1 lost · 1 with no result\n")
    assert re.search(r"Kind\n +1 +Lost on time, by forfeit or by a ruling\n$", shown)


def test_a_summary_needs_a_player_who_is_there(cli):
    games = named("Sari", "Budi", "b2-c3 e5-d4", "0-1")
    refused = cli("review", "-", "--player", "Bot", "--summary", stdin=games, status=1)
    assert "“Bot”" in refused.stderr and "“Sari”" in refused.stderr and refused.stdout == ""
    assert "--player" in cli("review", "-", "--summary", stdin=games, status=2).stderr


def test_the_engine_is_shown_only_on_request(cli):
    chance = json.loads(cli("review", "-", "--json", stdin=GAME).stdout)["moves"][0]["chance"]
    shown = re.search(r"(\d+)–(\d+)", cli("review", "-", "--engine", stdin=GAME).stdout)
    assert abs(int(shown[1]) - 100 * chance) <= 0.55 and int(shown[1]) + int(shown[2]) == 100
    assert "–" not in cli("review", "-", stdin=GAME).stdout
