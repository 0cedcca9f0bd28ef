"""`.deckcheck-approvals.yaml`, to and from bytes."""

from collections.abc import Iterable
from datetime import date

import yaml

from deckcheck.files.documents import parsed
from deckcheck.model.report import Approval, Settled

VERSION = 1
_APPROVAL = {
    **dict.fromkeys(("player?", "by?", "note?", "format", "digest", "place"), str),
    "date": date,
    "settles": [{"rule": str, "message": str, "key": str, "illegal_readings": int}],
}


def approvals_from(content: str | bytes, path: str) -> tuple[Approval, ...]:
    """Raises DeckcheckError, naming `path`, for a damaged file or one from a later release."""
    document = parsed(content, {"version": int, "approvals?": [_APPROVAL]}, path, VERSION)
    approvals = document.get("approvals") or []
    for one in approvals:
        one["settles"] = tuple(Settled(**finding) for finding in one["settles"])
    return tuple(Approval(*map(one.get, Approval._fields)) for one in approvals)


def approvals_bytes(approvals: Iterable[Approval]) -> bytes:
    entries = [
        one._asdict() | {"settles": [finding._asdict() for finding in one.settles]}
        for one in approvals
    ]
    document = {"version": VERSION, "approvals": entries}
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, encoding="utf-8")
