"""The words that the readers know: those of every list, and a Vocabulary for each game's own."""

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeVar

from deckcheck.model.decklist import Marks
from deckcheck.model.names import fold

_Meaning = TypeVar("_Meaning")
Words = Mapping[str, str]

pattern: Callable[[str], re.Pattern[str]] = cache(re.compile)
"""Compiles a regular expression when it is first needed. A plain list needs very few."""

PLACE = "place"
"""The key of a mark that puts its card in a zone, as "(Ride Deck)" does."""


class Heading(NamedTuple):
    """What a heading says of the lines below it."""

    zone: str | None = None
    marks: Marks = ()
    level: int = 0  # 0 is a whole zone. Its total may include the headings of higher levels
    ends: tuple[str, ...] = ()  # zones that it closes without opening another
    ends_once_filled: tuple[str, ...] = ()  # the same, if cards stand right under their heading
    one_card: bool = False  # it names a single card, so it holds for the next one alone
    one_paragraph: bool = False  # it holds up to the next blank line
    outside: bool = False  # what follows is not part of the deck
    doubt: str = ""  # the zone that some programs mean by this heading of cards outside the deck


_HEADERS = {
    "name": "name|deck name|deck|title|deck title|nom|nom du deck|titre|nome|nome del mazzo|"
    "nome mazzo|mazzo|titolo",
    "player": "player|player name|joueur|joueuse|nom du joueur|giocatore|giocatrice",
    "team": "team|team name|équipe|nom de l'équipe|squadra|nome della squadra",
    "format": "format|formato|regulation",
    "date": "date|data",
    "language": "language|card language|langue|lingua",
}
_NOTES = (
    "total|totals|totale|total cards|card count|deck size|subtotal|sous-total|subtotale|"
    "name|card name|nom|nom de la carte|nome|nome della carta"  # the title of a lone column
)
_COLUMN_ROLES = {
    "count": "count|quantity|qty|qnt|qnty|quant|amount|amt|copies|num|x|card count|"
    "number of copies|no of copies|of copies|number of cards|no of cards|of cards|"
    "qté|qte|quantité|nombre|nb|exemplaires|quantità|qtà|copie|numero di copie",
    "name": "name|card name|card|cards|english name|unit|unit name|nom|nom de la carte|"
    "nom de carte|nom carte|carte|nome|nome carta|nome della carta|carta",
    "number": "number|card number|card no|card num|no|n|nr|code|card code|set number|set no|"
    "card id|collector number|numéro|numéro de carte|numéro de la carte|n de carte|n carte|"
    "référence|réf|numero carta|numero della carta|n carta|codice|codice carta",
    "zone": "zone|deck|section|board|deck section|paquet|zona|mazzo|sezione",
    "remark": "comment|comments|note|notes|remark|commentaire|remarque|commento|nota",
}
_OUTSIDE = (
    "maybeboard|maybe|maybes|considering|wishlist|not in the deck|not in deck|cuts|removed|spares|"
    "peut-être|hors deck|forse|fuori dal mazzo"
)
# As a heading or in a tag, these may set a card aside. A heading of _OUTSIDE surely does.
_MAY_SET_ASIDE = (
    "cut|spare|optional|unused|excluded|dropped|replaced|swapped out|taken out|took out|not used|"
    "not playing|to try|to test|à tester|retiré|retirée|retirés|retirées|da provare|tolta|tolte"
)
_NOTE_HEADINGS = (
    "note|notes|comment|comments|changes|ideas|options|alternatives|remarque|remarques|"
    "commentaire|commentaires|nota|commento|commenti"
)
_LONGEST_PHRASE = 4  # words
_LANGUAGES_ALLOWED_ANYWHERE = ("EN",)


def phrases(table: Mapping[_Meaning, str]) -> dict[str, _Meaning]:
    """Turn {meaning: "a|b|c"} into a look-up from each folded spelling to its meaning."""
    return {fold(word): meaning for meaning, words in table.items() for word in words.split("|")}


def folded(*words: str) -> frozenset[str]:
    return frozenset(fold(word) for group in words for word in group.split("|")) - {""}


_ROLES = phrases(_COLUMN_ROLES)


def role_of(title: str) -> str | None:
    """What a column holds: "count", "name", "number", "zone", "remark", or None if unknown."""
    title = title.strip()
    if title.endswith("#"):
        return "number" if fold(title) in ("", "card", "set") else None
    return _ROLES.get(fold(title)) or _ROLES.get(fold(title.partition("(")[0]))


