"""What the outputs say, once for a deck, about its unknown card names."""

from typing import NamedTuple

from deckcheck.model.language import tr, trn
from deckcheck.model.report import Answer, Finding, Report
from deckcheck.report.wording import with_suggestions, word

RULE = "unknown-card"
_MOST_TYPOS_IN_A_LIST = 5


class Correction(NamedTuple):
    line: int
    written: str
    likely: str | None
    suggestions: tuple[str, ...]

    @property
    def said(self) -> str:
        if self.likely:
            return tr("{written} -> {name}", written=self.written, name=self.likely)
        return with_suggestions(self.written, self.suggestions)


def unknown_cards(report: Report) -> list[Finding]:
    return [finding for finding in report.findings if finding.rule == RULE]


def corrections(report: Report) -> list[Correction]:
    """The misspelt names, if correcting them gives another verdict, and a definite one."""
    if report.if_corrected not in ("legal", "illegal") or report.if_corrected == report.verdict:
        return []
    suggested = {line: f.suggestions for f in report.findings if f.suggestions for line in f.lines}
    found: dict[str, Correction] = {}
    for card in report.cards:
        if card.likely or not card.name:
            names = suggested.get(card.line, ())
            found.setdefault(card.written, Correction(card.line, card.written, card.likely, names))
    return list(found.values())


def once_corrected(report: Report, names: int) -> str:
    return trn(
        "with this name corrected, the deck is {verdict}",
        "with these {n} names corrected, the deck is {verdict}",
        names,
        verdict=word(str(report.if_corrected)).upper(),
    )


def outcome(answer: Answer) -> str:
    """As in "ILLEGAL: Barcgal is banned"."""
    verdict = word(answer.verdict).upper()
    return (
        tr("{verdict}: {cause}", verdict=verdict, cause=answer.reason) if answer.reason else verdict
    )


def lacks_card_data(report: Report) -> bool:
    """Whether the unknown cards are the fault of the data at hand, and not of the list."""
    return not report.has_all_names and len(unknown_cards(report)) > _MOST_TYPOS_IN_A_LIST


def not_looked_up(report: Report) -> str:
    return trn(
        "{n} card could not be looked up, as only a few cards are at hand",
        "{n} cards could not be looked up, as only a few cards are at hand",
        len(unknown_cards(report)),
    )


def what_was_decided(report: Report) -> list[str]:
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
    return [
        *([tr("Decided: {checks}.", checks=", ".join(decided))] if decided else []),
        tr("Not decided: the spelling, and every rule that needs those cards' facts."),
    ]
