"""At most two layers of sleeves, and the G deck's sleeves differ from the main deck's.

This is checked when the list has the headers Sleeves, Main sleeves and G sleeves.
"""

import re

from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.language import tr, trn
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, error, remove, too_many, undecided

ID = "sleeves"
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
_FILLERS = "x layer layers sleeve sleeves sleeved couche couches strato strati"
_SAME = ("same", "sameasmain", "sameasmaindeck", "idem", "identiques", "memes", "uguali")


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    headers = deck.decklist.headers
    if stated := headers.get("sleeves"):
        layers, most = _layers(stated.value), options["layers"]
        if layers is None:
            message = tr('cannot tell how many layers of sleeves "{text}" is', text=stated.value)
            yield undecided(message, fix=tr("write it like `Sleeves: 2`"), lines=[stated.line])
        elif layers > most:
            message = too_many(trn("{n} layer of sleeves", "{n} layers of sleeves", layers), most)
            yield error(message, remove(layers - most), lines=[stated.line])
    main, g = headers.get("main sleeves"), headers.get("g sleeves")
    if main and g and deck.zone("g") and fold(g.value) in (fold(main.value), *_SAME):
        message = tr("the G deck has the same sleeves as the main deck")
        yield error(message, tr("give the G deck other sleeves"), lines=[main.line, g.line])


def _layers(text: str) -> int | None:
    """Only a plain count: "Dragon Shield 100" and "2 + oversleeve" are none."""
    text = re.sub(r"(?<=\d)[.,]0+\b", "", text)  # a spreadsheet writes 2 as 2.0
    words = re.findall(r"[0-9]+|[a-z]+", text.lower().partition("(")[0])
    said = " ".join(word for word in words if word not in _FILLERS.split())
    return next(
        (n for n, ways in enumerate(_NUMBER_WORDS) if said in (str(n), *ways.split())), None
    )
