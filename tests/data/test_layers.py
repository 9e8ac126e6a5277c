"""Folders are small, and depend on each other one way. See data/docs/architecture.md."""

import graphlib
import os
import re
from collections import Counter
from pathlib import PurePath

import pytest

MOST_FILES = 32
TOOLKIT = {"gtk", "adwaita", "cairo", "pango", "gsound", "qrencode"}
LIBRARIES = TOOLKIT | {"gio", "sqlite3", "microhttpd", "json", "libsoup"}
WORDS = {"core/rules", "core/base", "gio"}
WINDOW = {"app/window", "app/settings", "core", "gio"} | TOOLKIT

# What the innermost of these that holds a file may include, besides itself.
ALLOWED = {
    "core/base": {"gio"},
    "core/rules": set(),
    "core/rules/notation": {"core/rules", "core/base", "gio"},
    "core/engine": {"core/rules", "gio"},
    "core/store": {"core", "gio", "sqlite3"},
    "core": {"gio"},
    "api/json": {"core", "gio", "json"},
    "api": {"core", "gio", "json", "microhttpd", "qrencode"},
    "api/client": {"core", "api/json", "api/server/http", "gio", "libsoup"},
    "app/settings": {"core/base"},
    "app/cli": {"app/settings", "core", "api", "gio", "json"},
    "app/tools": {"core", "gio"},
    "app/window": WINDOW,
    "app/window/board": WORDS | TOOLKIT,
    "app/window/online": WINDOW | {"api"},
}


@pytest.fixture(scope="module")
def files(root):
    return [
        path.relative_to(root)
        for top in ("core", "api", "app", "tests")
        for path in (root / top).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    ]


@pytest.fixture(scope="module")
def includes(root, files):
    """Each C file or page script, with each path that it includes or imports."""
    pairs = []
    for path in files:
        if path.suffix in (".c", ".h"):
            names = re.findall(r'^#include ["<](.+)[">]', (root / path).read_text(), re.MULTILINE)
            pairs += [(path, PurePath(name)) for name in names]
        elif path.suffix == ".js":
            names = re.findall(r"""["'](\.\.?/[\w./-]+\.js)["']""", (root / path).read_text())
            pairs += [(path, PurePath(os.path.normpath(path.parent / name))) for name in names]
    return pairs


def layer_of(path):
    return max((layer for layer in ALLOWED if path.is_relative_to(layer)), key=len, default=None)


@pytest.mark.parametrize("layer", ALLOWED)
def test_a_layer_includes_only_what_lies_beneath_it(includes, layer):
    def is_allowed(header):
        library = re.match(r"\w*", header.parts[0])[0]
        if library in LIBRARIES:
            return library in ALLOWED[layer]
        if header.parts[0] not in ("core", "api", "app", "tests"):
            return ".." not in header.parts
        return any(header.is_relative_to(folder) for folder in ALLOWED[layer] | {layer})

    own = [(source, header) for source, header in includes if layer_of(source) == layer]
    assert own
    assert [f"{source} includes {header}" for source, header in own if not is_allowed(header)] == []


def test_the_store_knows_nothing_of_tables(includes):
    assert [
        f"{source} includes {header}"
        for source, header in includes
        if source.is_relative_to("core/store") and header.is_relative_to("core/table")
    ] == []


def test_no_folders_include_each_other(includes):
    folders = graphlib.TopologicalSorter()
    for source, header in includes:
        if source.parent != header.parent:
            folders.add(str(source.parent), str(header.parent))
    order = list(folders.static_order())  # A cycle is an error that names its folders
    assert order.index("core/rules") < order.index("core/table") < order.index("app/window")


def test_a_folder_can_be_seen_whole(files):
    sizes = Counter(str(path.parent) for path in files)
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES} == {}
