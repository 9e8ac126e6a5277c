#!/usr/bin/env python3
"""bundle.py ESBUILD GLIB-COMPILE-RESOURCES CONSTANTS FOLDER: builds the pages into the program.

It writes web-resources.c, .h and .d in FOLDER. Beside them, modules/ holds what esbuild reads,
and files/ what the server sends.
"""

import base64
import gzip
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

PAGES = ["contest", "dashboard", "play"]  # Each starts from NAME/NAME.js and NAME/NAME.css
SOURCE = Path(__file__).resolve().parent
ICON = SOURCE.parents[1] / "data/icons/games.surakarta.Surakarta.svg"

ESBUILD, COMPILE_RESOURCES, CONSTANTS = sys.argv[1:4]
FOLDER = Path(sys.argv[4]).resolve()
MODULES, FILES = FOLDER / "modules", FOLDER / "files"


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, encoding="utf-8")


def esbuild(*arguments: str | Path) -> str:
    options = ["--minify", "--target=es2020,safari15.4", "--charset=utf8", "--log-level=warning"]
    return run(ESBUILD, *options, *arguments)


def write_constants(constants: object) -> None:
    (MODULES / "common/constants.js").write_text(f"export default {json.dumps(constants)};\n")


def bundle_script(page: str) -> None:
    """A first pass finds the page's modules, so that it gets only the translations in them."""
    options = [f"{MODULES}/{page}/{page}.js", "--bundle", "--format=esm", f"--outdir={FILES}"]
    constants = json.loads(run(CONSTANTS))
    catalogues = constants.pop("catalogues")
    write_constants(constants)
    esbuild(*options, f"--metafile={FOLDER}/inputs.json")
    inputs = json.loads((FOLDER / "inputs.json").read_bytes())["inputs"]
    text = "".join(Path(name).read_text("utf-8") for name in inputs)

    def is_used(msgid: str) -> bool:
        return json.dumps(msgid, ensure_ascii=False) in text or json.dumps(msgid) in text

    constants["catalogues"] = {
        language: {msgid: messages[msgid] for msgid in sorted(messages) if is_used(msgid)}
        for language, messages in catalogues.items()
    }
    write_constants(constants)
    esbuild(*options)


def bundle_style(page: str) -> None:
    """The folder's other sheets come after the page's own, so that they can override it."""
    sheets = sorted((MODULES / page).glob("*.css"), key=lambda file: (file.stem != page, file))
    entry = MODULES / f"{page}.css"
    entry.write_text("".join(f'@import "./{page}/{sheet.name}";' for sheet in sheets))
    esbuild(entry, "--bundle", f"--outdir={FILES}", "--loader:.svg=file", "--asset-names=[name]")


def write_documents() -> None:
    """Writes the HTML, and the two digests that the server needs."""
    boot = esbuild(MODULES / "common/boot.js").strip()
    template = (SOURCE / "page.html").read_text("utf-8")
    template = template.replace("@BOOT@", f"<script>{boot}</script>")
    contents = [template.encode(), *(file.read_bytes() for file in sorted(FILES.iterdir()))]
    build = hashlib.sha256(b"".join(contents)).hexdigest()[:12]
    for page in PAGES:
        document = template.replace("@PAGE@", page).replace("@BUILD@", build)
        (FILES / f"{page}.html").write_text(document, "utf-8")
    for file in list(FILES.iterdir()):
        Path(f"{file}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    (FILES / "build").write_text(build)
    (FILES / "boot-digest").write_bytes(base64.b64encode(hashlib.sha256(boot.encode()).digest()))


def compile_resources() -> None:
    files = "".join(f"<file>{file.name}</file>" for file in sorted(FILES.iterdir()))
    listing = FOLDER / "web.gresource.xml"
    listing.write_text(
        f'<gresources><gresource prefix="/games/surakarta/web">{files}</gresource></gresources>'
    )
    options = ["--generate", "--internal", "--c-name=sk_web", f"--sourcedir={FILES}"]
    for suffix in "ch":
        run(COMPILE_RESOURCES, *options, f"--target={FOLDER}/web-resources.{suffix}", listing)


def write_dependencies() -> None:
    """The folders are listed too, so that a new file is noticed."""
    sources = [ICON, SOURCE / "page.html", *SOURCE.glob("*/"), *SOURCE.glob("*/*")]
    names = " ".join(str(source).replace(" ", "\\ ") for source in sources)
    (FOLDER / "web-resources.d").write_text(f"{sys.argv[4]}/web-resources.c: {names}\n", "utf-8")


for folder in (MODULES, FILES):
    shutil.rmtree(folder, ignore_errors=True)
shutil.copytree(SOURCE, MODULES)
for name in PAGES:
    bundle_script(name)
    bundle_style(name)
shutil.copyfile(ICON, FILES / "icon.svg")
write_documents()
compile_resources()
write_dependencies()
