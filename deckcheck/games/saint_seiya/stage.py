"""What a list's `Stage:` header says."""

import re

from deckcheck.model.names import fold
from deckcheck.read.vocabulary import folded

_FILLERS = folded(["the|of|at|de|du|la|le|game|partie|jeu|deck|phase"])
_SETUP = folded(
    [
        "setup|set|up|start|starting|begin|beginning|initial|opening|new|"
        "mise|en|place|installation|préparation|début|départ|initiale|nouvelle"
    ]
)
_LATER = folded(
    [
        "end|ended|ending|endgame|final|finish|finished|over|done|score|scoring|play|playing|"
        "progress|running|ongoing|ingame|mid|middle|midgame|late|later|turn|round|"
        "fin|finale|fini|finie|terminé|terminée|décompte|cours|milieu|tour|manche"
    ]
)
_BEFORE_PLAY = (["turn", "0"], ["tour", "0"], ["round", "0"])


def is_setup(stage: str) -> bool | None:
    """None if the words could mean the set-up as well as a later moment."""
    written = [fold(word) for word in re.findall(r"[^\W\d_]+|\d+", stage)]
    words = [word for word in written if word not in _FILLERS]
    if words in _BEFORE_PLAY:
        return True
    if words in ([], ["en"], ["in"]):
        return False if written else None  # "game", "en jeu"
    if _SETUP.issuperset(words):
        return True
    return False if _LATER.intersection(words) and _SETUP.isdisjoint({*words} - {"en"}) else None
