"""The changes that correct a name or answer a question: what each line becomes, and in what words.

A changed list is judged without its file, so that a request or a workbook gets answers too.
"""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from deckcheck.check.ruleset import Ruleset
from deckcheck.model.deck import Entry
from deckcheck.model.decklist import Change, Decklist, Header, Line, Reading, shortened
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.read.text.marks import read_aside
from deckcheck.report.decklist_clean import CleanLine, as_comment
from deckcheck.resolve.resolver import chosen_reading
from deckcheck.resolve.sections import with_names_apart
from deckcheck.rules.problem import clauses


class Changer:
    """Makes the changes to one list, as it was read."""

    def __init__(self, decklist: Decklist, ruleset: Ruleset) -> None:
        self._decklist = with_names_apart(decklist, ruleset.catalog)
        self._vocabulary, self._lines = ruleset.game.vocabulary, self._decklist.lines

    def applied(self, changes: Iterable[Change]) -> Decklist:
        lines, headers = list(self._lines), dict(self._decklist.headers)
        for change in changes:
            if change.header:
                key, value = change.header
                headers[key] = Header(value, change.line.number)
            else:
                lines[change.position], *more = change.becomes
                lines += more  # at the end, so that every position stays
        return self._decklist._replace(lines=tuple(lines), headers=headers)

    def renamed(self, entry: Entry, name: str) -> Change:
        """Replaces the words nearest to the name, since a word of a name can look like a mark."""
        line = self._lines[entry.position]
        own = chosen_reading(line, entry)
        readings = [r for r in line.readings if r.copies == own.copies and r.number == own.number]
        readings.sort(key=lambda one: len(one.name))
        old = max(readings if own.name else [own], key=lambda one: _likeness(one.name, name))
        new = old._replace(name=name, number=old.number if old.name else None)
        if self._vocabulary.is_number(name):  # which `fix -i` takes in place of a name
            new = new._replace(name="", number=name)
        edit, how = (old.name or entry.written, name), tr('write "{text}"', text=name)
        parts = tuple(part for part in line.parts if part.text not in old.name)
        becomes = line._replace(readings=(new,), parts=parts)
        return Change(entry.position, line, (becomes,), (edit,), how)

    def tagged(self, entry: Entry, tag: str = "", without: str = "") -> Change:
        """The card with a mark or number after its name, or without a remark or its number."""
        line = self._lines[entry.position]
        old, said = chosen_reading(line, entry), read_aside(tag, "", self._vocabulary)
        gone = [text for text in (without, said.number and old.number) if text and text != tag]
        number = said.number or (None if old.number in gone else old.number)
        new = line._replace(
            readings=(old._replace(number=number, marks=old.marks + said.marks),),
            parts=tuple(part for part in line.parts if part.text != without),
            remark=line.remark.replace(without, ""),
        )
        edits = [(_with_its_signs(text, line), "") for text in gone]
        hows = [tr('remove "{text}"', text=shortened(text)) for text in gone]
        if tag and tag != without:
            edits.append((entry.written, f"{entry.written} ({tag})"))
            hows.append(tr("add ({text})", text=tag))
        return Change(entry.position, line, (new,), tuple(edits), ", ".join(hows))

    def one_copy_moved(self, entry: Entry) -> Change:
        """Into the entry's zone, which a mark must be able to name, as it can the ride deck."""
        line, title = self._lines[entry.position], self._vocabulary.heading_for(entry.zone)
        old, rest = chosen_reading(line, entry), entry.copies - 1
        one = line._replace(readings=(old._replace(copies=1),), zone=entry.zone, section=())
        others = [line._replace(readings=(old._replace(copies=rest),))] if rest else []
        text = f"{entry.written} ({f'1 in {title}' if rest else title})"
        how = tr('write "{text}"', text=text)
        return Change(entry.position, line, (*others, one), ((entry.written, text),), how)

    def retyped(self, entry: Entry, without: str = "", with_zone: bool = False) -> Change:
        """The line as a plain count and name. Its other remarks stay, as a comment."""
        line, match, vocabulary = self._lines[entry.position], entry.match, self._vocabulary
        marks = (m for m in match.marks.items() if m not in line.section and m[0] != "type")
        reading = Reading(entry.copies, match.name, match.number, tuple(marks))
        # The doubt of a label above the card stays, unless the line gets a heading of its own.
        doubts = line.doubts if line.kind == "card" else []
        labels = tuple(p for p in doubts if p.text not in line.text and p.text != without)
        new = Line(line.number, line.text, "card", (reading,), line.zone, line.section, "", labels)
        text = self._typed(reading)
        is_misplaced = line.kind == "aside" or "type" in dict(line.section)
        if (with_zone or is_misplaced) and entry.zone in vocabulary.zones:
            new = new._replace(zone=entry.zone, section=(), parts=())
            text = f"{vocabulary.heading_for(entry.zone)}: {text}"
        remarks = [p.text for p in line.parts if p.fate != "understood" and p.text in line.text]
        if kept := [remark for remark in remarks if remark != without and line.kind == "card"]:
            text += f"  # {', '.join(kept)}"
        others = [self._typed(other.readings[-1]) for other in self.sharing(entry.position)]
        edit = line.text.strip(), "\n".join((*others, text))
        how = tr(
            'change "{old}" to "{new}"', old=shortened(edit[0], 30), new=clauses((*others, text))
        )
        return Change(entry.position, line, (new,), (edit,), how)

    def commented(self, at: int) -> Change:
        line = self._lines[at]
        comment = Line(line.number, as_comment(line.text, self._vocabulary), "comment")
        sign = comment.text[0]
        how = tr('put {sign} before "{text}"', sign=sign, text=shortened(line.text, 30))
        return Change(at, line, (comment,), (("", f"{sign} "),), how)

    def left_out(self, at: int) -> Change:
        """As a comment, unless that would take the other cards of its line too."""
        line = self._lines[at]
        cards = (one for one in self._lines if one.kind == "card" and one.number == line.number)
        if all(one.text == line.text for one in cards):
            return self.commented(at)
        how = tr('remove "{text}"', text=shortened(line.text))
        return Change(at, line, (Line(line.number, "", "blank"),), ((line.text.strip(), ""),), how)

    def without_remark(self, entry: Entry, remark: str) -> Iterator[Change]:
        """A label above the card, such as "Notes", becomes a comment."""
        labels = [at for at in range(entry.position) if self._lines[at].text.strip() == remark]
        change = self.tagged(entry, without=remark)
        if labels and remark not in change.line.text:
            yield self.commented(labels[-1])
            change = change._replace(edits=(), how="")
        yield change

    def with_header(self, key: str, value: str) -> list[Change]:
        text, header = f"{key.capitalize()}: {value}", (key, value)
        if not (old := self._decklist.headers.get(key)):
            first = next(one for one in self._lines if fold(one.text) and one.kind != "header")
            how = tr('add the line "{text}"', text=text)
            return [Change(0, first, (), (("", f"{text}\n"),), how, header)]
        own = [one for one in self._lines if one.kind == "header" and old.value in one.text]
        own = [one for one in own if one.text == own[0].text]  # it may be there twice
        return [
            Change(0, line, (), ((old.value, value),), tr('write "{text}"', text=text), header)
            for line in own or [Line(old.line, old.value, "header")]
        ]

    def sharing(self, at: int) -> list[Line]:
        """The other cards that the same text gives, as "3+1 Wingal" does."""
        line = self._lines[at]
        near = (*self._lines[max(at - 1, 0) : at], *self._lines[at + 1 : at + 2])
        return [one for one in near if one[:3] == (line.number, line.text, "card")]

    def _typed(self, reading: Reading) -> str:
        marks = self._vocabulary.spellings_of(reading.marks)
        return CleanLine(reading.copies, reading.name, reading.number or "", marks).typed()


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, fold(one), fold(other)).quick_ratio()


def _with_its_signs(text: str, line: Line) -> str:
    """A remark with the brackets, dash or comment sign that hold nothing else, or its comma."""
    words = re.escape(text)
    alone = rf" *(?:[(\[]{words}[)\]]|(?:#|//|[-–—]) {words}$)"
    found = re.search(rf"{alone}|, *{words}(?=[)\]])|(?<=[(\[]){words}, *", line.text.rstrip())
    return found[0] if found else text
