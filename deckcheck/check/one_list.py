"""Judge one list, and again in each other way in which it may be meant."""

from collections.abc import Iterator
from itertools import pairwise

from deckcheck.check.judging import Judged, all_known, in_the_likeliest_format, judge
from deckcheck.check.reading import Read
from deckcheck.check.run import Run
from deckcheck.check.settings import Settings
from deckcheck.model.decklist import Decklist, Otherwise, Part
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import language, speaking, tr
from deckcheck.model.report import Finding, unreadable
from deckcheck.rules.problem import either

_MOST_LABELS = 3  # after a whole deck; "Out:" and "In:" are two


def check_list(read: Read, run: Run, only_verdict: bool = False) -> list[Judged]:
    """The result to show, and then the others that it rests on.

    A Date or Format header that reads several ways is a question only if the verdicts differ.
    """
    decklist = read.decklist
    named, dated = decklist.header("format") or "", decklist.header("date") or ""
    with speaking(read.language(run)):
        if decklist.fault:
            return [_failed(decklist, decklist.fault)]
        settings, *readings = run.readings(read.config, named, dated)
        results = _checked(decklist, settings, run, only_verdict)
        questions = list(_questions(decklist, settings)) if readings and results[0].deck else []
        if not questions:
            return results
        others = [_checked(decklist, one, run, only_verdict)[0] for one in readings]
    shown, others = results[0], [other for other in others if other.deck]
    if any(other.report.verdict != shown.report.verdict for other in others):
        # An error that the answer may mend is not reported.
        shown = next(one for one in (shown, *others) if one.report.verdict != "illegal")
        report = shown.report._replace(findings=(*questions, *shown.report.findings))
        shown = shown._replace(report=report._replace(verdict="unverified"))
    return [shown, *results, *others]


def _questions(decklist: Decklist, settings: Settings) -> Iterator[Finding]:
    days, names, ignored = sorted(settings.days), settings.format_names, settings.options.ignore
    lines = {key: (header.line,) if header.line else () for key, header in decklist.headers.items()}
    if len(days) > 1 and "ambiguous-date" not in ignored:
        message = tr("the verdict depends on whether the date is {days}", days=either(days))
        fix = tr("write it YYYY-MM-DD")
        yield Finding("ambiguous-date", "unverified", message, fix, lines["date"])
    if len(names) > 1 and "ambiguous-format" not in ignored:
        message = tr("the verdict depends on whether the format is {names}", names=either(names))
        fix = tr("name the event's format in a `Format:` line")
        yield Finding("ambiguous-format", "unverified", message, fix, lines["format"])


def _checked(decklist: Decklist, settings: Settings, run: Run, only_verdict: bool) -> list[Judged]:
    """Resolve a list in each format that the settings allow, and judge it, also as corrected."""
    rulesets = run.rulesets.for_settings(settings)
    resolved = [(ruleset.resolve(decklist), ruleset) for ruleset in rulesets]
    if not any(deck.entries for deck, _ in resolved):
        return [_failed(decklist, UnreadableError(tr("the file holds no deck: no line is a card")))]
    written = in_the_likeliest_format(resolved)
    if written.report.verdict == "illegal" and (doubted := _afterword_in_doubt(decklist, written)):
        decklist = doubted
        written = in_the_likeliest_format([(one.resolve(doubted), one) for one in rulesets])
    if all_known(written.report) or (only_verdict and not settings.options.accept_names):
        return [written]
    from deckcheck.check.corrections import with_corrections

    return with_corrections(written, decklist, run.rulesets)


def _afterword_in_doubt(decklist: Decklist, illegal: Judged) -> Decklist | None:
    """Doubt the cards under a player's own words, such as "Still to buy:", as if under "Notes".

    No vocabulary can hold such labels. What tells them from a heading such as "Beaters" is that the
    deck above them is whole, so this gives None if the list is illegal without those cards too.
    """
    deck, ruleset = illegal.deck, illegal.ruleset
    assert deck and ruleset
    lines = deck.decklist.lines
    start = max((at for at, line in enumerate(lines) if line.kind == "heading"), default=0)
    above = next((entry.position for entry in deck.entries if entry.position >= start), len(lines))
    filled = [at for at in range(above, len(lines)) if lines[at].kind != "blank"]
    cards = {entry.position: entry for entry in deck.entries}
    labels = [
        at
        for at, below in pairwise(filled)
        if lines[at].kind == "prose" and below in cards and lines[at].number < lines[below].number
    ]
    for label in reversed(labels[-_MOST_LABELS:]):
        after = [at for at in cards if at > label]
        # G units after a whole main deck are its G deck, whatever their label.
        if not any(cards[at].match[ruleset.game.home_zone] == "main" for at in after):
            continue
        if judge(deck.changed(dict.fromkeys(after)), ruleset).report.verdict != "illegal":
            doubt = Part(lines[label].text.strip(), "in doubt", (Otherwise(0),))
            numbers = {lines[at].number for at in after}
            doubted = (
                line._replace(parts=(*line.parts, doubt)) if line.number in numbers else line
                for line in decklist.lines
            )
            return decklist._replace(lines=tuple(doubted))
    return None


def _failed(decklist: Decklist, fault: UnreadableError) -> Judged:
    envelope, player = decklist.envelope.for_report(), decklist.header("player")
    notes = tuple(filter(None, (envelope.other_sign_ups, *envelope.notes)))
    report = unreadable(decklist.source, str(fault), fault.line)
    return Judged(report._replace(player=player, notes=notes, envelope=envelope, lang=language()))
