"""The columns of a table, which are also the keys of a card in JSON or YAML."""

from typing import NamedTuple

from deckcheck.model.names import fold
from deckcheck.read.vocabulary import phrases


class Row(NamedTuple):
    """The cells of a table as text, with any spaces around them kept.

    `number` is the row of a sheet, or the line of a text file on which the row starts.
    """

    number: int
    cells: list[str]
    cut_at_commas: bool = False  # then a name that lacks its quotes has spilt into the next cell


_ROLES = phrases(
    {
        "count": "count|quantity|qty|qnt|qnty|quant|amount|amt|copies|num|x|card count|"
        "number of copies|no of copies|of copies|number of cards|no of cards|of cards|"
        "qté|qte|quantité|nombre|nb|exemplaires|quantità|qtà|copie|numero di copie",
        "name": "name|card name|card|cards|english name|unit|unit name|nom|nom de la carte|"
        "nom de carte|nom carte|carte|nome|nome carta|nome della carta|carta",
        "number": "number|card number|card no|card num|no|n|nr|code|card code|set number|set no|"
        "card id|collector number|numéro|numéro de carte|numéro de la carte|n de carte|n carte|"
        "référence|réf|numero carta|numero della carta|n carta|codice|codice carta",
        "zone": "zone|deck|section|board|deck section|paquet|zona|mazzo|sezione",
        "remark": "comment|comments|note|notes|remark|commentaire|remarque|commento|nota",
    }
)


def role_of(title: str) -> str | None:
    """What a column holds: "count", "name", "number", "zone", "remark", or None if unknown."""
    title = title.strip()
    if title.endswith("#"):
        return "number" if fold(title) in ("", "card", "set") else None
    return _ROLES.get(fold(title)) or _ROLES.get(fold(title.partition("(")[0]))


def is_header(cells: list[str]) -> bool:
    """Whether these are the column titles of a list of cards."""
    roles = {role_of(cell) for cell in cells[:100] if 0 < len(cell) < 40} - {None}
    if roles.isdisjoint(("name", "number")):
        return "count" in roles and "id" in map(fold, cells[:100])
    filled = sum(bool(cell.strip()) for cell in cells)
    # "Name | Spectral Duke", above a table, is the name of the deck.
    return len(roles) > 1 or (filled > 2 and not any(cell.strip().isdecimal() for cell in cells))
