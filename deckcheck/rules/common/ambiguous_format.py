"""The verdict does not depend on a format that had to be inferred.

A list that names no format is judged in the narrowest one that its cards fit. If it is illegal
there but legal in another, only the event can say which counts.
"""

from deckcheck.model.deck import Question
from deckcheck.model.language import tr

ID = "ambiguous-format"  # a rule sees one format, so the pipeline asks `which_format`


def which_format(illegal_in: str, cause: str, legal_in: str) -> Question:
    verdicts = tr("it is legal in {one}, but not in {other}", one=legal_in, other=illegal_in)
    message = tr("the list names no format; {verdicts}: {cause}", verdicts=verdicts, cause=cause)
    return Question(ID, message, tr("name the event's format in a `Format:` line"))
