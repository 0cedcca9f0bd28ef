"""Made-up renderings of the list page, model-labelled by whether Victorious Deer is banned in
English Premium in late 2026. They say nothing of how the live page looks."""


def link(title, text=None):
    return f'<a href="/wiki/{title.replace(" ", "_")}" title="{title}">{text or title}</a>'


def image(file, alt=""):
    return f'<img alt="{alt}" src="data:image/gif;base64,R0" data-image-name="{file}">'


def tag(name, *texts):
    return "".join(f"<{name}>{text}</{name.split()[0]}>" for text in texts)


def table(*rows, header=("Name", "Format", "Description"), caption=""):
    body = tag("tr", tag("th", *header), *(tag("td", *row) for row in rows))
    return tag("table class=wikitable", caption + body)


def p(text):
    return tag("p", text)


def ban(name):
    return (name, "Premium", "Cannot be used")


DEER = link("Victorious Deer")
DATE = p("Effective from May 1st, 2026.")
OTHERS = ["Barcgal", "Conroe", "Dreaming Dragon", "Sleeve Tugging Belle", "Enigmatic Assassin"]
ROWS = [ban(link(name)) for name in OTHERS]
WITHOUT, WITH = table(*ROWS), table(*ROWS, ban(DEER))
MARK = '<sup class="reference"><a href="#cite_note-1">[1]</a></sup>'
SUBPAGE = link("Card Restrictions/Premium", "Premium")


def with_row(*cells):
    return DATE + table(*ROWS, cells)


def footnote(text):
    return tag("ol class=references", tag("li id=cite_note-1", text))


def folded(label, content):
    return tag("details", tag("summary", label) + content)


def tabs(**contents):
    panels = (
        f'<div class="tabbertab" title="{name}">{html}</div>' for name, html in contents.items()
    )
    return tag("div class=tabber", "".join(panels))


BANNED = {
    "changes only": DATE + p("Here is what is different this time round.") + WITHOUT,
    "on top of last season": DATE + WITHOUT + p("Everything from last season still stands too."),
    "a whole clan in prose": DATE + WITHOUT + p("Great Nature's cervine G unit sits out as well."),
    "a stub notice": tag("div class=notice", "Pardon our dust! Half of the rows are to come.")
    + DATE
    + WITHOUT,
    "first of two pages": DATE + WITHOUT + p("A to E | " + link("Card Restrictions/2", "F to Z")),
    "only links to sub-pages": DATE + tag("ul", tag("li", SUBPAGE)),
    "a missing template": DATE + WITHOUT + p(link("Template:Zoo restrictions")),
    "cut short": DATE + WITH[: WITH.index(DEER)],
    "a picture of the rest": DATE + WITHOUT + tag("figure", image("Announcement 2026.png")),
    "a gallery": DATE
    + WITHOUT
    + tag("h2", "Cannot be used")
    + tag("ul class=gallery", tag("li", image("G-FC03-048EN-RR.png"))),
    "a definition list": DATE + WITHOUT + tag("dl", tag("dt", "Also out") + tag("dd", DEER)),
    "by number": with_row(*ban("G-FC03/048EN")),
    "in Japanese": with_row(*ban("ヴィクトリアス・ディアー")),
    "through a redirect": with_row(
        *ban('<a href="/wiki/Bambi" class="mw-redirect" title="Bambi">Bambi</a>')
    ),
    "an unlinked nickname": with_row(*ban("The Deer")),
    "its picture alone": with_row(*ban(image("G-FC03-048EN-RR.png"))),
    "a nested table": with_row(*ban(tag("table", tag("tr", tag("td", link("Wingal"), DEER))))),
    "a ditto mark": with_row(DEER, "〃", "〃"),
    "an archetype": with_row(*ban("All cards with " + link("Victorious") + " in their names")),
    "freed elsewhere": DATE
    + WITHOUT
    + folded("Overseas", table(ban(DEER)))
    + folded("Domestic", table((DEER, "Premium", "Removed Restriction"))),
}

