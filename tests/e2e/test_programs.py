"""Programs on this computer as opponents, and the example bot."""

import json
import shlex
from pathlib import Path

from e2e.driver import wait_for, write_settings
from e2e.games import start_game, type_moves
from e2e.guests import BOT, call, free_port

# Black's first reply is sound. The file "fault" beside it says what it does next.
SCRIPT = """
import os, sys, time
open("pid", "w").write(str(os.getpid()))
for line in sys.stdin:
    word = line.split()[0]
    if word == "position":
        opening = len(line.split()) <= 4
    elif word == "ugi":
        print("id name <b>Si Kancil</b>\\nugiok", flush=True)
    elif word == "isready":
        print("readyok", flush=True)
    elif word == "go" and opening:
        print("bestmove e5-e4", flush=True)
    elif word == "go":
        exec(open("fault").read())
"""
NAME = "<b>Si Kancil</b>"


def choosing(program, **more):
    keys = {"opponent": "program", "program": program} | more
    return {f"new-game/{k.replace('_', '-')}": json.dumps(str(v)) for k, v in keys.items()}


def write_bot(tmp_path, fault):
    folder = tmp_path / "Sari's bots"
    folder.mkdir(exist_ok=True)
    (folder / "fault").write_text(fault)
    (folder / "my bot.py").write_text(SCRIPT)
    return folder / "my bot.py"


def is_running(bot):
    status = Path("/proc", bot.with_name("pid").read_text(), "status")
    return status.exists() and "zombie" not in status.read_text()


def open_game(window):
    start_game(window)
    type_moves(window, "b2b3")
    window.find("^e4, black piece")


def test_a_faulty_program_forfeits_and_shows_its_output(launch, tmp_path):
    bot = write_bot(tmp_path, "1 / 0")
    port = free_port()
    window = launch(settings=choosing(bot) | {"api-enabled": "true", "api-port": port})
    window.find(r"^Computer · Beginner \(400\)$")
    assert not bot.with_name("pid").exists()

    for fault, cause, output in [
        ("1 / 0", "^The engine stopped running", "ZeroDivisionError"),
        ("print('hm', file=sys.stderr); print('bestmove a1-a6', flush=True)", "^Illegal", "\nhm\n"),
    ]:
        write_bot(tmp_path, fault)
        open_game(window)
        window.type_move("a2a3")
        window.find(f"^{NAME} forfeits the game$")
        window.find(cause)
        window.find(output)
        window.dismiss_dialogs()
        window.find("^You win!$")
        window.wait_gone(output)
    window.press("Last Output…")
    window.find("bestmove a1-a6$")

    games = f"http://127.0.0.1:{port}/api/v1/games"
    assert call(games + "?refereed=false")["games"] == []
    assert [g["result"]["reason"] for g in call(games)["games"]] == ["forfeit"] * 2


def test_a_game_goes_on_after_a_restart_only_with_a_chosen_program(launch, environment, tmp_path):
    bot = write_bot(tmp_path, "open('asked', 'w'); time.sleep(100)")
    window = launch(settings=choosing(bot))
    open_game(window)
    type_moves(window, "a2a3")
    wait_for(bot.with_name("asked").exists, "the question")
    window.close()
    wait_for(lambda: not is_running(bot), "the program to be ended")

    write_bot(tmp_path, "print('bestmove d5-d4', flush=True)")
    window = launch()
    window.find("^Paused$")
    assert not is_running(bot)
    window.press("Resume")
    window.find("^d4, black piece")
    window.close()

    write_settings(environment, {})
    window = launch()
    window.keys("alt+3")
    window.click(window.find(f"^You – {NAME}$"))
    window.find(f"^To go on, choose the program “{NAME}”")
    assert "game.resume" not in window.actions() and not is_running(bot)


def test_two_programs_play_while_the_player_watches(launch, build, tmp_path):
    engine = shlex.quote(str(build / "app/cli/surakarta-cli")) + " engine"
    broken = tmp_path / "broken.py"
    broken.write_text("def choose(:")
    window = launch(settings=choosing(engine, rival="program", rival_program=broken))
    window.keys("ctrl+n")
    window.focus("^New Game$")
    window.keys("Return")
    window.find("^Could Not Start the Program$")
    window.find("SyntaxError")
    window.close()

    write_settings(
        window.environment, choosing(engine, rival="program", rival_program=engine + " --size 6")
    )
    window = launch()
    start_game(window)
    window.find(r"^Surakarta.* \(2\) to move$")
    window.find(r"^[a-f]5-[a-f]4$")
    window.press("Pause")
    window.find("^Paused$")


def test_a_button_starts_the_example_bot(launch):
    window = launch(settings=BOT)
    start_game(window)
    window.press("Start the Example Bot")
    window.find("^example-bot$")
    type_moves(window, "b2b3")
    window.find(r"^[a-f][56][-×][a-f]\d$")
    window.act("game.end")
    window.press("Resign")
    window.find("^example-bot wins$")
