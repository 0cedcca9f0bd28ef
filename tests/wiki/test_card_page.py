"""Facts from a card page's wikitext and rendering."""

import pytest

from deckcheck.wiki.parse.card_page import read_card
from deckcheck.wiki.parse.wikitext import Page
from tests.support.wiki_pages import card_page


def rendering(effect="", status="Unrestricted", **rows):
    cells = "".join(f"<tr><td>{k.replace('_', ' ')}</td><td>{v}</td></tr>" for k, v in rows.items())
    return (
        f'<div class="cftable"><div class="info-main"><table>{cells}</table></div>'
        f"<table><tr><th>Card Effect(s)</th></tr><tr><td>{effect}</td></tr></table><table><tr>"
        f"<th colspan=2>Tournament Status</th></tr><tr><td>EN</td><td>{status}</td></tr>"
        "</table></div>"
    )


def read(title="Alpha", html=None, **parameters):
    return read_card(Page(title, 1, card_page(**parameters)), html, expand=lambda part: None)


def facts(record, *keys):
    return tuple(record.get(key) for key in keys)


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({"grade": 1, "power": 7000}, ("normal", "none")),
        ({"grade": 0, "power": 5000, "trig": "[[Heal]] <!-- was Draw -->"}, ("trigger", "heal")),
        ({"grade": 0, "power": 5000, "trig": "Sideways"}, ("trigger", "unknown")),
        ({"grade": 0, "power": 5000, "trig": "{{Icon|H}}"}, ("trigger", "unknown")),
        ({"grade": 4, "power": "15000+", "trig": "G"}, ("g-unit", "none")),
        ({"grade": 4, "power": 15000}, (None, None)),
        ({"grade": 1}, (None, None)),
    ],
)
def test_type_and_trigger_from_wikitext_alone(parameters, expected):
    assert facts(read(**parameters), "type", "trigger") == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ({"Power": 1, "Grade": "Grade 4"}, ("normal", "none")),
        ({"Power": 1, "Grade": 4, "effect": "[Stride]-Stride Step-[Discard]"}, ("g-unit", "none")),
        ({"Card_Type": "Trigger Order", "Trigger_Effect": "Over / +1"}, ("order", "over")),
        ({"Card_Type": "Trigger Unit", "Trigger_Effect": '<img alt="Heal">'}, ("trigger", "heal")),
        ({"Card_Type": "Trigger Unit"}, ("trigger", "unknown")),
        ({"Card_Type": "Token Unit"}, ("token", "none")),
        ({"Card_Type": "Ride Deck Crest"}, ("crest", "none")),
        ({"Card_Type": "Spell", "Power": 1}, (None, None)),
    ],
)
def test_type_and_trigger_from_the_rendering(rows, expected):
    assert facts(read(html=rendering(**rows)), "type", "trigger") == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ({"Clan": "<a title=A>Kagero</a> / Narukami"}, (["Kagero", "Narukami"], [])),
        (
            {"Nation": "<img alt=x>Stoicheia<img alt=y>Dark States"},
            ([], ["Stoicheia", "Dark States"]),
        ),
        ({"Nation": '<a title="Zoo"><img alt=x></a>'}, ([], ["Zoo"])),
        ({"Card_Type": "Blitz Order"}, ([], [])),
        ({"Power": 1, "Grade": 1}, (None, None)),
        (
            {"Power": 1, "Grade": 1, "Nation": "United Sanctuary", "Format": "Premium"},
            (None, ["United Sanctuary"]),
        ),
    ],
)
def test_clans_and_nations(rows, expected):
    number = "BT01/001" if "Power" in rows else "D-BT01/001"
    assert facts(read(html=rendering(**rows), set1=number), "clans", "nations") == expected


def test_a_label_of_two_fields_is_neither():
    html = rendering(**{"Nation / Clan": "Dragon Empire / Kagero"})
    assert read(html=html, nation="Dragon Empire")["nations"] == ["Dragon Empire"]


@pytest.mark.parametrize(
    ("title", "numbers", "format", "series"),
    [
        ("Alpha", "V-SS01/050EN<br>G-BT01/001 (RRR)", "", "original"),
        ("Alpha (V Series Start Deck)", "", "", "v"),
        ("Alpha", "D-VS01/001", "", "v"),
        ("Alpha", "D-PR/100", "V Premium / Premium", "v"),
        ("Alpha", "V-SS05/001 - D-PR/100", "Premium", "premium"),
        ("Alpha", "V-SS05/001", "", None),
        ("Alpha", "", "Standard / Premium", "d"),
        ("Alpha", "", "Premium", None),
    ],
)
def test_series(title, numbers, format, series):
    assert read(title, rendering(Format=format), set1=numbers)["series"] == series


