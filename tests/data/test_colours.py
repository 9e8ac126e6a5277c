"""The page's board has the window's colours, whose contrast test-contrast.c measures."""

import re

import pytest


def colours(source):
    return re.findall(r'(?:0x|"#)([0-9a-f]{6})\b', source)


def palettes(source):
    """Each palette in turn, as its colours by name."""
    for block in re.findall(r"wood_?centre\b[^\n]*\n.*?\n *}[,;]\n", source, re.I | re.S):
        fields = re.findall(r"(\w+)(?: =|:) (.*)", block)
        yield {re.sub("_|s$", "", name).lower(): colours(value) for name, value in fields}


@pytest.fixture
def read(root):
    return lambda path: (root / path).read_text()


def test_palettes(read):
    light, dark, *_ = palettes(read("app/window/board/paint.c"))
    assert len(light["circuit"]) == 3 and light["lastmove"] != dark["lastmove"]
    assert list(palettes(read("api/web/board/painter.js"))) == [light, dark]


def test_pieces(read):
    page = set(colours(read("api/web/board/paint-piece.js")))
    assert page and page <= set(colours(read("app/window/board/paint-piece.c")))


def test_focus_ring(read):
    def ring(style):
        rule = re.search(r"point[:\w]*:focus-visible {(.*?)}", style, re.S)[1]
        return re.findall(r"(?:outline|box-shadow): .*", rule.replace("white", "#fff"))

    assert ring(read("api/web/play/play.css")) == ring(read("app/window/style.css")) != []
