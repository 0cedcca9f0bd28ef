"""The verdict does not depend on a format that had to be inferred.

A list that names no format is judged in the narrowest one that its cards fit. If it is illegal
there but legal in another, only the event can say which counts.
"""

from deckcheck.model.deck import Question
from deckcheck.model.language import tr

ID = "ambiguous-format"  # a rule sees one format, so the pipeline asks `which_format`


def which_format(illegal_in: str, cause: str, legal_in: str) -> Question:
    message = tr(
        "the list names no format; it is legal in {legal_in}, but not in {illegal_in}: {cause}",
        legal_in=legal_in,
        illegal_in=illegal_in,
        cause=cause,
    )
    return Question(ID, message, tr("name the event's format in a `Format:` line"))
