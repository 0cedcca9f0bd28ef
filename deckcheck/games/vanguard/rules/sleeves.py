"""At most two layers of sleeves, and the G deck's sleeves differ from the main deck's.

This is checked when the list has the headers Sleeves, Main sleeves and G sleeves. A
Sleeves header with no number, such as `Sleeves: black`, says nothing of the layers.
"""

import re

from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck
from deckcheck.model.language import tr, trn
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, error, remove, too_many, undecided

OPTIONS = {"layers": int}
_NUMBER_WORDS = (
    "none no aucune nessuna",
    "one single simple un une una uno singola",
    "two double deux due doppia doppie",
    "three triple trois tre tripla",
    "four quadruple quatre quattro",
    "five cinq cinque",
    "six sei",
)
_NUMBERS = {word: n for n, words in enumerate(_NUMBER_WORDS) for word in (str(n), *words.split())}
_FILLERS = "x layer layers sleeve sleeves sleeved couche couches strato strati"
_SAME = ("same", "sameasmain", "sameasmaindeck", "idem", "identiques", "memes", "uguali")


def check(deck: Deck[Card], options: dict[str, int]) -> Problems:
    headers = deck.decklist.headers
    if stated := headers.get("sleeves"):
        (layers, is_plain), most = _layers(stated.value), options["layers"]
        if layers > most and not is_plain:
            message = tr('cannot tell how many layers of sleeves "{text}" is', text=stated.value)
            yield undecided(message, fix=tr("write it like `Sleeves: 2`"), lines=[stated.line])
        elif layers > most:
            message = too_many(trn("{n} layer of sleeves", "{n} layers of sleeves", layers), most)
            yield error(message, remove(layers - most), lines=[stated.line])
    main, g = headers.get("main sleeves"), headers.get("g sleeves")
    if main and g and deck.zone("g") and fold(g.value) in (fold(main.value), *_SAME):
        message = tr("the G deck has the same sleeves as the main deck")
        yield error(message, tr("give the G deck other sleeves"), lines=[main.line, g.line])


def _layers(text: str) -> tuple[int, bool]:
    """The most layers that a text may mean, and whether it is a plain count of them."""
    text = re.sub(r"(?<=\d)[.,]0+\b", "", text).lower()  # a spreadsheet writes 2 as 2.0
    before_brackets = _words(text.partition("(")[0])
    if len(before_brackets) == 1 and before_brackets[0] in _NUMBERS:
        return _NUMBERS[before_brackets[0]], True
    # "2 + oversleeve" may be three. The 100 of "Dragon Shield 100" is no number of layers.
    largest = max((_NUMBERS.get(word, 1) for word in _words(text)), default=1)
    return largest + text.count("+"), False


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[0-9]+|[a-z]+", text) if word not in _FILLERS.split()]