def is_header(cells: list[str]) -> bool:
    """Whether these are the column titles of a list of cards."""
    roles = {role_of(cell) for cell in cells[:100] if 0 < len(cell) < 40} - {None}
    if roles.isdisjoint(("name", "number")):
        return "count" in roles and "id" in map(fold, cells[:100])
    filled = sum(bool(cell.strip()) for cell in cells)
    # "Name | Spectral Duke", above a table, is the name of the deck.
    return len(roles) > 1 or (filled > 2 and not any(cell.strip().isdecimal() for cell in cells))


def phrases_of(words: Sequence[str], known: Container[str]) -> Iterator[str]:
    """The folded words in turn. The longest run of them that is a known phrase comes as one."""
    while words:
        size, key = 1, words[0]
        for end, word in enumerate(words[1:_LONGEST_PHRASE], 2):
            if word.isdecimal() and key[-1:].isdecimal():
                break  # "Grade 1 1" is not grade 11
            key += word
            size = end if key in known else size
        yield "".join(words[:size])
        words = words[size:]


def _phrases_in(text: str) -> list[str]:
    """Each run of a few words, folded. A short word counts only in capitals, as "JP" and "V" do."""
    words = pattern(r"[^\W_]+").findall(text)
    runs = [word for word in words if len(word) > 2 or (word.isupper() and word.isascii())]
    for size in range(2, _LONGEST_PHRASE + 1):
        ends = [end for end in range(size, len(words) + 1) if len(words[end - 1]) > 1]
        runs += ["".join(words[end - size : end]) for end in ends]
    return list(map(fold, runs))


def _synonym(word: str, spellings: str, meanings: Mapping[str, object]) -> str:
    """The first of the spellings that is read as this word is, or else the word."""
    meaning = meanings.get(fold(word), word)
    return next((one for one in spellings.split("|") if meanings.get(fold(one)) == meaning), word)


def _capitalised(spellings: str) -> str:
    first = spellings.partition("|")[0]
    if first[:1].isupper():
        return first
    words = first.split()
    return " ".join(w.upper() if len(w) < 3 else w[0].upper() + w[1:] for w in words)


