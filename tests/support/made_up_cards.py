"""A card pool of our own, so that the checks on whole decks also run without ../shared."""

from itertools import product
from random import Random

from tests.support.decks import card

_HOMES = {
    "original": ("Kagero", "Genesis", "Granblue", "Pale Moon"),
    "v": ("Kagero", "Genesis", "Granblue", "Pale Moon"),
    "d": ("Dragon Empire", "Dark States", "Stoicheia"),
}
_PREFIXES = {"original": "G-BT", "v": "V-BT", "d": "D-BT"}
# How many cards of each kind a clan or nation has.
_KINDS = [
    *((4, {"trigger": trigger}) for trigger in ("heal", "critical", "draw")),
    (3, {"sentinel": True}),
    (3, {"grade": 0}),
    *((8, {"grade": grade}) for grade in (1, 2, 3)),
]
_G_UNITS = (7, {"type": "g-unit", "grade": 4})

_USUAL_NAMES = ("{} {}", "{1} of the {0} Vale", "{} {}, {}", "{} {} {}", "{2} the {0} {1}")
# Real names have all of these, and a reader can take each for a count, a mark or a comment.
_ODD_NAMES = (
    "7 {} {}s",
    "{2} {1} X",
    "{2} {0} 99",
    "{}: {} {}",
    '{} {} "{}"',
    "{}'s {}, {}",
    "{} {} ({})",
    "{}-{} {}!",
    "{}♥{}, {}",
    "{} {}, {}é",
    "100% {} {}",
    "{} & {} {}",
)
_WORDS = (
    ("Amber", "Brisk", "Dusky", "Feral", "Gilded", "Hollow", "Mossy", "Nimble", "Russet", "Sunken"),
    ("Abbot", "Badger", "Cooper", "Drover", "Egret", "Ferret", "Herald", "Piper", "Tinker", "Wren"),
    ("Orvane", "Pellith", "Quorra", "Rusken", "Sulvo", "Tamsk", "Ulbrin", "Veshka", "Wixel"),
)


def made_up_cards():
    """Records for a card file, the same each time. One V name in five is an older card's too."""
    random = Random(0)
    names, records = _names(random), []
    for series, homes in _HOMES.items():
        older = [record["name"] for record in records if series == "v"]
        random.shuffle(older)
        kinds = [*_KINDS, _G_UNITS] if series == "original" else _KINDS
        for booster, home in enumerate(homes, 80):
            where = {"nations": [home]} if series == "d" else {"clans": [home]}
            for at, facts in enumerate((f for count, f in kinds for _ in range(count)), 1):
                name = older.pop() if older and at % 5 == 0 else next(names)
                number = f"{_PREFIXES[series]}{booster}/{at:03}EN"
                records.append(card(name, series=series, numbers=[number], **where, **facts))
    return records


def _names(random):
    words, taken = list(product(*_WORDS)), set()
    for at, chosen in enumerate(random.sample(words, len(words))):
        name = random.choice(_USUAL_NAMES if at % 25 else _ODD_NAMES).format(*chosen)
        if name not in taken:
            taken.add(name)
            yield name
