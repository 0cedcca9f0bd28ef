"""Wikitext for the test wiki. The templates are our own, made to render like the saved sample."""

_CARD_TABLE = """<div class="cftable"><div class="info-main"><table>
<tr><td>Name</td><td>{{{name|{{PAGENAME}}}}}</td></tr>
{{#if:{{{italian|}}}|<tr><td>Italian</td><td>{{{italian}}}</td></tr>}}
{{#switch:{{{trig|}}}
 |={{#if:{{{kind|}}}|<tr><td>Card Type</td><td>{{{kind}}}</td></tr>}}
 |G=<tr><td>Card Type</td><td>G Unit</td></tr>
 |<tr><td>Card Type</td><td>Trigger Unit</td></tr>
  <tr><td>Trigger Effect</td><td>{{{trig}}} / +5000</td></tr>}}
<tr><td>Grade / Skill</td><td>Grade {{{grade|}}} / [[File:Sk boost.gif]] Boost</td></tr>
{{#if:{{{power|}}}|<tr><td>Power</td><td>{{{power}}}</td></tr>}}
{{#if:{{{nation|}}}|<tr><td>Nation</td><td>[[File:Icon.png]]{{{nation}}}</td></tr>}}
{{#if:{{{clan|}}}|<tr><td>Clan</td><td>[[{{{clan}}}]]{{#if:{{{clan2|}}}|/[[{{{clan2}}}]]}}</td></tr>}}
</table></div><div class="info-extra">
<table class="sets"><tr><th>Card Set(s)</th></tr><tr><td>{{{set1|}}}</td></tr></table>
<table class="effect"><tr><th>Card Effect(s)</th></tr><tr><td>{{{effect|}}}</td></tr></table>
<table class="tourneystatus"><tr><th colspan="2">Tournament Status</th></tr>
<tr><td>EN</td><td>{{{status|{{CardRestriction}}}}}</td></tr>
<tr><td>JP</td><td>Unrestricted</td></tr></table>
</div></div>"""

TEMPLATES = {
    "Template:CardTable": _CARD_TABLE,
    "Template:DTable": _CARD_TABLE,
    "Template:CardRestriction": "Unrestricted",
    "Template:Guard": "[CONT]:[[Sentinel]] (You may only have up to four cards with "
    '"[CONT]:Sentinel" in a deck.)<br>[AUTO]:Choose one of your units, and it cannot be hit.',
}
LIST_PAGE = "Card Restrictions"


def card_page(template="CardTable", **parameters):
    values = "".join(
        f"|{key} = {value}\n" for key, value in parameters.items() if value is not None
    )
    return f"{{{{{template}\n{values}}}}}"


def unit(grade, number, clan="Kagero", **parameters):
    sets = f"[[Some Booster Set]] - {number} (C) 2012<br>{number}EN (C)"
    return card_page(grade=grade, power=6000, clan=clan, set1=sets, **parameters)


def set_page(code, released):
    rows = f"|Row 1 title = Release Date:\n|Row 1 info = {released}\n"
    return f"{{{{Infobox\n|Box title = VGE-{code}: Some Name\n{rows}}}}}\n==Contents==\nCards."


def list_page(*rows, effective="January 29th, 2021"):
    """The page as it was seen in 2021. Each row is a name cell, a format and a status."""
    body = "".join(f"|-\n| [[Kagero]] || {' || '.join(row)}\n" for row in rows)
    header = "! Clan !! Name !! Format !! Description"
    return f"Effective from {effective}.\n{{| class=wikitable\n{header}\n{body}|}}"


def list_html(*rows, effective="January 29th, 2021"):
    """The same, rendered, for tests without MediaWiki."""
    cells = [("Name", "Format", "Description"), *rows]
    table = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in cells)
    return f"<p>Effective from {effective}.</p><table>{table}</table>"


# Invented cards, so that only the test wiki can know them. Together they are a legal deck.
DECK = {
    "Ember Whelp": (1, unit(0, "BT90/001")),
    "Ember Medic": (4, unit(0, "BT90/002", trig="Heal")),
    "Ember Lancer": (4, unit(0, "BT90/003", trig="Critical")),
    "Ember Scout": (4, unit(0, "BT90/004", trig="Draw")),
    "Ember Drummer": (4, unit(0, "BT90/005", trig="Stand")),
    "Ash Shield, Orla": (
        4,
        unit(1, "BT90/006", effect="{{Guard}}", italian="Orla, Scudo di Cenere"),
    ),
    "Ash Squire": (4, unit(1, "BT90/007", effect="Call a non-sentinel unit.")),
    "Ash Archer": (4, unit(1, "BT90/008")),
    "Ash Page": (1, unit(1, "BT90/009")),
    "Cinder Knight of the Gate": (4, unit(2, "BT90/010")),
    "Cinder Rider": (4, unit(2, "BT90/011")),
    "Cinder Monk": (4, unit(2, "BT90/012")),
    "Pyre Dragon": (4, unit(3, "BT90/013")),
    "Pyre Tyrant": (4, unit(3, "BT90/014")),
}
DECK_PAGES = {name: page for name, (_, page) in DECK.items()}


def deck_text(**replaced):
    """The legal deck. `Ash_Page="Other"` puts another card on that card's line."""
    names = {name.replace("_", " "): other for name, other in replaced.items()}
    return "".join(f"{copies} {names.get(name, name)}\n" for name, (copies, _) in DECK.items())
