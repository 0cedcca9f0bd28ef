"""A ban list for a person to read."""

from collections.abc import Iterator

from deckcheck.model.banlist import BanList, Restriction
from deckcheck.report.wording import banlist_phrase


def banlist_lines(title: str, banlist: BanList) -> Iterator[str]:
    yield f"{title}: {banlist_phrase(banlist)}, {'' if banlist.complete else 'in'}complete"
    for entry in banlist.entries:
        seen = f" (last seen {entry.seen})" if entry.seen else ""
        yield f"  {entry_phrase(entry)}{seen}"
    if not banlist.entries:
        yield "  no entries"
    yield from (f"  incomplete: {gap}" for gap in banlist.gaps)
    if banlist.stale:
        yield f"  stale: {banlist.stale}"
    if banlist.announced:
        yield f"  a new list is announced for {banlist.announced.effective}"
    if banlist.source:
        yield f"  source: {banlist.source}"


def entry_phrase(entry: Restriction) -> str:
    """As in "limit 1: Doctoroid Refros"."""
    kind: str = entry.kind
    if entry.kind == "limit":
        kind = f"limit {entry.limit}"
    elif entry.condition:
        grade, text = entry.condition
        kind = f'only if every grade {grade} has "{text}" in its name'
    elif entry.kind == "unreadable":
        kind = f'not understood ("{entry.note}")' if entry.note else "not understood"
    return f"{kind}: {' / '.join('; '.join(map(str, group)) for group in entry.groups)}"
