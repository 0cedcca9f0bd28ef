"""From a resolved deck to its report, in the format that its cards point to."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.check.ruleset import Ruleset
from deckcheck.check.settings import notes_on
from deckcheck.model.causes import translated_cause
from deckcheck.model.deck import Deck, Question
from deckcheck.model.language import language, tr
from deckcheck.model.names import fold
from deckcheck.model.report import ListedCard, Report
from deckcheck.rules.found import verdict_of


class Judged(NamedTuple):
    """A report, and what it was made from if the list could be read."""

    report: Report
    deck: Deck | None = None
    ruleset: Ruleset | None = None


def in_the_likeliest_format(resolved: list[tuple[Deck, Ruleset]]) -> Judged:
    """Judge in the format nearest to the cards. If that is illegal, another may be asked about."""
    if len(resolved) == 1:
        return judge(*resolved[0])
    distances = [ruleset.game.format_distance(deck, ruleset.format) for deck, ruleset in resolved]
    nearest, *others = sorted(range(len(resolved)), key=distances.__getitem__)
    first = judge(*resolved[nearest])
    for at in others if first.report.verdict == "illegal" else ():
        deck, ruleset = resolved[at]
        other = judge(deck, ruleset)
        # Unknown cards may be just those that point to the other format.
        is_as_near = distances[at] == distances[nearest]
        if is_as_near and other.report.verdict != "illegal" and not all_known(first.report):
            return other
        if ruleset.settings.format is None and verdict_of(other.report.findings) == "legal":
            return judge(deck.changed({}, _which_format(first.report, other.report)), ruleset)
    return first


def _which_format(illegal: Report, legal: Report) -> Question:
    verdicts = tr("it is legal in {one}, but not in {other}", one=legal.title, other=illegal.title)
    cause = illegal.findings[0].message
    message = tr("the list names no format; {verdicts}: {cause}", verdicts=verdicts, cause=cause)
    return Question("ambiguous-format", message, tr("name the event's format in a `Format:` line"))


def judge(deck: Deck, ruleset: Ruleset) -> Judged:
    """Run the rules over a deck, and write its report."""
    settings, format, game = ruleset.settings, ruleset.format, ruleset.game
    engine = ruleset.engine_for(deck)
    findings = tuple(engine.findings(deck, game.settle))
    deck = game.settle(deck, engine.setting)
    cards = [
        ListedCard(
            entry.line,
            entry.zone,
            entry.copies,
            entry.written,
            entry.match.name if entry.match.standing == "known" else None,
            entry.match[game.facts],
        )
        for entry in deck.entries
    ]
    report = Report(
        source=deck.decklist.source,
        verdict=verdict_of(findings, settings.options.strict),
        findings=findings,
        name=deck.decklist.header("name"),
        player=deck.decklist.header("player"),
        format=(settings.format or format).name,
        ruleset=format.name,
        title=format.title,
        date=format.day,
        cards=tuple(cards),
        banlist=engine.setting.banlist,
        notes=(
            *notes_on(deck, findings, settings, format, ruleset.sources.formats),
            *deck.notes,
            *deck.decklist.envelope.notes,
            *_rulings_used(deck, ruleset),
            *_sites_used(deck, ruleset),
        ),
        lines=deck.decklist.lines,
        envelope=deck.decklist.envelope.for_report(),
        lang=language(),
        has_own_day=settings.day != settings.usual_day,
        **game.describe(deck, format),
    )
    return Judged(report, deck, ruleset)


def all_known(report: Report) -> bool:
    return all(card.name for card in report.cards)


def _rulings_used(deck: Deck, ruleset: Ruleset) -> Iterator[str]:
    catalog = ruleset.catalog
    for written in dict.fromkeys(e.written for e in deck.entries) if catalog.rulings else ():
        if catalog.is_ruled(written):
            name = catalog.rulings[fold(written)]
            yield tr('by a ruling, "{written}" is {name}', written=written, name=name)


def _sites_used(deck: Deck, ruleset: Ruleset) -> Iterator[str]:
    names = (entry.match.name for entry in deck.entries)
    for site, day in ruleset.sites.days_fetched(names).items() if ruleset.sites else ():
        yield tr("cards: from {site}, as of {day}", site=translated_cause(site), day=day)
