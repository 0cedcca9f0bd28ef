"""A short cut for the commonest lines, "4 Wingal", "4x Wingal" and "Wingal x4".

It gives exactly what the full reader would, many times faster and with no regular expression.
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
        if not (copies := _LAST.get(last)):
            return None
    if not (name[:1].isalpha() and name.isascii() and (name[-1].isalpha() or name[-1] in '"!')):
        return None
    words = name.lower().encode().translate(None, _NAME_SIGNS).decode().split(" ")
    if (
        len(words) > _MOST_WORDS
        or not all(map(str.isalpha, words))
        or words[0].startswith(("x", "cop", "exempla"))
    ):
        return None
    endings = (words[-1], "".join(words[-2:]), "".join(words[-3:]))
    if words[-1] == "x" or not vocabulary.bare_marks.isdisjoint(endings):
        return None
    return Reading(1, text), Reading(copies, name)
