"""`-o github`: workflow commands, which GitHub Actions shows on the lines of a pull request."""

from deckcheck.model.language import tr
from deckcheck.model.report import Report
from deckcheck.report import as_text
from deckcheck.report.annotations import Annotation, annotations, place_of, plain_text
from deckcheck.report.printable import printable

_IN_A_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_A_PROPERTY = _IN_A_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def piece(report: Report) -> as_text.Piece:
    # The log shows an annotation without its file, so the headline says whose they are.
    headline = plain_text(report).partition("\n")[0]
    file, part = place_of(report.source)
    lines = [
        headline,
        *(_command(annotation, file) for annotation in annotations(report, file, part)),
        *(printable("  " + tr("note: {note}", note=note)) for note in report.notes),
    ]
    return as_text.Piece(report.verdict, "\n".join(lines) + "\n")


whole = as_text.whole


def _command(annotation: Annotation, file: str | None) -> str:
    place = f"file={_property(file)},line={annotation.lines[0]}," if file else ""
    message = "\n".join(annotation.message).translate(_IN_A_MESSAGE)
    return f"::{annotation.level} {place}title={_property(annotation.rule)}::{message}"


def _property(value: str) -> str:
    return printable(value.translate(_IN_A_PROPERTY))
