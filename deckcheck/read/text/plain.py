"""A short cut for the commonest lines, "4 Wingal", "Wingal x4" and "4x Wingal (BT01/044EN)".

It gives exactly what the full reader would, many times faster.
"""

from deckcheck.model.decklist import Reading
from deckcheck.read.vocabulary import Vocabulary

_COUNTS = {str(count): count for count in range(1, 20)}
_FIRST = _COUNTS | {f"{text}x": count for text, count in _COUNTS.items()}
_LAST = {f"x{text}": count for text, count in _COUNTS.items()}
_MOST_WORDS = 7
_NAME_SIGNS = b",'-\"!"


def plain_readings(text: str, vocabulary: Vocabulary) -> tuple[Reading, ...] | None:
    """The readings of a plain line that is no heading. None for any other line."""
    first, _, name = text.partition(" ")
    if not (copies := _FIRST.get(first)):
        name, _, last = text.rpartition(" ")
        copies = _LAST.get(last)
    elif name.endswith(")"):
        name, _, number = name[:-1].rpartition(" (")
        if not (_is_plain(name, vocabulary) and vocabulary.is_number(number)):
            return None
        return (
            Reading(1, text),
            Reading(1, f"{first} {name}", number),
            Reading(copies, f"{name} ({number})"),
            Reading(copies, name, number),
        )
    if not (copies and _is_plain(name, vocabulary)):
        return None
    return Reading(1, text), Reading(copies, name)


def _is_plain(name: str, vocabulary: Vocabulary) -> bool:
    if not (name[:1].isalpha() and name.isascii() and (name[-1].isalpha() or name[-1] in '"!')):
        return False
    words = name.lower().encode().translate(None, _NAME_SIGNS).decode().split(" ")
    if (
        len(words) > _MOST_WORDS
        or not all(map(str.isalpha, words))
        or words[0].startswith(("x", "cop", "exempla"))
    ):
        return False
    if len(words) > 2 and not name.islower() and " ".join(name.split()[-2:]).islower():
        return False  # it may end in a remark
    ends = (words[0], words[-1], "".join(words[-2:]), "".join(words[-3:]))
    return words[-1] != "x" and vocabulary.bare_marks.isdisjoint(ends)
