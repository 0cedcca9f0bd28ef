"""Which lines of a deck each entry of a ban list is about."""

from collections.abc import Iterator
from functools import lru_cache

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import IS_TRIGGER_OF_KIND
from deckcheck.games.vanguard.numbers import english_twin
from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.model.banlist import Kind, Restriction, Selector
from deckcheck.model.causes import CARD_STATUS, is_a, translated_cause
from deckcheck.model.deck import Deck, Entry, Match
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.model.names import fold, fold_number, split_suffix, symbols_clash
from deckcheck.rules.problem import Problem

Held = tuple[list[Entry[Card]], list[Entry[Card]]]
"""The lines that are, and that may be, in one group of a restriction."""


def restrictions_met(
    deck: Deck[Card], setting: Setting, kind: Kind
) -> list[tuple[Restriction, list[Held]]]:
    """The restrictions of one kind that touch the deck, with the deck's lines in each group."""
    restrictions, index = _indexed(setting, kind)
    if not restrictions:
        return []
    met = {at for key in index.keys() & deck.by_name.keys() for at in index[key]}
    touched = [restrictions[at] for at in sorted(met.union(index.get("", ())))]
    held = [(entry, [_held(deck, group) for group in entry.groups]) for entry in touched]
    return [(one, groups) for one, groups in held if any(sure or maybe for sure, maybe in groups)]


def restrictions_on(match: Match[Card], setting: Setting) -> Iterator[tuple[Restriction, bool]]:
    """The entries about a card of one version, each with whether that is certain."""
    for entry in setting.banlist.entries if setting.banlist else ():
        own = [one for one in entry.cards() if one.name or one.trigger == match.versions[0].trigger]
        if answers := {_selects(selector, match) for selector in own} - {False}:
            yield entry, True in answers


def sourced(problem: Problem, restriction: Restriction, setting: Setting) -> Problem:
    """The problem, saying how well its entry is known. An entry in doubt gives no error."""
    text, fix = problem.message, problem.fix
    if restriction.doubt:
        cause = translated_cause(restriction.doubt)
        text = tr("{problem}, but that is not certain: {cause}", problem=text, cause=cause)
    elif restriction.seen:
        text += f" ({tr('last seen in force on {day}', day=restriction.seen)})"
    elif restriction.source and is_a(CARD_STATUS, restriction.source):
        # `deckcheck banlist` gives every other source, but does not show this entry.
        text += f" ({translated_cause(restriction.source)})"
    is_old = setting.banlist and setting.banlist.may_have_lifted(restriction, setting.format.day)
    if problem.severity == "error" and (restriction.doubt or is_old):
        fix = tr("see whether the official list still has this entry; if so, {fix}", fix=fix)
        return problem._replace(severity="unverified", message=text, fix=fix)
    return problem._replace(message=text)


@lru_cache(maxsize=256)
def _indexed(setting: Setting, kind: Kind) -> tuple[list[Restriction], dict[str, set[int]]]:
    """The restrictions of one kind, indexed by folded card name, or by "" if they name none."""
    entries = setting.banlist.entries if setting.banlist else ()
    restrictions = [entry for entry in entries if entry.kind == kind]
    index: dict[str, set[int]] = {}
    for at, restriction in enumerate(restrictions):
        selectors = restriction.cards()
        named = [key for selector in selectors for key in _keys(selector)]
        # A choice needs cards of two groups, so with only one class it needs a named card too.
        classes = sum(selector.name is None for selector in selectors)
        for key in named + [""] * (classes > (kind == "choice")):
            index.setdefault(key, set()).add(at)
    return restrictions, index


def _keys(selector: Selector) -> set[str]:
    return {fold(selector.name), fold(split_suffix(selector.name)[0])} if selector.name else set()


def _held(deck: Deck[Card], group: tuple[Selector, ...]) -> Held:
    sure, maybe = set(), set()
    for selector in group:
        named = [entry for key in _keys(selector) for entry in deck.by_name.get(key, ())]
        for entry in deck.entries if selector.trigger else named:
            answer = _selects(selector, entry.match)
            if answer:
                sure.add(entry)
            elif answer is None:
                maybe.add(entry)
    return sorted(sure), sorted(maybe - sure)


def _selects(selector: Selector, match: Match[Card]) -> bool | None:
    if selector.trigger:
        return match[IS_TRIGGER_OF_KIND[selector.trigger]]
    answers = {_selects_version(selector, card) for card in match.versions}
    return answers.pop() if len(answers) == 1 and match.standing != "ambiguous" else None


def _selects_version(selector: Selector, card: Card) -> bool | None:
    title = str(selector)
    name, suffix = (title, "") if _is_called(card, title) else split_suffix(title)
    if not _is_called(card, name):
        return False
    if not suffix:
        return card.oldest if selector.oldest else True
    if card.page and fold(card.page) == fold(title):
        return True
    if "/" in suffix:
        numbers = set(map(fold_number, card.numbers))
        return bool(numbers & {fold_number(suffix), english_twin(suffix)}) if numbers else None
    if series := _series_named(suffix):
        return card.series == series if card.series else None
    # "(V Series Start Deck)" is at least of that series.
    series = _series_named(" ".join(suffix.split()[:2]))
    if series and card.series not in (series, None):
        return False
    # A suffix such as "(Trigger)" names one page of the wiki.
    return False if card.page else None


def _series_named(suffix: str) -> object:
    return dict(VOCABULARY.mark(fold(suffix)) or ()).get("series")


def _is_called(card: Card, name: str) -> bool:
    return any(fold(own) == fold(name) and not symbols_clash(own, name) for own in card.names)
