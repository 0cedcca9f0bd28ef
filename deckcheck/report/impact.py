"""What `impact` prints."""

from collections.abc import Iterator, Sequence

from deckcheck.model.change import Change
from deckcheck.report.as_json import SCHEMA
from deckcheck.report.banlist_text import entry_phrase
from deckcheck.report.printable import json_text


def impact_lines(changes: Sequence[Change]) -> Iterator[str]:
    for change in changes:
        before, after = change
        if after.verdict == "unreadable":
            yield f"{after.source}: UNREADABLE: {after.findings[0].message}"
        elif change.changed:
            who = f" ({after.player})" if after.player else ""
            yield f"{after.source}{who}: becomes {after.verdict.upper()} (was {before.verdict})"
            for finding, entries in change.causes():
                gone = "no longer: " if finding not in after.findings else ""
                yield f"  {finding.rule}  {gone}{finding.message}"
                yield from (f"    entry: {entry_phrase(entry)}" for entry in entries)
    changed = sum(change.changed for change in changes)
    undecided = sum(c.after.verdict == "unverified" and not c.changed for c in changes)
    rest = f"; {undecided} unverified either way" if undecided else ""
    yield f"The verdict changes for {changed} of {len(changes)}{rest}"


def impact_json(changes: Sequence[Change]) -> str:
    decks = [
        {
            "source": change.after.source,
            "player": change.after.player,
            "before": change.before.verdict,
            "after": change.after.verdict,
            "causes": [
                {
                    "rule": finding.rule,
                    "message": finding.message,
                    "cards": finding.cards,
                    "entries": list(map(entry_phrase, entries)),
                }
                for finding, entries in (change.causes() if change.changed else ())
            ],
        }
        for change in changes
    ]
    return json_text({"schema": SCHEMA, "decks": decks}) + "\n"
