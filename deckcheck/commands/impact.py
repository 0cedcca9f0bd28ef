"""`impact`: judge the same decks twice, and see whose verdict changes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batches_of_files
from deckcheck.check.ruleset import Rulesets
from deckcheck.check.run import Run
from deckcheck.files.banlist_file import BanListFile
from deckcheck.model.banlist import Restriction
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.names import fold, split_suffix
from deckcheck.model.report import Finding, Report
from deckcheck.report.as_json import SCHEMA
from deckcheck.report.printable import json_text
from deckcheck.report.wording import entry_phrase


class Change(NamedTuple):
    before: Report
    after: Report

    @property
    def changed(self) -> bool:
        return self.before.verdict != self.after.verdict

    def causes(self) -> list[tuple[Finding, list[Restriction]]]:
        """The findings that came or went with the verdict, each with the entries behind it."""
        has_improved = self.after.verdict == "legal" or self.before.verdict == "illegal"
        worse, better = (self.before, self.after) if has_improved else (self.after, self.before)
        in_both = {(f.rule, f.severity, f.lines) for f in better.findings}
        entries = [entry for entry in _entries(worse) if entry not in _entries(better)]
        return [
            (finding, [entry for entry in entries if _names(entry) & {*map(fold, finding.cards)}])
            for finding in worse.findings
            if (finding.rule, finding.severity, finding.lines) not in in_both
            and (finding.severity == "error" or worse.verdict != "illegal")
        ]


def changes(run: Run, paths: Paths, from_day: str | None, to_day: str | None) -> Iterator[Change]:
    """Each deck before and after. The lists of `--banlist` are the new ones."""
    options, formats = run.options, run.sources.formats
    if not (options.banlists or from_day or to_day):
        raise DeckcheckError("give the new list with --banlist, or a day with --from or --to")
    other_day = options.date or (run.today if from_day or to_day else None)
    run = run._replace(rulesets=Rulesets(run.sources, early=not to_day))
    before = run.with_options(date=from_day or other_day, banlist=None)
    after = run.with_options(date=to_day or other_day)
    without_lists = after.with_options(banlist=None)
    files = [BanListFile(path, run.sources.cache) for path in options.banlists]
    judged_in = set()
    for batch in batches_of_files(deck_files(paths, run), before):
        pairs = zip(batch, check_batch(batch, before), check_batch(batch, after), strict=True)
        for read, old, new in pairs:
            if files and new.ruleset:
                judged_in.add(format := new.ruleset.format)
                if not any(formats.covers(file.format, format) for file in files):
                    (new,) = check_batch([read], without_lists)
            yield Change(old.report, new.report)
    unused = [f for f in files if not any(formats.covers(f.format, one) for one in judged_in)]
    for file in unused if judged_in else ():
        message = f"{file.path}: format: none of the decks is in {file.format}"
        if unused == files:
            raise DeckcheckError(message)
        run.sources.warn(message)


def impact_lines(changes: Sequence[Change]) -> Iterator[str]:
    for change in changes:
        before, after = change
        if after.verdict == "unreadable":
            yield f"{after.source}: UNREADABLE: {after.findings[0].message}"
        elif change.changed:
            who = f" ({after.player})" if after.player else ""
            yield f"{after.source}{who}: becomes {after.verdict.upper()} (was {before.verdict})"
            for finding, entries in change.causes():
                gone = "no longer: " if finding not in after.findings else ""
                yield f"  {finding.rule}  {gone}{finding.message}"
                yield from (f"    entry: {entry_phrase(entry)}" for entry in entries)
    changed = sum(change.changed for change in changes)
    undecided = sum(c.after.verdict == "unverified" and not c.changed for c in changes)
    rest = f"; {undecided} unverified either way" if undecided else ""
    yield f"The verdict changes for {changed} of {len(changes)}{rest}"


def impact_json(changes: Sequence[Change]) -> str:
    decks = [
        {
            "source": change.after.source,
            "player": change.after.player,
            "before": change.before.verdict,
            "after": change.after.verdict,
            "causes": [
                {
                    "rule": finding.rule,
                    "message": finding.message,
                    "cards": finding.cards,
                    "entries": list(map(entry_phrase, entries)),
                }
                for finding, entries in (change.causes() if change.changed else ())
            ],
        }
        for change in changes
    ]
    return json_text({"schema": SCHEMA, "decks": decks}) + "\n"


def impact_exit_code(changes: Iterable[Change]) -> int:
    """1 if a deck becomes illegal; else 2 if one is unreadable, or 3 if one becomes unverified."""
    outcomes = {(change.after.verdict, change.changed) for change in changes}
    if ("illegal", True) in outcomes:
        return 1
    if not outcomes or any(verdict == "unreadable" for verdict, _ in outcomes):
        return 2
    return 3 if ("unverified", True) in outcomes else 0


def _entries(report: Report) -> list[Restriction]:
    entries = report.banlist.entries if report.banlist else ()
    return [entry._replace(seen=None, source=None) for entry in entries]


def _names(entry: Restriction) -> set[str]:
    return {fold(name) for title in entry.names() for name in (title, split_suffix(title)[0])}
