"""Misspelt names: the deck as it is likely meant, and what its report says about that."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from deckcheck.check.judging import Judged, in_the_likeliest_format
from deckcheck.check.ruleset import Ruleset, Rulesets
from deckcheck.check.settings import Settings
from deckcheck.model.deck import Changes, Deck, Entry, Objection, Question
from deckcheck.model.decklist import Decklist, Line
from deckcheck.model.groups import grouped
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.report import Finding, ListedCard, Report
from deckcheck.resolve.candidates import Guess, guess
from deckcheck.rules.problem import either

_MOST_NAMES_TO_CORRECT = 70


class Corrected(NamedTuple):
    deck: Deck
    guesses: Mapping[str, Guess]  # by folded name, as written


def with_corrections(written: Judged, decklist: Decklist, rulesets: Rulesets) -> list[Judged]:
    """For a list with unknown cards: the result to show, and the others that it rests on."""
    assert written.ruleset is not None
    settings = written.ruleset.settings
    corrections = {one: corrected(decklist, one) for one in rulesets.for_settings(settings)}
    meant = written
    if any(entry.may_mean for one in corrections.values() for entry in one.deck.entries):
        meant = in_the_likeliest_format([(one.deck, r) for r, one in corrections.items()])
    shown, ruleset = meant if settings.options.accept_names else written, meant.ruleset
    assert ruleset is not None
    report = with_guesses(shown.report, meant.report, corrections[ruleset].guesses, ruleset)
    is_undecided = report.verdict == meant.report.verdict == "unverified"
    if is_undecided and _marks_would_settle(decklist, settings, rulesets):
        fix = tr("only --trust-list is missing: the list's own marks settle this deck")
        findings = (f._replace(fix=fix) if f.rule == "unknown-card" else f for f in report.findings)
        report = report._replace(findings=tuple(findings))
    return [shown._replace(report=report), written, meant]


def _marks_would_settle(decklist: Decklist, settings: Settings, rulesets: Rulesets) -> bool:
    game = rulesets.for_settings(settings)[0].game
    if settings.options.trust_list or not game.can_be_trusted(decklist):
        return False
    trusting = settings._replace(options=settings.options._replace(trust_list=True))
    resolved = [(one.resolve(decklist), one) for one in rulesets.for_settings(trusting)]
    return in_the_likeliest_format(resolved).report.verdict != "unverified"


def corrected(decklist: Decklist, ruleset: Ruleset) -> Corrected:
    """The deck with each misspelt name as its first candidate, and the others as a question."""
    resolver, catalog = ruleset.resolver_for(decklist), ruleset.catalog
    deck = resolver.resolve(decklist)  # its versions are narrowed once the corrected names can help
    renamed = partial(resolver.renamed, deck.decklist)

    def objections(entry: Entry, name: str) -> Collection[Objection]:
        return set(ruleset.game.objections(renamed(entry, name), deck))

    unknown = (e for e in deck.entries if e.match.standing in ("unknown", "ambiguous"))
    misspelt = (e for e in unknown if e.written != e.match.number and not catalog.named(e.written))
    by_name = grouped(misspelt, lambda entry: fold(entry.written))
    alike = {
        key: catalog.alike(entries[0].written)
        for key, entries in list(by_name.items())[:_MOST_NAMES_TO_CORRECT]
    }
    guesses: dict[str, Guess] = {}
    # Names with one likely typo go first: they show the deck's clan, which settles other names.
    plain = [key for key, found in alike.items() if [one.how for one in found] == ["slip"]]
    for keys in (plain, [key for key in alike if key not in plain]):
        changes: dict[int, Entry | Line | None] = {}
        questions = []
        for key in keys:
            entries, found = by_name[key], alike[key]
            if entries[0].match.standing == "ambiguous" and (doubt := entries[0].match.doubt):
                named = (one for one in found if one.name in doubt.names)
                found = tuple(one._replace(how="slip", score=1) for one in named)
            guesses[key] = guess(found, partial(objections, entries[0]))
            if names := guesses[key].candidates:
                first, *others = _each_renaming(entries, names, renamed)
                changes |= first
                questions += [_which_name(entries, names, others)] if others else []
        deck = deck.changed(changes, *questions) if changes else deck
    return Corrected(ruleset.game.narrow_versions(deck, ruleset.format), guesses)


def with_guesses(
    report: Report, meant: Report, guesses: Mapping[str, Guess], ruleset: Ruleset
) -> Report:
    """The report with likely names and suggestions, and what `meant`, the corrected one, says."""
    names = {key: one.candidates for key, one in guesses.items()}
    notes = list(ruleset.sites.troubles()) if ruleset.sites else []
    lacks_score = ruleset.game.scored and report.details["score"] is None
    if lacks_score and meant.details["score"] is not None:
        report = report._replace(details=meant.details, summary=meant.summary)
        notes.append(tr("the score is that of the cards that the unknown names must mean"))
    return report._replace(
        cards=tuple(_with_likely(card, names.get(fold(card.written), ())) for card in report.cards),
        findings=tuple(_with_suggestions(finding, guesses, ruleset) for finding in report.findings),
        notes=(*report.notes, *notes),
        if_corrected=meant.verdict if guesses or not all(c.name for c in report.cards) else None,
        errors_if_corrected=meant.errors if meant.verdict != report.verdict else (),
        has_all_names=ruleset.catalog.is_whole or ruleset.sources.lock is not None,
    )


def _with_likely(card: ListedCard, candidates: tuple[str, ...]) -> ListedCard:
    if len(candidates) == 1:
        return card._replace(likely=candidates[0])
    return card._replace(name=None) if candidates else card


def _each_renaming(
    entries: list[Entry], names: tuple[str, ...], renamed: Callable[[Entry, str], Entry]
) -> Iterator[Changes]:
    for name in names:
        yield {entry.position: renamed(entry, name)._replace(may_mean=names) for entry in entries}


def _which_name(entries: list[Entry], names: tuple[str, ...], others: list[Changes]) -> Question:
    written = entries[0].written
    message = tr(
        "the result depends on whether {written} is {names}", written=written, names=either(names)
    )
    lines = tuple(entry.line for entry in entries)
    fix = tr("write the name as on the card")
    return Question("unknown-card", message, fix, lines, names, others)


def _with_suggestions(finding: Finding, guesses: Mapping[str, Guess], ruleset: Ruleset) -> Finding:
    if finding.rule != "unknown-card":
        return finding
    name, locked = finding.cards[0], ruleset.sources.lock
    found = guesses.get(fold(name))
    suggestions = (found and found.suggestions) or (locked and locked.unknown.get(name)) or ()
    if locked and name not in locked.unknown and not suggestions:
        from deckcheck.sources.lock import not_locked

        return not_locked(finding)
    if ruleset.sites and not ruleset.catalog.is_whole:
        finding = finding._replace(fix=ruleset.sites.advice())
    return finding._replace(suggestions=finding.suggestions or tuple(suggestions))
