"""Dependencies point one way. See data/docs/architecture.md."""

import re

import pytest

CORE = {"core/rules", "core/text", "core/engine", "core/engine/coach", "core/play"}
TOOLKIT = {"gtk", "adwaita", "cairo", "pango", "gsound", "qrencode"}
LIBRARIES = TOOLKIT | {"gio", "sqlite3", "microhttpd", "json"}
ALLOWED = {
    "core/rules": set(),
    "core/text": {"core/rules", "gio"},
    "core/engine": {"core/rules", "gio"},
    "core/engine/coach": {"core/rules", "core/text", "core/engine", "gio"},
    "core/engine/tools": CORE - {"core/play"} | {"gio"},
    "core/play": CORE | {"gio", "sqlite3"},
    "api": CORE | {"gio", "microhttpd", "json"},
    "app/cli": CORE | {"api", "gio", "json"},
    "app/window": CORE | TOOLKIT | {"app/window/board", "app/window/online", "gio"},
    "app/window/board": TOOLKIT | {"core/rules", "core/text", "gio"},
    "app/window/online": CORE | TOOLKIT | {"api", "app/window", "gio"},
}


def layer_of(path):
    """The innermost layer that holds a file, or the library that a header belongs to."""
    layers = [layer for layer in ALLOWED if path.startswith(layer + "/")]
    library = re.match(r"\w+", path)[0]
    return max(layers, key=len, default=library if library in LIBRARIES else None)


@pytest.mark.parametrize("layer", ALLOWED)
def test_a_layer_includes_only_what_lies_beneath_it(root, layer):
    sources = [
        path
        for path in (root / layer).rglob("*.[ch]")
        if layer_of(str(path.relative_to(root))) == layer
    ]
    assert sources
    breaches = [
        f"{source.relative_to(root)} includes {header}"
        for source in sources
        for header in re.findall(r'^#include ["<](.+)[">]', source.read_text(), re.MULTILINE)
        if ".." in header or layer_of(header) not in ALLOWED[layer] | {layer, None}
    ]
    assert breaches == []
