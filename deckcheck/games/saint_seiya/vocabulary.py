"""The words of Saint Seiya lists, in French and English."""

from deckcheck.games.saint_seiya.table import ZONES
from deckcheck.model.decklist import Marks
from deckcheck.read.vocabulary import Heading, Vocabulary

CLASS = "class:"
"""Starts the key of a mark that gives one part of a class. A class can have two."""


def _agreeing(*participles: str) -> str:
    """French participles in both genders and numbers."""
    return "|".join(word + end for word in participles for end in ("", "e", "s", "es"))


def _of_class(*parts: str) -> Marks:
    return tuple((CLASS + part, True) for part in parts)


# What a card is, said on its line or as a heading.
_STATES = {
    "discard": f"{_agreeing('défaussé')}|discarded",
    "armour": f"{_agreeing('équipé')}|equipped|worn",
    "marked": f"{_agreeing('marqué', 'blessé', 'gelé')}|marked|wounded|injured|frozen",
    "engaged": f"{_agreeing('engagé')}|engaged",
    "destroyed": "détruit|détruite|détruits|détruites|destroyed",
    "aside": f"{_agreeing('écarté')}|à l'écart|de côté|aside|set aside",
}
_PLACES = {
    "hand": "hand|main|ma main|en main|my hand|in hand",
    "draw": "draw pile|pioche|ma pioche|pile de pioche|drawing pile|draw deck|draw stack",
    "discard": "discard pile|défausse|ma défausse|pile de défausse|discards|discard stack",
    "armour": "equipped armour|equipped armor|armor|armours|armors|"
    "armure|armures|armure équipée|armures équipées|armure portée",
    "marked": "marked|blessées ou gelées|blessés ou gelés|wounded or frozen|injured or frozen",
    "engaged": "engaged|in play|en jeu",
    "destroyed": "destroyed|destroyed pile",
    "aside": "set aside|put aside|écart|mise à l'écart|mises à l'écart|mis à l'écart|"
    "mises de côté|mis de côté",
    "field": "field|shared field|battlefield|terrain|le terrain|terrain commun|terrain partagé",
}
_HEADINGS = {
    **{Heading(zone): f"{_PLACES[zone]}|{_STATES.get(zone, zone)}" for zone in ZONES},
    Heading(ends=ZONES): "deck|main deck|my deck|mon deck|deck list|list|liste|jeu|paquet",
    # As in "Défausse : vide". It says nothing of the lines below.
    Heading(level=1): "vide|aucun|aucune|rien|néant|empty|none|nothing|no cards",
}

_CLASSES = {
    "Héros": "hero",
    "Héros Transcendé": "transcendé|transcended|transcended hero|transcendent hero",
    "Chevalier de Bronze": "bronze saint|bronze knight",
    "Chevalier d'Argent": "silver saint|silver knight",
    "Chevalier d'Or": "gold saint|gold knight",
    "Chevalier d'Acier": "steel saint|steel knight",
    "Chevalier Noir": "black saint|black knight",
    "Chevalier Fantôme": "ghost saint|ghost knight",
    "Chevalier sans constellation": "saint without constellation",
    "Armure": "armour|armor",
    "Armure de Bronze": "bronze armour|bronze armor|bronze cloth",
    "Armure d'Or": "gold armour|gold armor|gold cloth",
    "Guerrier": "warrior",
    "Guerrier Divin": "god warrior|divine warrior",
    "Garde": "guard",
    "Marina": "mariner",
    "Général Marina": "marina general",
    "Relique": "relic",
    "Pilier": "pillar",
    "Epopée": "epic",
}
_RANKS = {
    "Très Commun": "très commune|very common",
    "Commun": "commune|common",
    "Peu Commun": "peu commune|uncommon",
    "Rare": "rare",
    "Très Rare": "very rare",
}
_UPGRADED = f"{_agreeing('amélioré')}|upgraded|upgrade"
_MARKS: dict[Marks, str] = {
    (): "each|chacun|chacune|par carte|per card|carte|card|version|et|and",
    **{_of_class(part): f"{part}|{words}" for part, words in _CLASSES.items()},
    _of_class("Héros", "Chevalier de Bronze"): _UPGRADED,
    **{(("rank", rank),): f"{rank}|{words}" for rank, words in _RANKS.items()},
    (("set", "base"),): "base|jeu de base|base game",
    (("set", "asgard"),): "asgard",
    (("set", "poseidon"),): "poséidon",
    **{(("zone", zone),): words for zone, words in _STATES.items()},
}

_UNIT = r"(?:points? de victoire|victory points?|pv|vp|pts?|points?)"
_SIGNED = r"([-+−–]?[0-9]{1,3})"
# "5 PV" or "PV: 5", but no part of "1.5 PV" or "3-4 PV".
_POINTS = rf"(?<![\w.#+−–-])(?<!\d,){_SIGNED} ?{_UNIT}\b|\b{_UNIT} ?[:=] ?{_SIGNED}(?![.,]?\d)"

VOCABULARY = Vocabulary(
    zones=ZONES,
    heading_words=_HEADINGS,
    number=r"#[0-9]{1,6}",
    header_words={"stage": "étape|phase|stade|moment"},
    mark_words=_MARKS,
    figures={"pv": _POINTS},
    note_words="héros|hero|score|score final|final score|pv|total pv|points|points de victoire|"
    "victory points|tour|turn|extension|extensions|expansion|expansions",
    bare_mark_words="|".join((_UPGRADED, _CLASSES["Héros Transcendé"], *_STATES.values())),
    labels={
        "fr": "Nom|Joueur|Équipe|Étape|Main|Pioche|Défausse|Armure équipée|Marquées|Engagées|"
        "Détruites|Mises de côté|Terrain"
    },
    column_words={
        "{} pv": "pv|vp|points|points de victoire|victory points",
        "{}": "class|classe|rang|rank|rareté|rarity|set|extension",
    },
)
