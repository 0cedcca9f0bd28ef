"""Bring every deckcheck/locales/*.po up to date with the messages of the package.

Translations are kept, new messages are added empty, and unused ones are dropped.
"""

import ast
from pathlib import Path
from typing import NamedTuple

import polib
import yaml
from jinja2 import Environment, nodes

from deckcheck.web.site import fixed_texts

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "deckcheck"
TEXTS_TAKEN = {"tr": 1, "translatable": 1, "trn": 2}


class Use(NamedTuple):
    """One place that translates. `texts` is a message and its plural; None for no literal."""

    file: str
    line: int
    function: str
    texts: tuple[str | None, ...]
    source: str = ""  # the first argument, as it is written


def uses():
    for pattern, find in (
        ("deckcheck/**/*.py", in_python),
        ("deckcheck/report/**/*.html", in_template),
        ("formats/*.yaml", in_format),
    ):
        for path in sorted(ROOT.glob(pattern), key=Path.as_posix):
            found = find(path.relative_to(ROOT).as_posix(), path.read_text(encoding="utf-8"))
            yield from sorted(found, key=lambda use: use.line)
    for path, text in fixed_texts():
        yield Use(path.resolve().relative_to(ROOT).as_posix(), 0, "tr", (text,))


def in_python(file, text):
    def use(call, function, taken):
        texts = tuple(one.value if isinstance(one, ast.Constant) else None for one in taken)
        return Use(file, call.lineno, function, texts, ast.unparse(taken[0]))

    for call in ast.walk(ast.parse(text)):
        name = getattr(call.func, "id", "") if isinstance(call, ast.Call) else ""
        if name in TEXTS_TAKEN:
            yield use(call, name, call.args[: TEXTS_TAKEN[name]])
        elif name == "translatable_words":
            yield from (use(call, "translatable", [word]) for word in call.args)


def in_template(file, text):
    for call in Environment().parse(text).find_all(nodes.Call):
        if (name := getattr(call.node, "name", "")) in TEXTS_TAKEN:
            taken = call.args[: TEXTS_TAKEN[name]]
            texts = tuple(one.value if isinstance(one, nodes.Const) else None for one in taken)
            yield Use(file, call.lineno, name, texts, written(taken[0]))


def written(node):
    """A template's names and calls as they are written. Jinja keeps no source."""
    if isinstance(node, nodes.Getattr):
        return f"{written(node.node)}.{node.attr}"
    if isinstance(node, nodes.Call):
        return f"{written(node.node)}({', '.join(map(written, node.args))})"
    return getattr(node, "name", "")


def in_format(file, text):
    """What a score sheet calls the cards that each variable value counts."""
    for value in yaml.safe_load(text).get("rules", {}).get("score", {}).values():
        yield Use(file, 0, "translatable", (value["counted"],))


def messages():
    """The files that use each message."""
    files = {}
    for use in uses():
        if all(use.texts):
            files.setdefault(use.texts, {})[use.file] = None
    return files


def updated(path, messages):
    old = polib.pofile(str(path))
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata = old.header, old.metadata
    forms = int(old.metadata["Plural-Forms"].partition("nplurals=")[2].partition(";")[0])
    known = {(entry.msgid, entry.msgid_plural): entry for entry in old if not entry.obsolete}
    for (text, *others), files in messages.items():
        plural = others[0] if others else ""
        entry = known.get((text, plural)) or polib.POEntry(msgid=text, msgid_plural=plural)
        if plural:
            entry.msgstr_plural = {n: entry.msgstr_plural.get(n, "") for n in range(forms)}
        entry.occurrences = [(file, "") for file in files]
        new.append(entry)
    return new


if __name__ == "__main__":
    found = messages()
    for path in sorted(PACKAGE.glob("locales/*.po")):
        catalogue = updated(path, found)
        catalogue.save(str(path), newline="\n")
        print(f"{path.name}: {len(catalogue.untranslated_entries())} of {len(found)} to translate")
