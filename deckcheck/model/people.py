"""How the names of players and teams are compared."""

import re
import unicodedata
from collections.abc import Sequence

from deckcheck.model.envelope import Envelope
from deckcheck.model.names import fold


def person_key(name: str) -> str:
    """The words in any order and case. Accents count: Leo and Léo may be two people."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(sorted(re.findall(r"[^\s,.;_'’-]+", plain))) or plain


def loose_key(name: str) -> str:
    """Like `person_key`, without accents and signs."""
    return "".join(sorted(map(fold, person_key(name).split()))) or name


def team_key(team: str | None) -> str:
    return fold(team or "") or team or ""


def namesake_keys(names: Sequence[str], envelopes: Sequence[Envelope]) -> list[tuple[str, ...]]:
    """Equal for sign-ups of one name. A team or an id parts them only if they all give one."""
    facts = [(team_key(envelope.team), envelope.sender.id or "") for envelope in envelopes]
    pairs = list(zip(map(loose_key, names), facts, strict=True))
    lacking = {(name, at) for name, own in pairs for at, fact in enumerate(own) if not fact}
    return [
        (name, *(fact for at, fact in enumerate(own) if (name, at) not in lacking))
        for name, own in pairs
    ]