@pytest.mark.parametrize(
    ("effect", "sentinel"),
    [
        ("[CONT]:<b><a title=Sentinel>Sentinel</a></b> <i>(Up to four.)</i>", True),
        ('<img alt="CONT">: Sentinel', True),
        ('[AUTO]:It cannot call cards with "[CONT]:Sentinel" or non-sentinel units.', False),
        ('<a class=new title="Template:Shield (page does not exist)">Template:Shield</a>', None),
    ],
)
def test_sentinel(effect, sentinel):
    assert read(html=rendering(effect), effect="{{Shield}}")["sentinel"] is sentinel


def test_the_name_leaves_out_the_version_but_not_its_own_bracket():
    assert read("Alpha (V Series)", rendering(Name="Alpha (V Series)"))["name"] == "Alpha"
    assert read("UFO (Unlucky Flying Object)")["name"] == "UFO (Unlucky Flying Object)"
    assert read("Alpha (Never Seen Before)", name="Alpha")["name"] == "Alpha"


def test_a_status_cell_with_several_statements():
    status = "Cannot be used (V Premium) / Restricted to 1 (Premium/Standard) / Sealed (G)"
    statuses = read(html=rendering(status=status))["statuses"]
    assert {key: [entry["kind"] for entry in entries] for key, entries in statuses.items()} == {
        "en": [],
        "v-premium/en": ["banned"],
        "premium/en": ["limit"],
        "d-standard/en": ["limit"],
        "g/en": ["unreadable"],
    }


@pytest.mark.parametrize(
    "status",
    [
        'Unrestricted <img alt="" data-image-name="Banned.svg"> (Premium)',
        '<img alt="Restricted to 2" data-image-name="Restricted1.svg">',
        'Choice Restriction (with <a href="/wiki/G_Unit" title="G Unit">G Units</a>)',
        'Choice Restriction (with <a href="/wiki/Old" class="mw-redirect" title="Old">Old</a>)',
    ],
)
def test_a_status_that_contradicts_itself_or_names_no_sure_partner_is_unreadable(status):
    statuses = read(html=rendering(status=status))["statuses"]
    assert statuses["premium/en"][-1]["kind"] == "unreadable"


@pytest.mark.parametrize("status", ["N/A", "Unreleased"])
def test_a_cell_that_says_nothing_of_bans_is_no_status(status):
    assert not read(html=rendering(status=status)).get("statuses")


def test_unclosed_italics_do_not_hide_the_parameters():
    assert facts(read(flavor="''Onward!", grade=2, power=1), "grade", "type") == (2, "normal")


@pytest.mark.parametrize(
    ("title", "parameters", "kind"),
    [
        ("Alpha", {"grade": 4, "power": 13000}, "normal"),
        ("Alpha", {"grade": 4, "power": "15000+"}, "g-unit"),
        ("Alpha", {"grade": 0, "power": 5000, "effect": "[Stride]-Stride Step-[Ride]"}, "normal"),
        ("Alpha", {"grade": 4, "effect": "Play this with [COST][Soul Blast 1]!"}, "order"),
        ("Alpha", {"trig": "Draw", "effect": "(After a music is played, put it away)"}, "order"),
        ("Alpha (Token)", {"grade": 0, "power": 5000}, "token"),
    ],
)
def test_the_type_when_the_template_shows_nothing(title, parameters, kind):
    assert read(title, "<p>A card.</p>", **parameters)["type"] == kind


def test_a_name_keeps_its_number_sign():
    assert read("＃Alpha", name="#Alpha")["name"] == "#Alpha"


@pytest.mark.parametrize(
    ("number", "keys"),
    [("BT01/001", {"g/en", "premium/en"}), ("V-BT01/001", {"v-premium/en", "premium/en"})],
)
def test_a_status_without_a_format_stays_in_the_formats_of_its_own_card(number, keys):
    assert read(html=rendering(status="Cannot be used"), set1=number)["statuses"].keys() == {
        "en",
        *keys,
    }


@pytest.mark.parametrize(
    ("parameters", "nations"),
    [
        ({"grade": 0, "power": 5000, "trig": "Over"}, []),
        ({"grade": 1, "effect": "Draw a card."}, []),
        ({"grade": 1, "effect": "Draw a card.", "nation": "{{Flag|DS}}"}, None),
        ({"grade": 1, "power": 8000}, None),
    ],
)
def test_no_nation_when_the_template_shows_nothing(parameters, nations):
    assert read(html="<p>A card.</p>", set1="D-BT01/001", **parameters)["nations"] == nations
