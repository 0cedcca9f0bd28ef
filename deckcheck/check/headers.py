"""A Date or Format header that reads several ways is a question only if the verdicts differ."""

from collections.abc import Callable, Sequence
from itertools import product

from deckcheck.check.judging import Judged
from deckcheck.check.reading import Read
from deckcheck.check.run import Run
from deckcheck.check.settings import days_meant, formats_meant
from deckcheck.model.decklist import Header
from deckcheck.model.language import tr
from deckcheck.model.report import Finding
from deckcheck.rules.common import ambiguous_date, ambiguous_format
from deckcheck.rules.problem import either

Check = Callable[[Read, Run], list[Judged]]


def under_each_reading(read: Read, run: Run, check: Check) -> list[Judged]:
    """The results of `check`, the one to show first."""
    results = check(read, run)
    shown = results[0]
    if not (shown.deck and shown.ruleset):
        return results
    decklist, settings = shown.deck.decklist, shown.ruleset.settings
    options, formats = settings.options, run.sources.formats
    days = days_meant(decklist.header("date"), options, settings.usual_day)
    names = formats_meant(decklist.header("format"), options, read.config, formats, settings.day)
    date, format, questions = decklist.headers.get("date"), decklist.headers.get("format"), []
    if len(days) > 1 and ambiguous_date.ID not in options.ignore:
        message = tr("the verdict depends on whether the date is {days}", days=either(sorted(days)))
        questions.append(_question(ambiguous_date.ID, message, tr("write it YYYY-MM-DD"), date))
    if len(names) > 1 and ambiguous_format.ID not in options.ignore:
        message = tr("the verdict depends on whether the format is {names}", names=either(names))
        fix = tr("name the event's format in a `Format:` line")
        questions.append(_question(ambiguous_format.ID, message, fix, format))
    if not questions:
        return results
    each_day: Sequence[str | None] = days if days else [options.date]
    each_name: Sequence[str | None] = names if names else [options.format]
    _, *readings = product(each_day, each_name)
    others = [
        check(read, run._replace(options=run.options._replace(date=day, format=name)))[0]
        for day, name in readings
    ]
    others = [other for other in others if other.deck]
    if any(other.report.verdict != shown.report.verdict for other in others):
        # An error that the answer may mend is not reported.
        shown = next(one for one in (shown, *others) if one.report.verdict != "illegal")
        report = shown.report._replace(findings=(*questions, *shown.report.findings))
        shown = shown._replace(report=report._replace(verdict="unverified"))
    return [shown, *results, *others]


def _question(rule: str, message: str, fix: str, header: Header | None) -> Finding:
    lines = (header.line,) if header and header.line else ()
    return Finding(rule, "unverified", message, fix, lines)
