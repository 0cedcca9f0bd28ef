"""What changed: between two decks as text and JSON, and in a file that `fix` corrects."""

import difflib
import json
from itertools import groupby

from deckcheck.files.decoding import decoded
from deckcheck.model.figures import DeckDiff
from deckcheck.model.language import tr
from deckcheck.report.as_json import SCHEMA, deck_object
from deckcheck.report.charts import verdict_line


def diff_json(diff: DeckDiff) -> str:
    decks = {"before": deck_object(diff.before), "after": deck_object(diff.after)}
    changes = {"changes": [change._asdict() for change in diff.changes], "unread": diff.unread}
    return json.dumps({"schema": SCHEMA, "changed": diff.changed, **changes, **decks}, indent=2)


def diff_text(diff: DeckDiff) -> str:
    lines = [f"- {verdict_line(diff.before)}", f"+ {verdict_line(diff.after)}"]
    for zone, changes in groupby(diff.changes, lambda change: change.zone):
        sizes = dict.fromkeys(str(deck.counts.get(zone, 0)) for deck in (diff.before, diff.after))
        lines += ["", f"{tr(diff.after.layout.zone_title(zone))} ({' -> '.join(sizes)})"]
        for _, name, before, after, series in changes:
            version = f" [{series}]" if series else ""
            lines.append(f"  {after - before:+} {name}{version} ({before} -> {after})")
    if diff.unread:
        lines += ["", tr("Unread lines that only one list has")]
        lines += [f"  {text}" for text in diff.unread]
    if diff.changed is False:
        lines += ["", tr("The two lists have the same cards.")]
    return "\n".join(lines)


def unified_diff(path: str, old: bytes, new: bytes) -> str:
    before, after = (decoded(one).text.removesuffix("\n").split("\n") for one in (old, new))
    return "\n".join(difflib.unified_diff(before, after, path, path, lineterm=""))
