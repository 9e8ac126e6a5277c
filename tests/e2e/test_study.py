"""Variations, notes and pictures in Study, in the real window."""

import re
import struct
import subprocess
from xml.etree import ElementTree

from e2e.driver import BUTTONS, wait_for
from e2e.games import FRIEND, paste, record, save_as

GAME = """[White "Sari"]
[Black "Budi"]
[Termination "resigned"]

1. b2-b3! {<b>Solid</b> & slow} e5-e4 {[%emt 0:00:07]} 2. c2-c3 {[%csl Ye4]} 1-0
"""
POSITION = "b...../....b./....../....../.w..../.....w w 0"


def hear(window, pattern):
    wait_for(lambda: re.search(pattern, window.spoken()), f"to hear {pattern!r}")


def see(window, text):
    """A row of the tree, however its moves are spaced."""
    window.find(r"^\s*" + r"\s+".join(map(re.escape, text.split())) + r"\s*$")


def copied_png(window):
    command = "xclip -selection clipboard -out -target image/png".split()
    data = subprocess.run(command, env=window.environment, capture_output=True).stdout
    return data if data.startswith(b"\x89PNG") else None


def test_lines_and_notes_are_edited_and_kept(launch, tmp_path):
    window = launch(record(tmp_path, GAME))
    window.find("^<b>Solid</b> & slow$")
    window.find("^b2-b3!$", BUTTONS)
    window.find("^e4, .*yellow ring on e4")
    window.keys("Page_Up")
    window.wait_gone("yellow ring")
    window.keys("End", "ctrl+e", "ctrl+l")
    window.find("^Sari – Budi")
    window.find("^7.0 s$")

    window.click(window.find("^b2-b3!$", BUTTONS))
    window.type_move("a5a4")
    window.type_move("a2a3")
    window.keys("Page_Up", "Page_Up")
    window.type_move("f5f4")
    hear(window, "Line 3 of 3")
    window.keys("ctrl+u", "alt+Down", "Delete")
    window.wait_gone("a5-a4")
    window.keys("ctrl+z")
    see(window, "1… a5-a4 2. a2-a3")
    window.xdotool("mousemove", "--window", window.id, *window.centre(window.point("c4")))
    window.xdotool("click", 5)
    window.find("^a3, white piece")

    window.keys("ctrl+3", "ctrl+m")
    window.xdotool("type", "Edge play")
    window.keys("Escape")
    window.xdotool("mousedown", 3, "sleep", 0.1)
    window.xdotool("mousemove", "--window", window.id, *window.centre(window.point("d3")))
    window.xdotool("sleep", 0.1, "mouseup", 3)
    window.find("^c4, .*green arrow from c4 to d3")
    window.keys("shift+x", "Up", "Return", "x", "x")
    window.find("^c3, .*green ring on c3")

    window.keys("ctrl+i")
    dialog = window.focus("^Game Details$")
    window.find("^Event$")
    window.click(window.find("^Black$"), dialog=dialog)
    window.keys("ctrl+a")
    window.xdotool("type", "Wulan")
    window.keys("Tab")
    window.xdotool("type", "Solo Open\t\t2026.13.45")
    window.find("^The date names no day")
    window.keys("ctrl+a")
    window.type_move("2026.12.24")
    window.find("^Sari – Wulan · Solo Open")
    window.focus()
    window.keys("Escape")
    window.find("^Wulan$")
    window.close()

    window = launch()
    window.find("^Sari wins$")
    saved = " ".join(save_as(window, tmp_path / "saved.surakarta").split())
    assert '[Event "Solo Open"]' in saved
    assert saved.endswith(
        "(1... f5-f4) (1... a5-a4 2. a2-a3 $5 {[%csl Gc3] [%cal Gc4d3,Rc2c3]} {Edge play}) "
        "2. c2-c3 {[%csl Ye4]} 1-0"
    )


def test_a_position_is_kept_with_an_engine_line_and_pictured(launch, tmp_path):
    window = launch(settings=FRIEND)
    window.keys("ctrl+e")
    window.find("^White – Black · ")
    paste(window, POSITION)
    window.find("^c2, empty")
    window.find("^100–0: b2×e5")
    window.click(window.find("^Whole Line$", BUTTONS))
    window.press("Add This Line")
    window.find("^1. b2×e5$")

    window.focus()
    window.keys("ctrl+shift+p")
    png = wait_for(lambda: copied_png(window), "a picture")
    assert struct.unpack(">II", png[16:24]) == (1200, 1200)

    window.keys("alt+3")
    window.click(window.find("^Position$"))
    window.find("^Study$")
    window.find("^c2, empty")
    window.focus()
    window.keys("End")
    window.find("^White wins. ")

    window.click(window.find("^More$", BUTTONS))
    window.press("Picture of the Board")
    window.press("Save as SVG…")
    window.focus("^Save the Picture$")
    window.keys("ctrl+a")
    window.type_move(str(tmp_path / "diagram"))
    window.find("^Saved “diagram.svg”$")
    assert len(ElementTree.parse(tmp_path / "diagram.svg").findall(".//{*}path")) > 20
