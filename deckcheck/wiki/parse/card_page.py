"""A card page as a card record. A fact that is not found stays unknown."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from deckcheck.games.vanguard.card import TRIGGERS
from deckcheck.games.vanguard.effect import effect_facts, type_in_effect
from deckcheck.model.names import fold
from deckcheck.model.records import Record
from deckcheck.wiki.parse.card_html import read_rendering
from deckcheck.wiki.parse.card_legality import series_from, stand_ins, status_entries
from deckcheck.wiki.parse.markup import Inline, Passage
from deckcheck.wiki.parse.names import numbers_in, selector_for_title
from deckcheck.wiki.parse.scope import scope_words, take
from deckcheck.wiki.parse.set_page import linked_sets
from deckcheck.wiki.parse.wikitext import Page, card_parameters, plain_text
from deckcheck.wiki.titles import split_title, stem, visible

Expand = Callable[[str], str | None]

# In order: a "Trigger Order" is an order, and a "Token Unit" a token.
_TYPE_WORDS = {
    "token": "token|marker|ticket|gift",
    "crest": "crest",
    "order": "order",
    "g-unit": "g[- ]?(?:unit|guardian)|^g$",
    "trigger": "trigger",
    "normal": "normal",
}
_NONE = re.compile(r"\W*(?:none|n/a|no (?:clan|nation|trigger)|clanless|nationless)?\W*", re.I)


def read_card(page: Page, html: str | None, expand: Expand) -> Record | None:
    """None if the page shows no card. `expand` is asked for an effect that was not rendered."""
    written = card_parameters(page.wikitext)
    card = _CardPage(page, written or {}, html)
    shows_its_card = card.is_card and fold(stem(page.title)) in fold(card.name)
    return card.record(expand) if written is not None or shows_its_card else None


class _CardPage:
    """A page's template parameters (`written`) beside its rendering (`shown`)."""

    def __init__(self, page: Page, written: dict[str, str], html: str | None) -> None:
        self._is_rendered = bool(html)
        self._page = page
        self._title = split_title(page.title)
        self._written = written
        self._shown, self._statuses, self.is_card = read_rendering(html or "")
        self._unread: list[str] = []
        stated = self._text("name").partition("\n")[0]
        self.name = split_title(stated).name if fold(stated) else self._title.name

    def record(self, expand: Expand) -> Record:
        name, sets = self.name, self._numbered("set")
        numbers = numbers_in("\n".join([*map(plain_text, sets), self._shown["set"].text]))
        effect, is_whole = self._effect(expand)
        facts = effect_facts(f"{effect}\n{self._shown['limitation'].text}")
        if not (is_whole or facts["sentinel"]):
            facts["sentinel"] = None
            self._unread.append("effect: a template in it could not be expanded")
        formats = scope_words(self._shown["format"]) or self._parameter("format")
        series = self._title.series or series_from(numbers, formats)
        grade, trigger = self._grade(), self._trigger()
        kind = self._type(grade, trigger, effect)
        if trigger is None and kind:
            trigger = "unknown" if kind == "trigger" else "none"
        record = {
            "name": name,
            "series": series,
            "type": kind,
            "grade": grade,
            **self._identity(kind, series),
            "trigger": trigger,
            "numbers": numbers,
            **facts,
            "page": self._page.title,
        }
        version = f"{name} ({self._title.version})" if self._title.version else name
        extras = {
            "aliases": self._aliases(name),
            "statuses": status_entries(self._statuses, selector_for_title(version), series),
            "stand_ins": series == "d" and stand_ins(self._shown["note"]),
            "sets": linked_sets(sets, self._shown["set"]),
            "unread": self._unread,
        }
        return record | {key: value for key, value in extras.items() if value}

    def _parameter(self, *names: str) -> str:
        """The text of the first of these parameters that is set. Empty if it holds a template."""
        value = next((self._written[name] for name in names if name in self._written), "")
        return "" if "{{" in value else plain_text(value)

    def _text(self, field: str, *other_parameters: str) -> str:
        return self._parameter(field, *other_parameters) or self._shown[field].text

    def _sources(self, field: str, *parameters: str) -> list[str]:
        """All that the page says of a field, the surest first."""
        labels = [words for inline in self._shown[field] for words in inline.label_words()]
        return list(filter(None, [self._parameter(*parameters), self._shown[field].text, *labels]))

    def _numbered(self, name: str) -> list[str]:
        """The wikitext of a parameter and of its numbered forms, such as clan and clan2."""
        return [text for key, text in self._written.items() if re.fullmatch(rf"{name}\d*", key)]

    def _aliases(self, name: str) -> list[str]:
        others = [self._text("italian", "itname", "it"), self._title.name]
        others += [self._text("kanji"), self._text("kana")]
        others += [split_title(title).name for title in self._page.redirects]
        return list(dict.fromkeys(o for o in others if fold(o) not in ("", fold(name))))

    def _effect(self, expand: Expand) -> tuple[str, bool]:
        """The effect's words, and whether they are all there."""
        written = "\n".join(self._numbered("effect"))
        if shown := Passage(map(_with_icon_as_word, self._shown["effect"])).text:
            return shown, not re.search(r"Template:|\{\{|Script error|Lua error", shown)
        expanded = expand(written) if "{{" in written else written
        if expanded is None:
            return plain_text(written), False
        return plain_text(expanded), "Template:" not in expanded

    def _grade(self) -> int | None:
        for text in self._sources("grade", "grade"):
            if found := re.match(r"(?:Grade\s*)?([0-9]{1,2})\b", text, re.IGNORECASE):
                return int(found[1])
        self._note_unread("grade", [self._parameter("grade")])
        return None

    def _trigger(self) -> str | None:
        """None if the page shows no trigger."""
        sources = self._sources("trigger", "trig", "trigger")
        for text in sources:
            found = re.search(rf"\b({'|'.join(TRIGGERS)}|crit)(?:\b|trigger)", text.lower())
            if found:
                return "critical" if found[1] == "crit" else found[1]
        if all(_NONE.fullmatch(text) or text.upper() == "G" for text in sources[:1]):
            return "unknown" if not sources and "{{" in self._written.get("trig", "") else None
        self._note_unread("trigger", sources)
        return "unknown"

    def _type(self, grade: int | None, trigger: str | None, effect: str) -> str | None:
        in_effect = type_in_effect(effect)
        if in_effect == "token" or self._title.name.endswith(" Token"):
            return "token"
        sources = self._sources("type", "type", "cardtype", "card type")
        # `trig` may hold "G". Its word "trigger", as in "No trigger", is no card type.
        in_trig = self._parameter("trig").replace("rigger", "")
        if stated := _first_type([*sources, in_trig]):
            return "trigger" if stated == "normal" and trigger not in (None, "unknown") else stated
        if self._shown["type"].text:
            self._note_unread("card type", sources)
            return None
        in_title = _first_type([self._title.version or ""])
        if "power" not in self._written and not self._shown["power"]:
            return in_effect or in_title or ("trigger" if trigger else None)
        if trigger or in_title:
            return "trigger" if trigger else in_title
        is_low = grade is not None and grade < 4
        if not is_low and (in_effect == "g-unit" or self._text("power").endswith("+")):
            return "g-unit"
        # Old normal units show no type. Unrendered, a unit of grade 4 may as well be a G unit.
        return "normal" if is_low or self._is_rendered else None

    def _identity(self, kind: str | None, series: str | None) -> dict[str, Any]:
        clans, nations = self._names("clan"), self._names("nation")
        if "Cray Elemental" in (clans or ()):
            return {"clans": clans, "nations": nations or [], "any_clan": True}
        # A card with neither fits every deck, so their absence must be certain. Before the D
        # series, every unit of the main deck had a clan.
        needs_clan = kind in (None, "normal", "trigger") and series != "d"
        # Where the template shows little, its parameters settle the kinds that often have none.
        often_none = kind in ("trigger", "order", "crest") or "power" not in self._written
        is_whole = self.is_card or (self._is_rendered and often_none and kind != "g-unit")
        is_certain = is_whole and not needs_clan
        stated = clans is not None or nations is not None
        has_template = any(
            names is None and "{{" in "".join(self._numbered(field))
            for field, names in (("clan", clans), ("nation", clans or nations))
        )
        if has_template or not (stated or is_certain):
            return {"clans": None, "nations": None}
        if clans is None and needs_clan and series in ("original", "v"):
            return {"clans": None, "nations": nations}
        return {"clans": clans or [], "nations": nations or []}

    def _names(self, field: str) -> list[str] | None:
        """The clans or the nations. None if the page has no such field."""
        cell = self._shown[field]
        shown = "".join(part.text if part.kind == "text" else f"/{part.text}/" for part in cell)
        if not shown.strip("/ "):
            shown = "/".join(part.title for part in cell if part.title)
        written = "/".join(plain_text(text) for text in self._numbered(field) if "{{" not in text)
        if "Template:" in shown:
            self._note_unread(field, [shown])
            shown = ""
        if not shown and not written.strip("/"):
            return None
        return max(_split_names(shown), _split_names(written), key=len)

    def _note_unread(self, field: str, sources: list[str]) -> None:
        if sources and not _NONE.fullmatch(sources[0]):
            self._unread.append(f"{field}: {visible(sources[0])[:80]}")


def _first_type(sources: Iterable[str]) -> str | None:
    return next((kind for text in sources for kind in take(_TYPE_WORDS, text)[0]), None)


def _split_names(text: str) -> list[str]:
    parts = re.split(r"(?<!\bN)/|[,\n]| and | or ", text)
    names = (visible(re.sub(r"\(.*\)", "", part)) for part in parts)
    return list(dict.fromkeys(name for name in names if not _NONE.fullmatch(name)))


def _with_icon_as_word(inline: Inline) -> Inline:
    """Keywords such as CONT are often drawn as icons."""
    if not inline.labels:
        return inline
    word = re.sub(r"(?i)^icon | icon$", "", next(inline.label_words()))
    return inline._replace(text=f"[{word}]")
