"""`lock`: write down all that the verdicts of some decks rest on."""

import json
import math
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from deckcheck.check.inputs import deck_files
from deckcheck.check.pipeline import all_decks
from deckcheck.check.ruleset import Ruleset, Rulesets
from deckcheck.check.run import Run
from deckcheck.check.settings import Settings
from deckcheck.files.lock_file import LOCK_NAME, Lock, Use, banlist_digest, lock_text, read_lock
from deckcheck.files.writing import write_file
from deckcheck.model.banlist import BanList, Published, meaning
from deckcheck.model.deck import Deck
from deckcheck.model.deck_code import names_deck_log
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.records import Record
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.finder import find_cards
from deckcheck.sources.lock import options_to_lock, portable_path, use_of, with_locked_options

Resolved = Sequence[tuple[Deck, Ruleset]]


def write_lock(run: Run, paths: Sequence[str]) -> tuple[Lock, int]:
    """Write the lock file in the working folder. Returns it, and how many decks it covers."""
    warn, old = run.sources.warn, None
    try:
        old = read_lock(LOCK_NAME) if os.path.exists(LOCK_NAME) else None
    except DeckcheckError as error:
        warn(f"the earlier lock is replaced, since it cannot be read: {error}")
    lock, decks = _new_lock(run, paths, old)
    if old and old.cards and not old.paths:
        warn(f"the earlier {LOCK_NAME} did not name its decks; lock every one that you still need")
    if missing := sorted({use.format for use, found in lock.banlists.items() if found.missing}):
        warn(
            f"the wiki's ban list was not read for {', '.join(missing)}, so --locked gives "
            "unverified at best; lock again when the wiki is in reach"
        )
    write_file(LOCK_NAME, lock_text(lock).encode())
    return lock, decks


def lock_changes(run: Run, paths: Sequence[str]) -> list[str]:
    """What locking again would change, apart from the day. Nothing is written."""
    if not os.path.exists(LOCK_NAME):
        return [f"there is no {LOCK_NAME} here"]
    old = read_lock(LOCK_NAME)
    run = run.with_options(**with_locked_options(run.options, old, os.curdir)._asdict())
    new, _ = _new_lock(run, paths or old.paths or [os.curdir], old)
    was, now = _contents(old), _contents(new)
    return [
        f"{what}: {'new' if what not in was else 'changed' if what in now else 'no longer used'}"
        for what in sorted(was.keys() | now.keys())
        if was.get(what) != now.get(what)
    ]


def _contents(lock: Lock) -> dict[str, object]:
    """What verdicts rest on, by a label for each part."""
    parts: dict[str, object] = {"options": json.dumps(lock.options, sort_keys=True)}
    for use, (banlist, missing, _) in lock.banlists.items():
        day = "" if use.day == lock.date else f" on {use.day}"
        label = " ".join([f"ban list for {use.format} ({use.edition}){day}", *use.files])
        stages = filter(None, (banlist, banlist.announced))
        entries = [(s.complete, {(meaning(e), not e.doubt) for e in s.entries}) for s in stages]
        parts[label] = bool(missing), entries
    for records in lock.cards.values():
        for name, versions in groupby(records, lambda record: record["name"]):
            parts[f"card {name}"] = json.dumps(list(versions), sort_keys=True)
    parts |= {f"unknown card {name}": True for name in lock.unknown}
    parts |= {f"trusted card {name}": True for name in lock.trusted}
    return parts | {f"Deck Log deck {code}": deck for code, deck in lock.deck_log.items()}


def _new_lock(run: Run, paths: Sequence[str], old: Lock | None) -> tuple[Lock, int]:
    """The lock of these paths, and of the earlier lock's that are still there."""
    kept = [p for p in (old.paths if old else ()) if names_deck_log(p) or os.path.exists(p)]
    named = {_portable(path): path for path in (*kept, *paths)}
    tried: list[Ruleset] = []  # a deck may be tried in several formats, and on several days
    rulesets = Rulesets(run.sources, made=tried)
    # An approval would hide the unknown names, which the lock must record.
    locking = run._replace(rulesets=rulesets, expires=math.inf, approvals=())
    lock = Lock(run.options.date or run.today, options_to_lock(run.options))
    lock.paths = [path for path in named if path != "-"]
    resolved, decks = [], set()
    for report, deck, ruleset in all_decks(deck_files(named.values(), locking), locking):
        if not (deck and ruleset):
            run.sources.warn(f"{report.source}: not locked: {report.findings[0].message}")
            continue
        resolved.append((deck, ruleset))
        decks.add((os.path.normpath(report.source), report.player, report.name))
        lock.trusted += (e.match.name for e in deck.entries if e.match.standing == "trusted")
        for finding in report.findings:
            if finding.rule == "unknown-card":
                lock.unknown.setdefault(finding.cards[0], list(finding.suggestions))
    lock.deck_log = run.sources.deck_log_decks
    _add_cards(lock, resolved)
    _add_banlists(lock, resolved, tried)
    _refuse_to_lose_a_list(old.banlists if old else {}, lock)
    return lock, len(decks)


