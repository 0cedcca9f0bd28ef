"""Files of simulators, which hold private card ids and no names."""

from deckcheck.model.errors import UnreadableError

_BY_SUFFIX = {"ydk": "a .ydk deck", "prfl": "a .prfl deck"}


def private_ids(
    kind: str = "a simulator's deck, as Cardfight Connect saves them",
) -> UnreadableError:
    cause = "which holds only that program's own card ids; export the list with card names"
    return UnreadableError(f"this is {kind}, {cause}")


def refuse_private_ids(text: str, suffix: str) -> None:
    """Raise UnreadableError for a simulator's file, known by its suffix or its content."""
    if suffix in _BY_SUFFIX:
        raise private_ids(_BY_SUFFIX[suffix])
    words = [line.strip() for line in text[:200].replace(",", "\n").split("\n", 12)]
    if sum(len(word) > 2 and word.isdecimal() for word in words) > max(2, len(words) / 2):
        raise private_ids(_BY_SUFFIX["ydk"]) if "#main" in words else private_ids()
