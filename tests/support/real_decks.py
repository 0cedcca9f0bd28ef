"""Random legal decks of a card pool, built from the rules' wording and not by deckcheck."""

from collections import Counter, defaultdict
from pathlib import Path

# The benchmarks use this too, where pytest may be absent.
ROOT = Path(__file__).resolve().parents[2]
SERIES = {"g": {"original"}, "v-premium": {"v"}, "premium": {"original", "v"}, "d-standard": {"d"}}
NATIONS = ("Dragon Empire", "Dark States", "Brandt Gate", "Keter Sanctuary", "Stoicheia")
ZONE_HEADINGS = {"main": "Main Deck", "g": "G Deck", "ride": "Ride Deck"}


def home_of(card):
    return (card["nations"] if card["series"] == "d" else card["clans"])[0]


def role_of(card):
    if card["type"] == "g-unit":
        return "g-unit"
    if card["trigger"] != "none":
        return "sentinel trigger" if card["sentinel"] else card["trigger"]
    return "sentinel" if card["sentinel"] else f"grade {card['grade']}"


class DeckBuilder:
    """A deck is a list of [zone, count, card]."""

    def __init__(self, records):
        files = [*ROOT.glob("formats/*.yaml"), *ROOT.glob("banlists/*.yaml")]
        named_in_data = "".join(path.read_text(encoding="utf-8") for path in files)
        self._versions = Counter(card["name"] for card in records)
        self._cards = defaultdict(list)
        for card in records:
            special = card.keys() & {"max_copies", "group", "also_named", "expires", "any_clan"}
            known = None not in (card["series"], card["clans"], card["nations"], card["sentinel"])
            if (
                known
                and not special
                and card["type"] in ("normal", "trigger", "g-unit")
                and len(card["nations"] if card["series"] == "d" else card["clans"]) == 1
                and card["name"] not in named_in_data
                and "Я" not in card["name"]
                and "/" in card.get("numbers", [""])[0]
            ):
                self._cards[card["series"], home_of(card), role_of(card)].append(card)

    def homes(self, format):
        """The clans or nations with enough cards of every role."""
        every = NATIONS if format == "d-standard" else sorted({key[1] for key in self._cards})
        needs = {"heal": 2, "critical": 3, "draw": 1, "sentinel": 2, "grade 0": 1, "grade 3": 6}
        needs |= {"g-unit": 6} if format in ("g", "premium") else {}
        return [
            home
            for home in every
            if all(len(self._pool(SERIES[format], home, r)) >= n for r, n in needs.items())
        ]

    def pick(self, random, deck, series, home, role):
        taken = {card["name"] for _, _, card in deck}
        return random.choice([c for c in self._pool(series, home, role) if c["name"] not in taken])

    def legal(self, random, format, home):
        plan = [("main", 1, "grade 0"), ("main", 4, "heal"), ("main", 4, "sentinel")]
        plan += [("main", 4, "critical"), ("main", 4, "critical"), ("main", 4, "draw")]
        plan += [("main", 4, f"grade {grade}") for grade in (1, 1, 2, 2, 2, 3, 3)]
        plan += [("main", 1, "grade 3")]
        if format in ("g", "premium"):
            plan += [("g", 4, "g-unit")] * 4
        if format == "d-standard":
            plan += [("ride", 1, f"grade {grade}") for grade in range(4)]
        deck = []
        for zone, count, role in plan:
            deck.append([zone, count, self.pick(random, deck, SERIES[format], home, role)])
        return deck

    def text(self, deck):
        """Names, with a number where there are several versions."""
        lines = []
        for zone, heading in ZONE_HEADINGS.items():
            cards = [self._line(count, card) for at, count, card in deck if at == zone and count]
            lines += [heading, *cards] if cards else []
        return "\n".join(lines) + "\n"

    def _line(self, count, card):
        number = f" ({card['numbers'][0]})" if self._versions[card["name"]] > 1 else ""
        return f"{count} {card['name']}{number}"

    def _pool(self, series, home, role):
        return [card for one in sorted(series) for card in self._cards.get((one, home, role), ())]
