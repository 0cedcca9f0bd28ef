"""How the names of players and teams are compared."""

import re
import unicodedata
from collections.abc import Sequence

from deckcheck.model.decklist import Decklist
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


def namesake_keys(lists: Sequence[Decklist]) -> list[tuple[str, ...]]:
    """Equal for the lists of one name. A team or an id parts them only if they all give one."""
    facts = [(team_key(one.envelope.team), one.envelope.sender.id or "") for one in lists]
    pairs = [(loose_key(one.player), own) for one, own in zip(lists, facts, strict=True)]
    lacking = {(name, at) for name, own in pairs for at, fact in enumerate(own) if not fact}
    return [
        (name, *(fact for at, fact in enumerate(own) if (name, at) not in lacking))
        for name, own in pairs
    ]