def _add_cards(lock: Lock, resolved: Resolved) -> None:
    """The cards that the decks name or may mean."""
    names = defaultdict[tuple[str, Catalog], set[str]](set)
    for deck, ruleset in resolved:
        names[ruleset.game.name, ruleset.catalog].update(_names_in(deck, ruleset.catalog))
    versions: dict[tuple[str, str], list[Record]] = {}
    for (game, catalog), written in names.items():
        written.update(catalog.rulings.values())
        written.update(one.name for found in catalog.compared.values() for one in found)
        lock.alike |= catalog.compared if catalog.is_whole else dict.fromkeys(catalog.searched, ())
        for name in {record["name"] for one in written for record in catalog.versions(one)}:
            records = [record for record in catalog.named(name) if record["name"] == name]
            if versions.setdefault((game, name), records) != records:
                cause = f"the decks' card files disagree about {name}; lock each folder on its own"
                raise DeckcheckError(cause)
    for (game, _), records in sorted(versions.items()):
        lock.cards.setdefault(game, []).extend(records)


def _names_in(deck: Deck, catalog: Catalog) -> Iterator[str]:
    """The name or number of each card that a line is or may be, or that a remark speaks of."""
    lines = deck.decklist.lines
    texts = {at: line.text for at, line in enumerate(lines)}
    for entry in deck.entries:
        match, line = entry.match, lines[entry.position]
        yield from (entry.written, match.name, *(match.doubt.names if match.doubt else ()))
        is_plain = match.standing == "known" and not (line.remark or line.parts)
        texts[entry.position] = "" if is_plain else line.text.replace(entry.written, "")
    for text in (*texts.values(), *(answer for _, answer in deck.decklist.envelope.other_answers)):
        yield from (card.written for card in find_cards(text, catalog.versions))


def _add_banlists(lock: Lock, resolved: Resolved, rulesets: Sequence[Ruleset]) -> None:
    """Each list is locked as the wiki pages of its decks' cards leave it."""
    cards: dict[Settings, set[str]] = {}
    for deck, ruleset in resolved:
        meant = (ruleset.catalog.compared.get(entry.written, ()) for entry in deck.entries)
        names = cards.setdefault(ruleset.settings, set())
        names.update((e.match.name for e in deck.entries), (a.name for a in chain(*meant)))
    uses: dict[Use, tuple[Ruleset, set[str]]] = {}
    for ruleset in (ruleset for ruleset in reversed(rulesets) if ruleset.has_judged):
        settings = ruleset.settings
        use = use_of(ruleset.format, settings.edition, settings.config, os.curdir)
        uses.setdefault(use, (ruleset, set()))[1].update(cards.get(settings, ()))
    for use, (ruleset, names) in uses.items():
        paths = ruleset.settings.config.banlists
        lock.digests.update({_portable(path): banlist_digest(path) for path in paths})
        # A use with no deck of its own was another reading of some deck's header.
        setting = ruleset.setting_for(sorted(names or set().union(*cards.values())))
        if setting.banlist_fault:
            lock.wrong_lists.add(use)
        elif setting.banlist:
            lock.banlists[use] = Published(_portable_list(setting.banlist), setting.banlist_missing)


def _refuse_to_lose_a_list(old: dict[Use, Published], new: Lock) -> None:
    """A wiki that is out of reach must not turn a complete locked list into a partial one."""
    complete = {use.format for use, found in old.items() if found.banlist.complete}
    for use, (banlist, missing, _) in new.banlists.items():
        if missing and not banlist.complete and use.format in complete:
            raise DeckcheckError(
                f"the wiki's ban list was not read for {use.format}: {missing}. "
                f"{LOCK_NAME} has a complete one, and is left alone; try again later"
            )


def _portable(path: str) -> str:
    return path if path == "-" or names_deck_log(path) else portable_path(path, os.curdir)


def _portable_list(banlist: BanList) -> BanList:
    if banlist.source and os.path.isfile(banlist.source):
        banlist = banlist._replace(source=_portable(banlist.source))
    return banlist._replace(announced=banlist.announced and _portable_list(banlist.announced))
