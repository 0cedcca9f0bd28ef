"""What a list's headings mean for the cards under them, where only the card data can tell."""

import re
from itertools import accumulate, groupby, takewhile

from deckcheck.model.deck import copies
from deckcheck.model.decklist import MOST_WORDS_IN_A_HEADING, Decklist, Line, Reading, Tally, Total
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.draft import Draft, has_fact
from deckcheck.resolve.finder import find_cards


def settle_sections(draft: Draft) -> None:
    _end_sections_at_unknown_headings(draft)
    _settle_cards_set_aside(draft)
    for at, line in enumerate(draft.lines):
        if line.tally:
            _settle_tally(draft, at, line.tally)


def _end_sections_at_unknown_headings(draft: Draft) -> None:
    """A short line of prose, between a section's cards and further cards, ends that section."""
    lines = draft.lines
    has_cards, ended_zone, has_ended = False, None, False
    for at, line in enumerate(lines):
        if line.kind == "heading":
            has_cards = has_ended = False
        elif at in draft.entries:
            has_cards = True
            if has_ended and (line.section or line.zone == ended_zone is not None):
                zone = None if line.zone == ended_zone else line.zone
                draft.take_as_card(at, line._replace(zone=zone, section=()))
        elif line.kind == "prose" and not line.fate and _is_a_heading(draft, at):
            draft.set_fate(at, "understood")
            if has_cards and not has_ended:
                has_ended, ended_zone = True, line.zone


def _is_a_heading(draft: Draft, at: int) -> bool:
    line = draft.lines[at]
    is_short = len(line.text.split()) <= MOST_WORDS_IN_A_HEADING or line.text.rstrip().endswith(":")
    below = (p for p in range(at + 1, len(draft.lines)) if draft.lines[p].kind != "blank")
    has_a_line_of_its_own = not at or draft.lines[at - 1].number != line.number
    return is_short and has_a_line_of_its_own and next(below, None) in draft.entries


def _settle_cards_set_aside(draft: Draft) -> None:
    lines = draft.lines
    aside = [at for at, line in enumerate(lines) if line.kind == "aside"]
    filled = {entry.zone for entry in draft.entries.values()}
    for doubts, run in groupby(aside, lambda at: lines[at].doubts):
        zone = next((way.zone for part in doubts for way in part.others), None)
        open_cards = {}
        for at in run:
            line = lines[at]._replace(zone=None) if zone else lines[at]
            entry = draft.as_card(at, line)
            if entry.zone == zone and zone not in filled:
                draft.entries[at] = entry  # some programs call the G deck a sideboard
                lines[at] = line._replace(parts=tuple(p for p in line.parts if p not in doubts))
            elif doubts:
                open_cards[at] = entry
            elif entry.match.standing == "known":
                draft.set_fate(at, "passed over")
        if open_cards:
            message = translatable('"{text}" may or may not be in the deck')
            draft.ask(list(open_cards), message, open_cards)


def _settle_tally(draft: Draft, at: int, tally: Tally) -> None:
    """ "4 Heal" heads or sums up cards that the list names, or else stands in for them."""
    lines = draft.lines
    section = takewhile(lambda place: lines[place].kind != "heading", range(at + 1, len(lines)))
    is_a_heading = lines[at].kind == "heading"
    below = [draft.entries[place] for place in section if is_a_heading and place in draft.entries]
    heads_them = draft.is_of_kind(below[0], tally.marks) if below else False
    if heads_them or (heads_them is None and tally.copies in (below[0].copies, copies(below))):
        return
    key, value = tally.marks[-1]
    answers = {entry: draft.is_of_kind(entry, tally.marks) for entry in draft.entries.values()}
    named = [entry for entry, answer in answers.items() if answer]
    unknown = (entry for entry, answer in answers.items() if answer is None and entry not in below)
    named += [entry for entry in unknown if has_fact(entry.match.marks.get(key), value)]
    is_a_card_line = heads_them is False and _is_typed_as_a_card(draft, at, tally)
    if 2 * copies(named) > tally.copies and not is_a_card_line:
        return
    stand_in = lines[at]._replace(kind="unread", remark=tr("it names no card"))
    freed = {e.position: lines[e.position]._replace(section=()) for e in below}
    if heads_them is False and None not in answers.values():
        lines[at] = stand_in
        for place, line in freed.items():
            draft.take_as_card(place, line)
    else:
        entries = {place: draft.as_card(place, line) for place, line in freed.items()}
        message = translatable('"{text}" may stand for cards that are not named')
        draft.ask([at], message, {**entries, at: stand_in})


def _is_typed_as_a_card(draft: Draft, at: int, tally: Tally) -> bool:
    """Whether a tally has its count first, and goes on from cards that it does not sum up."""
    line, above = draft.lines[at], draft.entries.get(at - 1)
    if not (above and line.kind == "heading" and line.text.lstrip("-*• x")[:1].isdecimal()):
        return False
    has_subheadings = any(other.tally for other in draft.lines[at + 1 : at + 2])
    is_a_sum = at + 1 not in draft.entries and draft.is_of_kind(above, tally.marks) is not False
    return not (has_subheadings or is_a_sum)


def with_names_apart(decklist: Decklist, catalog: Catalog) -> Decklist:
    """Give a line to each name of "Ride deck: A, B, C". Only the card data can part those."""
    if not any(line.bare and line.zone for line in decklist.lines):
        return decklist
    split = [_names_apart(line, catalog) for line in decklist.lines]
    start = [0, *accumulate(map(len, split))]
    totals = tuple(
        Total(start[heading], stated, range(start[covers.start], start[covers.stop]))
        for heading, stated, covers in decklist.totals
    )
    return decklist._replace(lines=tuple(one for ones in split for one in ones), totals=totals)


def _names_apart(line: Line, catalog: Catalog) -> list[Line]:
    if not (line.bare and line.zone) or any(catalog.named(one.name) for one in line.readings):
        return [line]
    names = [card.written for card in find_cards(line.text, catalog.knows)]
    if len(names) < 2 or fold("".join(names)) != fold(re.sub(r" (?:and|et|e) ", "", line.text)):
        return [line]
    card = line._replace(kind="card", bare=False, parts=(), remark="")
    return [card._replace(text=name, readings=(Reading(1, name),)) for name in names]