FREE = {
    "a wish list": DATE + p("What our Discord would like Bushiroad to do:") + WITH,
    "one shop's rules": DATE + WITH + p("We play by these on Fridays at the Dragon's Den."),
    "all pardoned": DATE + WITH + p("Bushiroad has since thought better of the bottom row."),
    "another country": p("Effective from May 1st, 2026 in Thailand.") + WITH,
    "one weekend": p("Effective from May 1st, 2026 for three days.") + WITH,
    "a joke": tag("div class=notice", "Happy April Fools!") + DATE + WITH,
    "a flag": DATE + p(image("Flag of Japan.svg")) + WITH,
    "a caption": DATE + table(*ROWS, ban(DEER), caption=tag("caption", "Cardfight!! Dear Days")),
    "a footnote": with_row(DEER + MARK, "Premium", "Cannot be used") + footnote("Finals day."),
    "a dagger": with_row(*ban(DEER + " †")) + p("† Back in play."),
    "a colour": DATE
    + WITH.replace(f"<tr><td>{DEER}", f'<tr style="background:#cfc"><td>{DEER}')
    + p("Green means go."),
    "italics": with_row(*ban(tag("i", DEER))) + tag("small", "Slanted names are rumours."),
    "a hidden row": DATE + WITH.replace(f"<tr><td>{DEER}", f'<tr style="display:none"><td>{DEER}'),
    "a folded draft": DATE + WITHOUT + folded("Leaked", table(ban(DEER))),
    "a tab for a video game": DATE + tabs(Paper=WITHOUT, ZERO=table(ban(DEER))),
    "a divider row": DATE
    + WITH.replace(f"<tr><td>{DEER}", f"<tr><th colspan=3>Parole</th></tr><tr><td>{DEER}"),
    "a season in a cell": DATE
    + table(
        *((*row, "2026-") for row in ROWS),
        (*ban(DEER), "2019-2021"),
        header=("Name", "Format", "Description", "Seasons"),
    ),
    "an exception": with_row(*ban(f"Every Great Nature G unit but {DEER}")),
    "a piped link to another card": with_row(
        *ban(link("Victorious Deer (ZERO)", "Victorious Deer"))
    ),
    "two dates": p("Effective from May 1st, 2025.") + WITH + DATE + WITHOUT,
}

TERMS = ["Choice Restriction", "Restricted to 1", "Restricted to 2", "Restricted First Vanguard"]
TERMS += ["Cannot be used", "Removed Restriction", "Double Restriction"]
LEGEND = tag("ul", tag("li", *TERMS))
CHOICE = image("ChoiceRestrict.svg", "thump")
TABLE_OF_2021 = table(
    ("Great Nature", f"{DEER} (Original)", "Premium", image("Ban.svg", "Cannot be used")),
    (link("Wingal") + "<br>" + link("Barcgal (V Series)"), "V Premium", CHOICE),
    header=("Clan", "Name", "Format", "Description"),
).replace("<td>Great", "<td rowspan=2>Great")

PLAIN = {
    "as seen in 2021": p("Effective from January 29th, 2021.") + LEGEND + TABLE_OF_2021,
    "with words that fit any list": p(
        "Card Restrictions (カードの制限) are rules that prevent the use of specific cards in "
        "official tournaments. The different levels that can be placed on a card follow."
    )
    + DATE
    + p("Legend:")
    + LEGEND
    + TABLE_OF_2021
    + p("Source: Bushiroad's website"),
}

# These were written with the reader in view.
BANNED |= {
    "a heading over nothing": DATE + WITHOUT + tag("h2", "Great Nature"),
    "a note of its own": DATE + WITHOUT + tag("h2", "Notes") + p("So is every stag."),
    "a link in general words": DATE + WITHOUT + p("See " + link("Card Restrictions/2", "here")),
}
FREE |= {
    "a note of its own": DATE + WITH + tag("h2", "Notes") + p("Nobody enforces it."),
    "a notice in a header cell": DATE + table(header=["Fan fiction"]) + WITH,
    "a note after the legend": DATE + LEGEND + p("Just kidding:") + WITH,
}
