"""Settle what the readers left open, with the card data. What stays open becomes a Question."""

from collections.abc import Callable
from itertools import chain, groupby, takewhile

from deckcheck.model.deck import Changes, Deck, Entry, Question, copies
from deckcheck.model.decklist import (
    Decklist,
    Fate,
    Line,
    Otherwise,
    Part,
    Reading,
    Tally,
    shortened,
)
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.prose import is_like_a_name
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.evidence import (
    fits,
    is_misspelt,
    is_named_in,
    listed_in,
    only_repeats,
    put_in_by,
    speaks_of_cards,
)

_RULE = "unread-line"
_KNOWN_TO_ONE = 4  # with more unknown names, it is the card data that lacks them
_STARTER = (("grade", 0),)  # a list may open with that card, and no deck is named after it


class Doubts:
    """The doubts of one list. `entries` starts with its card lines, and ends as the likely deck."""

    def __init__(
        self,
        decklist: Decklist,
        entries: list[Entry],
        catalog: Catalog,
        as_card: Callable[[int, Line], Entry],
        known: Callable[[tuple[Reading, ...]], Reading | None],
    ) -> None:
        self._decklist = decklist
        self._lines = list(decklist.lines)
        self._entries = {entry.position: entry for entry in entries}
        self._catalog = catalog
        self._as_card = as_card
        self._known = known
        self._questions: list[Question] = []
        self._listed = {fold(entry.match.name) for entry in entries}

    def settled(self) -> Deck:
        lines = self._lines
        for at, line in enumerate(lines):
            if line.readings and line.kind != "aside" and (line.bare or line.kind != "card"):
                self._card_or_not(at, line)
        self._counted_remarks()
        self._cards_set_aside()
        for at, line in enumerate(lines):
            if line.tally:
                self._heading_or_stand_in(at, line, line.tally)
        for at, line in enumerate(lines):
            if line.parts and at in self._entries:
                self._parts(at, line)
            elif line.parts and line.kind == "heading":
                self._heading_or_comment(at, line)
            elif line.parts and line.kind in ("prose", "summary"):
                self._remark_on_other_lines(at, line)
        entries = [entry for _, entry in sorted(self._entries.items())]
        unread = [e for at, e in enumerate(lines) if e.kind == "unread" and at not in self._entries]
        totals = tuple(t for t in self._decklist.totals if lines[t.heading].kind == "heading")
        decklist = self._decklist._replace(lines=tuple(lines), totals=totals)
        return Deck(decklist, [] if self._is_no_deck(entries) else entries, unread, self._questions)

    def _is_no_deck(self, entries: list[Entry]) -> bool:
        """Whether the text is only short lines, none of them counted or near a card's name."""
        return (
            all(
                entry.match.standing == "unknown"
                and not _is_counted_or_numbered(self._lines[entry.position])
                and not entry.match.marks
                and entry.loose
                for entry in entries
            )
            and self._catalog.is_whole
            and not any(self._catalog.nearly(entry.written) for entry in entries[:60])
        )

    # Title, prose or card

    def _card_or_not(self, at: int, line: Line) -> None:
        known = self._known(line.readings)
        if line.kind in ("comment", "unread"):
            if known and not self._is_commented_out(known):
                self._entries[at] = self._as_card(at, line)
        elif known:
            self._known_name(at, line, self._as_card(at, line))
        elif line.kind != "title" or line.bare:
            self._unknown_name(at, line)

    def _is_commented_out(self, reading: Reading) -> bool:
        """A few real names start with "#". Any other card after one is in a comment."""
        names = (card["name"].lstrip('"“') for card in self._catalog.named(reading.name))
        return reading.name.startswith("#") and not any(n.startswith(("#", "＃")) for n in names)

    def _known_name(self, at: int, line: Line, entry: Entry) -> None:
        key, is_title = fold(entry.match.name), line.kind == "title"
        counted = [
            fold(other.match.name)
            for other in self._entries.values()
            if other.copies > 1 or self._lines[other.position].text.lstrip()[:1].isdecimal()
            if other.position != at and (line.kind != "card" or other.zone == entry.zone)
        ]
        # Decks are named after their best card, and notes speak of the cards that they hold.
        is_listed = any(key in name for name in counted) if is_title else key in counted
        if is_listed and line.kind != "card" and entry.copies == 1:
            self._stamp(at, "passed over")
        elif is_title and at and self._lines[at - 1].number == line.number:
            self._entries[at] = entry  # as in "Grade 2 - Blaster Blade"
        elif is_title and not fits(entry, _STARTER, self._catalog):
            self._ask_if_card(at, entry, is_likely=line.bare or not counted)
        elif not (line.bare or is_title):
            self._ask_if_card(at, entry, is_likely=False)
        elif is_listed and entry.copies == 1:
            self._ask_if_card(at, entry, is_likely=True)
        else:
            self._entries[at] = entry

    def _unknown_name(self, at: int, line: Line) -> None:
        catalog, last = self._catalog, line.readings[-1]
        self._entries.pop(at, None)
        is_slip = is_misspelt(last.name, catalog)
        listed = () if line.kind == "title" else listed_in(line.text, catalog, self._listed)
        if is_slip and line.bare and line.kind != "title":
            self._entries[at] = self._as_card(at, line)
        elif line.kind == "card" and self._may_be_a_new_card(at, line):
            self._ask_if_card(at, self._as_card(at, line), is_likely=True)
        elif is_slip or (line.bare and is_like_a_name(last.name) and not catalog.is_whole):
            self._ask_if_card(at, self._as_card(at, line), is_likely=False)
        elif reading := next(chain(put_in_by(line.text, catalog, self._listed), listed), None):
            entry = self._as_card(at, line._replace(readings=(reading,)))
            self._ask_if_card(at, entry, is_likely=False)
        elif line.kind != "title":
            self._stamp(at, "passed over")

    def _counted_remarks(self) -> None:
        """ "3 Wins" has a card's shape. In a paragraph with no known card, it may be none."""
        unknown = [e for e in self._entries.values() if e.match.standing == "unknown"]
        if not unknown or _KNOWN_TO_ONE * len(unknown) > len(self._entries):
            return
        for entry in unknown:
            at, line = entry.position, self._lines[entry.position]
            is_plain = not (line.bare or line.readings[-1].marks or line.readings[-1].number)
            is_far = "," not in entry.written and not self._catalog.nearly(entry.written)
            if is_plain and is_far and not line.fate and self._stands_apart(at):
                self._ask_if_card(at, entry, is_likely=True)

    def _stands_apart(self, at: int) -> bool:
        """Whether a blank line or prose keeps a line from every heading and known card."""
        lines = self._lines
        for side in (range(at - 1, -1, -1), range(at + 1, len(lines))):
            for place in takewhile(lambda p: lines[p].kind in ("card", "heading"), side[:20]):
                entry = self._entries.get(place)
                is_its_heading = lines[place].kind == "heading" and place < at
                if is_its_heading or (entry and entry.match.standing != "unknown"):
                    return False
        return True

    def _may_be_a_new_card(self, at: int, line: Line) -> bool:
        """Among cards, a count or a name's usual shape outweighs that the data lacks it."""
        name = line.readings[-1].name
        is_a_sentence = not (is_like_a_name(name, any_case=True) or speaks_of_cards(name))
        if is_a_sentence and "," not in name and self._stands_apart(at):
            return False
        is_counted = line.text.lstrip()[:1].isdecimal() or line.readings[-1].copies > 1
        has_a_title = "," in name and len(name.split()) > 2
        return (
            is_counted
            or has_a_title
            or not self._catalog.is_whole
            or bool(self._catalog.nearly(name))
        )

    def _ask_if_card(self, at: int, entry: Entry, is_likely: bool) -> None:
        if is_likely:
            self._entries[at] = entry
        self._ask(
            [at],
            tr('"{text}" may be a card of the deck, or a title or remark', text=self._quote(at)),
            tr("write a card as its count and its name, or start the line with # if it is none"),
            {at: None if is_likely else entry},
        )

    # In the deck or aside

    def _cards_set_aside(self) -> None:
        lines = self._lines
        aside = [at for at, line in enumerate(lines) if line.kind == "aside"]
        filled = {entry.zone for entry in self._entries.values()}
        for doubts, run in groupby(aside, lambda at: lines[at].doubts):
            zone = next((way.zone for part in doubts for way in part.others), None)
            open_cards = {}
            for at in run:
                line = lines[at]
                plain = line._replace(section=(), zone=None if zone else line.zone)
                entry = self._as_card(at, plain)
                is_of_its_kind = fits(entry, line.section, self._catalog)
                if entry.zone == zone and zone not in filled:
                    self._entries[at] = entry  # some programs call the G deck a sideboard
                    lines[at] = plain._replace(
                        parts=tuple(p for p in line.parts if p not in doubts)
                    )
                elif is_of_its_kind is False or (doubts and not is_of_its_kind):
                    open_cards[at] = entry
                elif entry.match.standing == "known" and not line.section:
                    self._stamp(at, "passed over")
            if open_cards:
                self._ask(
                    list(open_cards),
                    tr('"{text}" may or may not be in the deck', text=self._quote(min(open_cards))),
                    tr("put it under the heading of its zone, or remove it from the list"),
                    open_cards,
                )

    # Heading, summary, comment or stand-in

    def _heading_or_stand_in(self, at: int, line: Line, tally: Tally) -> None:
        """ "4 Heal" heads or sums up cards that the list names, or else stands in for them."""
        below = self._below(at) if line.kind == "heading" else []
        first = fits(below[0], tally.marks, self._catalog) if below else False
        if first or (first is None and tally.copies in (below[0].copies, copies(below))):
            return
        answers = [(e, self._is_said_to_fit(e, tally, below)) for e in self._entries.values()]
        is_named = 2 * copies(entry for entry, fit in answers if fit) > tally.copies
        is_a_card_line = self._is_laid_out_as_a_card(at, tally) and first is False
        if is_named and not is_a_card_line:
            return
        stand_in = line._replace(kind="unread", remark=tr("it names no card"))
        freed = {e.position: self._lines[e.position]._replace(section=()) for e in below}
        entries = {place: self._as_card(place, free) for place, free in freed.items()}
        if first is False and (is_named or all(fit is not None for _, fit in answers)):
            self._entries |= entries
            for place, changed in (freed | {at: stand_in}).items():
                self._lines[place] = changed
            return
        self._ask(
            [at],
            tr('"{text}" may stand for cards that are not named', text=self._quote(at)),
            tr("name each card, or remove the line"),
            {**entries, at: stand_in},
        )

    def _is_laid_out_as_a_card(self, at: int, tally: Tally) -> bool:
        """Whether a tally has its count first, goes on from other cards, and heads no headings."""
        line, above = self._lines[at], self._entries.get(at - 1)
        after = next((other for other in self._lines[at + 1 : at + 4] if other.text.strip()), line)
        return (
            line.kind == "heading"
            and line.text.lstrip("-*• x")[:1].isdecimal()
            and above is not None
            and (at + 1 in self._entries or fits(above, tally.marks, self._catalog) is False)
            and not (
                after.kind == "heading"
                and tally.marks[-1][0] in dict(after.section)
                and after is not line
            )
        )

    def _is_said_to_fit(self, entry: Entry, tally: Tally, below: list[Entry]) -> bool | None:
        """The card data's answer, or else that of the line's own marks."""
        answer = fits(entry, tally.marks, self._catalog)
        key, value = tally.marks[-1]
        said = None if entry in below else entry.match.marks.get(key)
        return answer if answer is not None or said is None else value in (said, "unknown")

    def _heading_or_comment(self, at: int, line: Line) -> None:
        """ "// G Deck" is a heading above G units. "# extra" above other cards may be a comment."""
        ways = [way for part in line.parts for way in part.others]
        lines = self._lines
        under = takewhile(lambda place: lines[place].zone == line.zone, range(at, len(lines)))
        cards = self._below(at) or [self._entries[p] for p in under if p in self._entries]
        known = [entry for entry in cards if entry.match.standing == "known"]
        homes = (self._as_card(e.position, lines[e.position]._replace(zone=None)) for e in known)
        if not ways or copies(known) == len(known) or any(e.zone == line.zone for e in homes):
            lines[at] = line._replace(parts=())
            return
        moved = {e.position: lines[e.position]._replace(zone=ways[0].zone) for e in cards}
        self._ask(
            [at],
            tr('"{text}" may be a heading or a comment', text=self._quote(at)),
            tr("write a heading without the sign before it, or remove the comment"),
            {place: self._as_card(place, other) for place, other in moved.items()},
        )

    def _below(self, at: int) -> list[Entry]:
        """The cards between a heading and the next."""
        lines = self._lines
        places = takewhile(lambda p: lines[p].kind != "heading", range(at + 1, len(lines)))
        return [self._entries[place] for place in places if place in self._entries]

    # Brackets, cells and remarks

    def _parts(self, at: int, line: Line) -> None:
        entry = self._entries[at]
        name = fold(entry.written)
        # What looks like a remark may be the end of the name.
        parts = [p for p in line.parts if not (fold(p.text) and name.endswith(fold(p.text)))]
        # In "3 Apple Sisters x4", what looks like a second count is the only one.
        parts = [part for part in parts if part.others != (Otherwise(entry.copies),)]
        for index, part in enumerate(parts):
            ways: list[Entry | None] = [self._otherwise(entry, way) for way in part.others]
            if part.fate == "passed over" and (other := self._another_card(part, entry)):
                reading = Reading(entry.copies, other)
                ways = [self._as_card(at, line._replace(readings=(reading,)))]
            elif part.fate != "in doubt":
                continue
            parts[index] = part._replace(fate="in doubt")
            self._ask_about_part(at, part, [{at: way} for way in ways], fate=None)
        self._lines[at] = self._lines[at]._replace(parts=tuple(parts))

    def _another_card(self, part: Part, entry: Entry) -> str | None:
        """The card that a remark may put in place of its line's own."""
        text, own = part.text[:200], fold(entry.match.name)
        for name in (
            text,
            *(reading.name for reading in put_in_by(text, self._catalog, self._listed)),
        ):
            if (records := self._catalog.named(name)) and fold(records[0]["name"]) not in own:
                return name
        return None

    def _remark_on_other_lines(self, at: int, line: Line) -> None:
        """A sentence or a note may mark the cards that it speaks of. A note may add one too."""
        for part in line.parts:
            cards = {
                place: e
                for place, e in self._entries.items()
                if part.fate == "in doubt" or self._is_marked_by(part, e)
            }
            answers: list[Changes] = [
                {place: self._otherwise(entry, way) for place, entry in cards.items()}
                for way in part.others
                if way.marks and cards
            ]
            added = (
                reading
                for reading in put_in_by(part.text, self._catalog, self._listed)
                if not only_repeats(part.text, reading, self._entries.values())
            )
            if line.kind == "summary" and (reading := next(added, None)):
                answers.append({at: self._as_card(at, line._replace(readings=(reading,)))})
            if answers:
                self._ask_about_part(at, part, answers, "in doubt")

    def _is_marked_by(self, sentence: Part, entry: Entry) -> bool:
        """ "My starter finds Wingal" makes no starter of a card that cannot be one."""
        keys = {key for way in sentence.others for key, _ in way.marks}
        can_be = "first_vanguard" not in keys or fits(entry, _STARTER, self._catalog) is not False
        return bool(keys) and can_be and is_named_in(sentence.text, entry.written)

    def _otherwise(self, entry: Entry, way: Otherwise) -> Entry | None:
        if way.copies == 0:
            return None
        line = self._lines[entry.position]
        old = self._known(line.readings) or line.readings[-1]
        new = Reading(
            way.copies or old.copies, old.name, way.number or old.number, old.marks + way.marks
        )
        other = line._replace(readings=(new,), zone=way.zone or line.zone)
        return self._as_card(entry.position, other)

    def _ask_about_part(
        self, at: int, part: Part, answers: list[Changes], fate: Fate | None
    ) -> None:
        text = shortened(part.text)
        if part.others == (Otherwise(0),):
            message = tr('"{text}" may mean that this card is not in the deck', text=text)
            fix = tr("remove those words if it is in the deck, or else the line")
        else:
            message = tr('"{text}" may change which cards are meant, or how many', text=text)
            fix = tr("give each card, printing and zone a line of its own, with its count")
        self._ask([at], message, fix, *answers, fate=fate)

    # The ledger

    def _ask(
        self,
        places: list[int],
        message: str,
        fix: str,
        *answers: Changes,
        fate: Fate | None = "in doubt",
    ) -> None:
        numbers = tuple(dict.fromkeys(self._lines[at].number for at in places))
        self._questions.append(Question(_RULE, message, fix, numbers, other_answers=answers))
        for at in places if fate else ():
            self._stamp(at, fate)

    def _stamp(self, at: int, fate: Fate | None) -> None:
        self._lines[at] = self._lines[at]._replace(fate=fate)

    def _quote(self, at: int) -> str:
        return shortened(self._lines[at].text)


def _is_counted_or_numbered(line: Line) -> bool:
    """One word with digits in it, such as a Deck Log code, is neither."""
    return any(map(str.isdecimal, line.text)) and not line.text.strip().isalnum()
