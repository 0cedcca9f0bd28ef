"""How often --accept-names gives a wrong verdict, on random decks of real cards.

    python benchmarks/names.py ../shared/cards/cards.jsonl [DECKS]

docs/performance.md describes each trial.
"""

import json
import string
import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).resolve().parents[1]))

from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batch_of_text
from deckcheck.check.run import run_with
from deckcheck.files.cache import cache_folder
from deckcheck.model.config import Options
from deckcheck.model.names import fold
from deckcheck.resolve.catalog import CardList
from deckcheck.sources.usual import Sources
from tests.support.real_decks import SERIES, DeckBuilder

DAY = "2026-12-24"
DECKS_WITH_ONE_CATALOGUE = 50


def with_a_slip(name, random, real):
    """A letter dropped, added, replaced or swapped, and no real name as the result."""
    while True:
        at = random.choice([at for at, letter in enumerate(name) if letter.isalpha()])
        before, own, after = name[:at], name[at], name[at + 1 :]
        other = random.choice(string.ascii_lowercase)
        ends = (after, other + own + after, other + after, after[:1] + own + after[1:])
        if fold(written := before + random.choice(ends)) not in real:
            return written


def decks(records, count, foreign, slip):
    """Legal decks with one unit changed: (text, the name meant, the name written)."""
    builder, random = DeckBuilder(records), Random(0)
    real, homes = {fold(r["name"]) for r in records}, {f: builder.homes(f) for f in SERIES}
    homes_of = defaultdict(set)
    for record in records:
        homes_of[record["name"]].add((*(record["clans"] or ()), *(record["nations"] or ())))
    for _ in range(count):
        format = random.choice(list(SERIES))
        home, other = random.sample(homes[format], 2)
        deck = builder.legal(random, format, home)
        role = random.choice(["grade 1", "grade 2", "grade 3"])
        name = builder.pick(random, deck, SERIES[format], other if foreign else home, role)["name"]
        if foreign and len(homes_of[name]) > 1:
            continue  # another version of it may fit the deck
        written = with_a_slip(name, random, real) if slip else name
        del deck[13]  # the single grade 3
        text = builder.text(deck).replace("Main Deck\n", f"Main Deck\n1 {written}\n")
        yield f"Format: {format}\n{text}", name, written


def reports(records, trials, without_the_card):
    """Each deck's report and the name meant. Cards are taken out for several decks at a time."""
    trials = list(trials)
    while trials:
        share = trials[: DECKS_WITH_ONE_CATALOGUE if without_the_card else None]
        absent = {fold(name) for _, name, _ in share} if without_the_card else set()
        del trials[: len(share)]
        cards = CardList([r for r in records if fold(r["name"]) not in absent].copy)
        sources = Sources(cache_folder(), DAY, True, print)
        sources.stored_cards = lambda _, c=cards: [c]
        run = run_with(Options(date=DAY, accept_names=True), sources)
        for text, name, written in share:
            (judged,) = check_batch(batch_of_text(text, "deck", run), run)
            # Another line may have lost its card too, which would make the trial too easy.
            if all(
                card.written == written or fold(card.written) not in absent
                for card in judged.report.cards
            ):
                yield judged.report, name


def verdicts(records, count, without_the_card):
    trials = decks(records, count, foreign=True, slip=True)
    return Counter(report.verdict for report, _ in reports(records, trials, without_the_card))


def likely_names(records, count, slip, without_the_card):
    trials = decks(records, count, foreign=False, slip=slip)
    return Counter(
        {name: "right", None: "none"}.get(report.cards[0].likely, "wrong")
        for report, name in reports(records, trials, without_the_card)
    )


def main(card_file, count="1500"):
    with open(card_file, encoding="utf-8") as file:
        records, count = [json.loads(line) for line in file], int(count)
    print("Another clan's card with a slip:", dict(verdicts(records, count, False)))
    print("The same, not in the catalogue:", dict(verdicts(records, count, True)))
    print("Likely name, for a slip:", dict(likely_names(records, count, True, False)))
    print("Likely name, for a card not in it:", dict(likely_names(records, count, False, True)))


if __name__ == "__main__":
    main(*sys.argv[1:])
