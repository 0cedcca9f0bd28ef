"""How often the first suggestion is the card that was meant.

    python benchmarks/suggestions.py ../shared/cards/cards.jsonl

Every name gets one seeded slip of one letter. Every last part that belongs to one name alone is
tried too. No deck is given, so clan, format and grade cannot help.
"""

import json
import random
import string
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from deckcheck.model.names import fold
from deckcheck.resolve.suggestions import Suggester

Case = tuple[str, str]  # as written, and as meant


def slips(names: Sequence[str], seed: int = 1) -> Iterator[Case]:
    """A letter dropped, added, replaced or swapped, unless that spells a real name."""
    chance, real = random.Random(seed), set(map(fold, names))
    for name in names:
        at = chance.choice([index for index, letter in enumerate(name) if letter.isalpha()])
        before, own, after = name[:at], name[at], name[at + 1 :]
        other = chance.choice(string.ascii_lowercase)
        ends = (after, other + own + after, other + after, after[:1] + own + after[1:])
        if fold(written := before + chance.choice(ends)) not in real:
            yield written, name


def last_parts(names: Sequence[str]) -> Iterator[Case]:
    """What follows the last comma, where no other card has it as its last part or its name."""
    parts = {name: name.rpartition(",")[2].strip() for name in names}
    uses = Counter(map(fold, parts.values()))
    return ((part, name) for name, part in parts.items() if part != name and uses[fold(part)] == 1)


def share_right(suggester: Suggester, cases: Sequence[Case]) -> float:
    right = sum(suggester.suggest(written, lambda _: 0)[:1] == (meant,) for written, meant in cases)
    return right / len(cases)


def main(card_file: str) -> None:
    with open(card_file, encoding="utf-8") as file:
        names = sorted({json.loads(line)["name"] for line in file})
    suggester = Suggester(lambda: names)
    for title, cases in (("one-letter slips", slips(names)), ("last parts", last_parts(names))):
        tried = list(cases)
        print(f"{title}: {share_right(suggester, tried):.2%} of {len(tried):,}")


if __name__ == "__main__":
    main(sys.argv[1])
