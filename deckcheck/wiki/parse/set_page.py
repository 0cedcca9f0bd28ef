"""Sets on the wiki: which set page a card number links to, and when that set came out."""

import re
from collections.abc import Iterable
from html import unescape

from deckcheck.files.days import dates_in
from deckcheck.games.vanguard.numbers import set_code
from deckcheck.model.names import one_line
from deckcheck.wiki.parse.markup import Passage
from deckcheck.wiki.parse.names import numbers_in
from deckcheck.wiki.parse.wikitext import plain_text, templates_in

_EDITIONS = {"en": r"\b(?:ENG?|English)\b", "jp": r"\b(?:JPN?|JAP|Japan(?:ese)?)\b"}
# A link in brackets is a rarity, and one with a number leads to a picture.
_SET_LINK = re.compile(
    r"(?<!\()\[\[(?!File:|Image:|Category:|[^\[\]]*[A-Z\d]/[A-Z]*\d)([^\[\]|]+)(?:\|[^\[\]]*)?\]\]"
)
_NO_RELEASE = re.compile(r"(?is)<(s|del|strike|ref)\b[^<>]*(?<!/)>.{0,500}?</\1>")
_PREVIEW = re.compile(r"sneak|preview|pre-?release", re.IGNORECASE)


def linked_sets(written: Iterable[str], shown: Passage) -> dict[str, str]:
    """The title of each number's set, from a card's set parameters and their rendering."""
    sets = {}
    for line in (*map(_as_wikitext, shown.lines()), *written):
        _, *parts = _SET_LINK.split(line)
        for target, after in zip(parts[::2], parts[1::2], strict=True):
            title = one_line(unescape(target).partition("#")[0].replace("_", " "))
            for number in numbers_in(plain_text(after)):
                sets[number] = title[:1].upper() + title[1:]
    return sets


def _as_wikitext(line: Passage) -> str:
    return "".join(f"[[{p.title}|{p.text}]]" if p.kind == "link" else p.text for p in line)


def release_days(wikitext: str) -> dict[str, str]:
    """A set's first day in each edition that its infobox dates."""
    box = _infobox(wikitext)
    days: dict[str, str] = {}
    for key, label in box.items():
        if not (key.endswith("title") and "release date" in label.lower()):
            continue
        text = plain_text(_NO_RELEASE.sub("", box.get(key.removesuffix("title") + "info", "")))
        for part in _releases(text):
            editions = [e for e in _EDITIONS if re.search(_EDITIONS[e], f"{label} {part}", re.I)]
            # A lone date with no language is the set's only release, so no edition came sooner.
            is_lone = "(" not in part and part == text and len(dates_in(part)) == 1
            if len(editions) > 1 and len(dates_in(part)) > 1:
                continue
            for edition in editions or (list(_EDITIONS) if is_lone else []):
                for day in dates_in(part):
                    days[edition] = min(day, days.get(edition, day))
    return days


def _releases(text: str) -> list[str]:
    """Each date with its label, which is after it unless the text starts with one."""
    between = r"\n|[,;/ ]+(?=\()" if text.startswith("(") else r"\n|(?<=\))[,;/ ]+(?![( ])"
    return [part for part in re.split(between, text) if not _PREVIEW.search(part)]


def code_of_set(wikitext: str) -> str | None:
    """G-BT14, for a page whose infobox is titled "VGE-G-BT14: Divine Dragon Apocrypha"."""
    found = re.match(r"(?:VGE?-)?([\w-]+)", plain_text(_infobox(wikitext).get("box title", "")))
    return set_code(found[1]) if found else None


def _infobox(wikitext: str) -> dict[str, str]:
    boxes = (box for name, box in templates_in(wikitext) if name.startswith("infobox"))
    return next(boxes, {})
