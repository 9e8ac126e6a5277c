"""Everything that a player reads is extracted, translated and spelled correctly."""

import os
import re
import subprocess
import xml.etree.ElementTree as ElementTree

import polib
import pytest

# The same in every language: a language is listed under its own name.
NAMES = {"Surakarta", "English", "Bahasa", "Indonesia"}
UI_TEXT_PROPERTIES = set(
    """body button-label comments description heading label placeholder-text subtitle text title
    tooltip-markup tooltip-text""".split()
)
# A widget's text given as a bare string: gtk_label_new ("Text"), not gtk_label_new (_ ("Text")).
C_LITERAL = re.compile(
    r"""\b(?:gtk|adw)_\w+_
        (?:new_with_label|new_with_mnemonic|set_(?:label|text|markup|title|subtitle|heading|body
           |description|tooltip_text|placeholder_text|button_label))
        \ \((?:(?:[^;"()]|\([^;"()]*\))*,\s*)?"([^"]*)"
      | \b(?:gtk_label|adw_toast)_new\ \("([^"]*)"
      | GTK_ACCESSIBLE_PROPERTY_(?:LABEL|DESCRIPTION),\s*"([^"]*)"
    """,
    re.VERBOSE,
)
# Placeholders, markup, points and moves, and the marks of mnemonics.
NOT_PROSE = re.compile(r"%(\d\$)?[-.\d]*l*[a-zA-Z]|\{\w*\}|</?\w+>|\w*\d\w*")
# Each thing has one name, in everyday words. These are the others, and what to say instead.
RETIRED = {
    "jalur (putar|dalam|luar)": "jalur biru, merah, hijau",
    "lengkungan": "lingkaran",
    "(meng|di)?ulas(an)?(nya)?": "pembahasan",
    "keliru|blunder": "kesalahan, kesalahan besar",
    "aturan rumah": "variasi",
    "cuma-cuma": "tanpa bisa dibalas",
    "untung satu bidak": "mendapat satu bidak",
    "akhiri dan hitung": "Tawarkan Penghitungan",
    "sepadan": "seimbang",
    "tanpa jam": "tanpa batas waktu",
    "peramban|daring|ponsel(nya)?": "browser, online, HP",
    "porta|proksi|terowongan": "port, proxy, tunnel",
}


def words_of(text):
    return re.findall(r"[^\W\d_]{2,}", NOT_PROSE.sub(" ", text).replace("_", ""))


def key(entry):
    return entry.msgctxt, entry.msgid


def translation(entry):
    return entry.msgstr_plural[0] if entry.msgid_plural else entry.msgstr


def unmarked_in_ui(source):
    interface = ElementTree.fromstring(source)
    for element in interface.iter():
        name = element.get("name", "").replace("_", "-")
        holds_text = element.tag in ("item", "response") or name in UI_TEXT_PROPERTIES
        if element.get("translatable") in ("yes", "true", "1"):
            if interface.get("domain") != "surakarta":
                yield element.text
        elif holds_text and set(words_of(element.text or "")) - NAMES:
            yield element.text


def unmarked_in_c(source):
    literals = ("".join(groups) for groups in C_LITERAL.findall(source))
    return [text for text in literals if set(words_of(text)) - NAMES]


def misspelled(words):
    listed = subprocess.run(
        ["hunspell", "-d", "id_ID", "-i", "UTF-8", "-l"],
        input="\n".join(words),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return sorted(set(listed.stdout.split()))


@pytest.fixture(scope="module")
def template(root):
    extracted = subprocess.check_output([root / "po/extract"], encoding="utf-8")
    return {key(entry): entry for entry in polib.pofile(extracted)}


@pytest.fixture(scope="module")
def entries(root):
    return polib.pofile(root / "po/id.po")


def test_each_kind_of_source_is_extracted(template):
    suffixes = {os.path.splitext(path)[1] for e in template.values() for path, _ in e.occurrences}
    assert suffixes >= {".c", ".ui", ".xml"}


def test_none_is_missing(template, entries):
    translated = {key(entry) for entry in entries if entry.translated()}
    assert [msgid for context, msgid in template if (context, msgid) not in translated] == []


def test_none_is_fuzzy(entries):
    assert [entry.msgid for entry in entries if entry.fuzzy] == []


def test_none_is_obsolete(template, entries):
    assert [entry.msgid for entry in entries if entry.obsolete or key(entry) not in template] == []


def test_none_is_translated_in_two_ways(entries):
    last = {key(entry): translation(entry) for entry in entries}
    assert [(e.msgid, translation(e)) for e in entries if translation(e) != last[key(e)]] == []


def test_no_sentence_is_left_in_english(entries):
    copies = [entry.msgid for entry in entries if translation(entry) == entry.msgid]
    assert [text for text in copies if len(words_of(text)) > 2] == []


def test_no_retired_word_is_used(entries):
    found = [
        (translation(entry), instead)
        for entry in entries
        for retired, instead in RETIRED.items()
        if re.search(rf"\b({retired})\b", translation(entry).replace("_", ""), re.IGNORECASE)
    ]
    assert found == []


def test_circuits_go_by_their_colours(entries):
    by_place = re.compile(r"\b(inner|middle|outer) circuit", re.IGNORECASE)
    assert [entry.msgid for entry in entries if by_place.search(entry.msgid)] == []


@pytest.mark.parametrize("pattern, find", [("*.ui", unmarked_in_ui), ("*.c", unmarked_in_c)])
def test_none_is_unmarked(root, pattern, find):
    paths = sorted((root / "app").rglob(pattern))
    assert paths
    assert [(path.name, text) for path in paths for text in find(path.read_text("utf-8"))] == []


def test_spelling(root, entries):
    """Names and options come over from the English; other new words belong in po/words.txt."""
    known = set((root / "po/words.txt").read_text("utf-8").split())
    words = set()
    for entry in entries:
        allowed = known | set(words_of(f"{entry.msgid} {entry.msgid_plural}".lower()))
        words |= {word for word in words_of(translation(entry)) if word.lower() not in allowed}
    assert misspelled(words) == []


def test_the_checks_find_faults():
    label = '<interface domain="%s"><property name="label"%s>Undo</property></interface>'
    assert list(unmarked_in_ui(label % ("surakarta", ""))) == ["Undo"]
    assert list(unmarked_in_ui(label % ("gtk40", ' translatable="yes"'))) == ["Undo"]
    assert unmarked_in_c('gtk_label_set_text (GTK_LABEL (label), "Undo");') == ["Undo"]
    assert unmarked_in_c('gtk_label_set_text (GTK_LABEL (label), _ ("Undo"));') == []
    assert misspelled(["bidak", "lingkarran"]) == ["lingkarran"]
