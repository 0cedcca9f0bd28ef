"""Writes decks in the layouts, file types and encodings that people use."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import yaml

COUNT_LAYOUTS = (
    *("{count} {name}", "{count}x {name}", "{count}x{name}", "x{count} {name}"),
    *("{count} × {name}", "{count} x {name}", "[{count}] {name}", "{count}\t{name}"),
    *("{name} x{count}", "{name} X {count}", "{name} *{count}", "{name} ×{count}"),
    *("{name}\t{count}", "{name}: {count}", "- {count}x {name}", "{name} (x{count})"),
)
ZONE_HEADINGS = (
    {"main": "Main Deck", "g": "G Deck", "ride": "Ride Deck"},
    {"main": "## Main", "g": "## G-Zone", "ride": "## Ride Line"},
    {"main": "[b]Deck principal[/b]", "g": "[b]Zone G[/b]", "ride": "[b]Deck de ride[/b]"},
    {"main": "=== Mazzo principale ===", "g": "=== Zona G ===", "ride": "=== Mazzo Ride ==="},
    {"main": "// MAIN", "g": "// STRIDES", "ride": "// RIDE"},
)
COLUMN_TITLES = (
    ("Quantity", "Card Name", "Zone"),
    ("Qté", "Nom", "Section"),
    ("Quantità", "Nome", "Mazzo"),
)
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
LINE_ENDS = ("\n", "\r\n", "\r")


def typed(deck, layout, headings=ZONE_HEADINGS[0]):
    """A deck is {zone: [(count, name), ...]}. With no layout, each copy gets a line."""
    lines = []
    for zone, cards in deck.items():
        lines += ["", headings[zone]]
        for count, name in cards:
            lines += [layout.format(count=count, name=name)] if layout else [name] * count
    return "\n".join(lines[1:]) + "\n"


def table(deck, titles=COLUMN_TITLES[0], order=(0, 1, 2), above=()):
    rows = [titles, *((count, name, zone) for zone in deck for count, name in deck[zone])]
    return [*above, *([row[index] for index in order] for row in rows)]


def delimited(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


ZONE_SHAPES = (
    lambda cards: {name: count for count, name in cards},
    lambda cards: [f"{count} {name}" for count, name in cards],
    lambda cards: [{"count": count, "name": name} for count, name in cards],
)
TREE_WRITERS = (
    ("json", lambda tree: json.dumps(tree, indent=2, ensure_ascii=False)),
    ("json", json.dumps),
    ("jsonl", json.dumps),
    ("yaml", lambda tree: yaml.safe_dump(tree, allow_unicode=True, sort_keys=False)),
)


def deck_log(deck):
    lists = {"list": "main", "p_list": "ride", "sub_list": "g"}
    return {"game_title_id": 1, "title": "Saved"} | {
        key: [{"name": name, "num": count, "type": 1} for count, name in deck.get(zone, ())] or None
        for key, zone in lists.items()
    }


def xlsx(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(list(row))
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def ods(rows):
    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    cells = ("".join(map(cell, row)) or "<table:table-cell/>" for row in rows)
    return ods_of("".join(f"<table:table-row>{row}</table:table-row>" for row in cells))


def ods_of(rows_xml):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Deck">{rows_xml}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped(
        {"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content}
    )


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def saved(text, encoding, line_end):
    """The text as a file. What Windows-1252 cannot hold is saved as UTF-8."""
    text = text.replace("\n", line_end)
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return text.encode()