@dataclass(eq=False, repr=False, kw_only=True)
class Vocabulary:
    """A game's words. Spellings are joined by "|"; case, accents and spaces do not matter.

    `convert` writes the first spelling of each.
    """

    zones: tuple[str, ...]  # their keys, which are also headings and the keys of a structured list
    zones_by_type: tuple[str, ...] = ()  # those that a card's type gives, so they need no heading
    heading_words: Mapping[Heading, str]
    zone_words: Words = field(default_factory=dict)  # these count only in a table's zone column
    header_words: Words = field(default_factory=dict)  # beyond those that every game has
    number: str  # a regular expression for a card number, which has a digit and a sign such as "/"
    # What a set's code says of its cards. None for a set that is not known.
    marks_of_set: Callable[[str], Marks | None] = lambda _: None
    # What a line may say of its card, in brackets or after a dash.
    mark_words: Mapping[Marks, str] = field(default_factory=dict)
    # Those of them that may also follow a name directly. A line that names no known card loses
    # only those of several words, since one word could end its name.
    bare_mark_words: str = ""
    # A regular expression for remarks that may mean a mark, as "old version" may a series.
    hints: Mapping[Marks, str] = field(default_factory=dict)
    # Marks that state a whole number, as "5 PV" does. Each key has a regular expression, which
    # ignores case, and whose one matching group is the number.
    figures: Words = field(default_factory=dict)
    note_words: str = ""  # labels of figures that are no counts, such as "Score" in "Score: 4"
    column_words: Words = field(default_factory=dict)  # by the template of the mark a cell gives
    labels: Words = field(default_factory=dict)  # by language: the headings and header keys
    mark_labels: Words = field(default_factory=dict)  # the same for marks
    deck_log_id: int = 0  # the game's id on Deck Log
    deck_log_zones: Words = field(default_factory=dict)  # by the key of each of that site's lists
    deck_log_formats: Words = field(default_factory=dict)  # by that site's letters

    def __post_init__(self) -> None:
        """The look-ups, by folded spelling."""
        shared = {**{Heading(zone): zone for zone in self.zones}, Heading(outside=True): _OUTSIDE}
        self.headings = phrases(shared) | phrases(self.heading_words)
        all_headers = {**_HEADERS, **self.header_words}
        self.headers = {fold(key): key for key in all_headers} | phrases(all_headers)
        self.zone_cells, self.columns = phrases(self.zone_words), phrases(self.column_words)
        self.marks = phrases(self.mark_words)
        self.bare_marks = folded(self.bare_mark_words)
        self.notes = folded(_NOTES, self.note_words)
        self.marked_zones = [str(v) for one in self.mark_words for key, v in one if key == PLACE]
        outside = (words for heading, words in self.heading_words.items() if heading.outside)
        self._setting_aside = folded(_MAY_SET_ASIDE, _OUTSIDE, *outside)

    def mark(self, key: str) -> Marks | None:
        """The marks for a folded word: `()` if it is known but says nothing, None if unknown."""
        return self.marks.get(key)

    def marks_in(self, text: str) -> Marks:
        """The marks of all the known words anywhere in a text."""
        return tuple({mark: None for key in _phrases_in(text) for mark in self.mark(key) or ()})

    def languages_in(self, text: str) -> Marks:
        """The languages that a text names, and that an event may bar."""
        named = (mark for mark in self.marks_in(text) if mark[0] == "language")
        return tuple(mark for mark in named if mark[1] not in _LANGUAGES_ALLOWED_ANYWHERE)

    def series_in(self, text: str) -> Marks:
        named = tuple(mark for mark in self.marks_in(text) if mark[0] == "series")
        hinted = (marks for marks, hint in self.hints.items() if pattern(hint).search(text))
        return named or next(hinted, ())

    def marked_zone_in(self, text: str) -> str | None:
        """The zone that a text names in several words, as "and my ride deck is" does."""
        keys = set(_phrases_in(text)) - set(map(fold, text.split()))
        zones = (value for key in keys for kind, value in self.mark(key) or () if kind == PLACE)
        return next(map(str, zones), None)

    def is_set_aside(self, text: str, whole: bool = False) -> bool:
        """Whether a text holds, or if `whole` is, a phrase such as "maybe" or "not in deck"."""
        text = pattern(r"(?i)\bretires?\b").sub("", text)  # the game's verb folds like "retiré"
        keys = [fold(text)] if whole else [fold(text), *_phrases_in(text)]
        return not self._setting_aside.isdisjoint(keys)

    def may_set_cards_aside(self, heading: str) -> bool:
        """Whether the cards under an unknown heading may be no part of the deck."""
        is_of_notes = any(fold(word) in folded(_NOTE_HEADINGS) for word in heading.split())
        return is_of_notes or self.is_set_aside(heading)

    def spellings_of(self, marks: Marks) -> tuple[str, ...]:
        """Each mark's first spelling, or else as in "5 PV", unless another's says it too."""
        spellings = {m: _capitalised(self.mark_words.get((m,), f"{m[1]} {m[0]}")) for m in marks}
        said = {mark for one in spellings.values() for mark in (self.mark(fold(one)) or ())[:-1]}
        return tuple(one for mark, one in spellings.items() if mark not in said)

    def heading_for(self, zone: str | None, marks: Marks = ()) -> str:
        """How to write the heading of a zone or of a section. Empty if there is none."""
        for heading, words in self.heading_words.items():
            if (heading.zone, heading.marks) == (zone, marks) and (zone or marks):
                return _capitalised(words)
        return _capitalised(zone or "")

    def translated(self, label: str, lang: str) -> str:
        """A heading or header key in a language."""
        return _synonym(label, self.labels.get(lang, ""), self.headings | self.headers)

    def translated_mark(self, mark: str, lang: str) -> str:
        return _synonym(mark, self.mark_labels.get(lang, ""), self.marks)

    def names_one_card(self, mark: tuple[str, str | int | bool]) -> bool:
        return any(heading.one_card and mark in heading.marks for heading in self.heading_words)

    def is_number(self, text: str) -> bool:
        is_word = text.isalnum() or not any(map(str.isdigit, text))
        return not is_word and bool(pattern(self.number).fullmatch(text))

    def is_set(self, text: str) -> bool:
        """Whether a word is the code of a set, such as V-BT01. "CB1" and "GB2" are costs."""
        return sum(map(str.isdecimal, text)) > 1 and self.is_number(f"{text}/001")


VocabularyFor = Callable[[str | None], Vocabulary]
"""Gives the vocabulary for a list's own Format header, or for a list without one."""
