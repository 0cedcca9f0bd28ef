"""What the outputs say, once for a deck, about its unknown card names."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.model.groups import grouped
from deckcheck.model.language import tr, trn
from deckcheck.model.report import Answer, Finding, ListedCard, Report
from deckcheck.report.printable import shell_word
from deckcheck.report.wording import on_line, sentence, with_suggestions, word

_MOST_TYPOS_IN_A_LIST = 5
_SUFFIXES_THAT_FIX_REFUSES = (".json", ".jsonl", ".xlsx", ".ods", ".zip")


class Summary(NamedTuple):
    """What an organiser reads in place of the findings of unknown names."""

    line: int
    message: str
    details: list[str]
    fix: str


def summary(report: Report) -> Summary | None:
    """None unless one thing explains the names: that they are misspelt, or a lack of card data."""
    if cards := corrections(report):
        suggested = {n: f.suggestions for f in report.findings if f.suggestions for n in f.lines}
        details = [_correction(card, suggested.get(card.line, ())) for card in cards]
        details += (tr("then: {error}", error=error) for error in report.errors_if_corrected)
        fix = _how_to_correct(cards, report.source)
        return Summary(cards[0].line, once_corrected(report), details, fix)
    if not lacks_card_data(report):
        return None
    first, details = unknown_cards(report)[0], _what_was_decided(report)
    return Summary(first.lines[0], _not_looked_up(report), details, sentence(first.fix))


def findings_for_player(report: Report) -> Sequence[Finding]:
    """The cards that are unknown for lack of data make one finding, as none is the list's fault."""
    if not lacks_card_data(report):
        return report.findings
    others = [finding for finding in report.findings if finding.rule != "unknown-card"]
    fix = tr("ask the organiser to check the list")
    return [*others, Finding("unknown-card", "unverified", _not_looked_up(report), fix)]


def unknown_cards(report: Report) -> list[Finding]:
    return [finding for finding in report.findings if finding.rule == "unknown-card"]


def corrections(report: Report) -> list[ListedCard]:
    """The first line of each misspelt name, if correcting all gives another, definite verdict."""
    if report.if_corrected not in ("legal", "illegal") or report.if_corrected == report.verdict:
        return []
    misspelt = (card for card in report.cards if card.likely or not card.name)
    return [cards[0] for cards in grouped(misspelt, lambda card: card.written).values()]


def once_corrected(report: Report) -> str:
    return trn(
        "with this name corrected, the deck is {verdict}",
        "with these {n} names corrected, the deck is {verdict}",
        len(corrections(report)),
        verdict=word(str(report.if_corrected)).upper(),
    )


def _correction(card: ListedCard, suggestions: Sequence[str]) -> str:
    plain = card.likely and tr("{written} -> {name}", written=card.written, name=card.likely)
    return on_line(card.line, plain or with_suggestions(card.written, suggestions))


def _how_to_correct(cards: list[ListedCard], source: str) -> str:
    if source.lower().endswith(_SUFFIXES_THAT_FIX_REFUSES) or not os.path.isfile(source):
        return tr("To judge the deck as it is meant, give --accept-names.")
    asks = "" if all(card.likely for card in cards) else "-i "
    return tr(
        "Correct the list with `{command}`, or judge it as meant with --accept-names.",
        command=f"deckcheck fix {asks}{shell_word(source)}",
    )


def outcome(answer: Answer) -> str:
    """As in "ILLEGAL: Barcgal is banned"."""
    verdict, cause = word(answer.verdict).upper(), answer.reason
    return tr("{verdict}: {cause}", verdict=verdict, cause=cause) if cause else verdict


def lacks_card_data(report: Report) -> bool:
    """Whether the unknown cards are the fault of the data at hand, and not of the list."""
    return not report.has_all_names and len(unknown_cards(report)) > _MOST_TYPOS_IN_A_LIST


def _not_looked_up(report: Report) -> str:
    return trn(
        "{n} card could not be looked up, as only a few cards are at hand",
        "{n} cards could not be looked up, as only a few cards are at hand",
        len(unknown_cards(report)),
    )


def _what_was_decided(report: Report) -> list[str]:
    """Two sentences: what names and counts alone could settle, and what they could not."""
    undecided = {finding.rule for finding in report.findings if finding.severity == "unverified"}
    checks = (
        ("deck-size", tr("the deck's size")),
        ("copy-limit", tr("the copies of each name")),
        ("banned", tr("the listed bans")),
    )
    # These are the checks of a game that has a ban list. An unread line could upset any of them.
    applies = report.banlist and "unread-line" not in undecided
    if "banlist-missing" in undecided:
        undecided.add("banned")
    decided = [what for rule, what in checks if applies and rule not in undecided]
    said = [tr("Decided: {checks}.", checks=", ".join(decided))] if decided else []
    return [*said, tr("Not decided: the spelling, and every rule that needs those cards' facts.")]
