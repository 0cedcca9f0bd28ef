"""A card file of our own, so that every rule and bonus is also tested without ../shared.

Each name says what the card is. The cards with a variable value are those of the format file.
"""

import csv

import yaml

from tests.support.places import ROOT

TITLES = ("id", "name", "class", "rank", "copies", "pv", "pv_rule")
CARDS = [
    (701, "Scribe", "", "Très Commun", 2, 1),
    (702, "Potter", "", "Très Commun", 2, 1),
    (703, "Traitor", "", "Très Commun", 2, -1),
    (704, "Oracle", "", "Très Rare", 2, 0),
    (705, "Old Sword", "Relique", "Très Rare", 1, 2),
    (706, "Gold Plate", "Armure d'Or", "Rare", 1, 3),
    (707, "Rare Scale", "Armure", "Rare", 1, 3),
    (708, "Royal Scale", "Armure", "Très Rare", 1, 4),
    (709, "Robe Divine Omega (Vega)", "Armure", "Peu Commun", 2, 2),
    (710, "Admiral", "Général Marina", "Rare", 2, 4),
    (711, "Ghost Knight", "Chevalier Fantôme", "Commun", 2, 1),
    (712, "Silver Knight", "Chevalier d'Argent", "Peu Commun", 4, 2),
    *((id, "Sailor", "Garde - Marina", "Très Commun", 1, 1) for id in (713, 714, 715)),
    (716, "Champion", "Héros", "Très Commun", 9, 0),
    (717, "Champion", "Héros - Chevalier de Bronze", "Commun", 5, 1),
    (718, "Champion", "Héros - Chevalier de Bronze", "Peu Commun", 2, 3),
    (719, "Champion", "Héros Transcendé - Chevalier de Bronze", "Rare", 1, 0),
]
_CLASSES = {
    "Marine": "Chevalier d'Argent",
    "Shaina": "Chevalier d'Argent",
    "Jango": "Chevalier Noir",
    "Pilier": "Pilier",
}


def write_box(path):
    format = yaml.safe_load((ROOT / "formats/saint-seiya.yaml").read_text(encoding="utf-8"))
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerows([TITLES, *CARDS])
        for name, id in (key.split(" #") for key in format["rules"]["score"]):
            rows.writerow([id, name, _CLASSES.get(name.split()[0], ""), "", 2, "", "it varies"])
    return path
