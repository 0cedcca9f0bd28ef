"""Write the JSON Schemas of the files that deckcheck reads, from the shapes that check them.

Run it after changing a shape, a rule's OPTIONS or a game's headers or zones. output.json is kept
by hand.
"""

import json
from datetime import date
from pathlib import Path
from typing import Any

from deckcheck.files import banlist_file, config_file, formats
from deckcheck.files.shapes import Shape
from deckcheck.games.registry import game_named, game_names
from deckcheck.read.structured import deck as structured

Schema = dict[str, Any]

FOLDER = Path(__file__).parents[1] / "deckcheck" / "schemas"
GAMES = [game_named(name) for name in game_names()]
# Editors know this draft best.
DRAFT = "http://json-schema.org/draft-07/schema#"
KINDS: dict[type, Schema] = {
    str: {"type": "string"},
    int: {"type": "integer", "minimum": 0},
    bool: {"type": "boolean"},
    date: {"type": "string", "format": "date", "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"},
    object: {},
}


def schema_of(shape: Shape) -> Schema:
    if isinstance(shape, type):
        return dict(KINDS[shape])
    if isinstance(shape, set):
        return {"enum": sorted(shape)}
    if isinstance(shape, tuple):
        return {"anyOf": [schema_of(option) for option in shape]}
    if isinstance(shape, list):
        return {"type": "array", "items": schema_of(shape[0])}
    keys = {key: schema_of(value) for key, value in shape.items() if key is not str}
    properties = {k.rstrip("?"): or_null(v) if k.endswith("?") else v for k, v in keys.items()}
    required = [key for key in keys if not key.endswith("?")]
    return {
        "type": "object",
        **({"properties": properties} if properties else {}),
        **({"required": required} if required else {}),
        "additionalProperties": schema_of(shape[str]) if str in shape else False,
    }


def or_null(schema: Schema) -> Schema:
    if "type" in schema:
        return schema | {"type": [schema["type"], "null"]}
    if "enum" in schema:
        return {"enum": [*schema["enum"], None]}
    return {"anyOf": [*schema["anyOf"], {"type": "null"}]} if schema else schema


def file_schema(title: str, shape: Shape, version: int) -> Schema:
    schema = {"$schema": DRAFT, "title": title, **schema_of(shape)}
    schema["properties"]["version"]["maximum"] = version
    return schema


def config_schema() -> Schema:
    return file_schema(".deckcheck.yaml", config_file.SHAPE, config_file.VERSION)


def banlist_schema() -> Schema:
    schema = file_schema("A deckcheck ban list", banlist_file.SHAPE, banlist_file.VERSION)
    entry = schema["properties"]["entries"]["items"]
    entry["allOf"] = [
        {
            "if": {"properties": {"kind": {"const": kind}}},
            "then": {"required": sorted(banlist_file.NEEDED_KEYS.get(kind, {"cards"}))},
        }
        for kind in entry["properties"]["kind"]["enum"]
    ]
    return schema


def format_schema() -> Schema:
    choices: dict[str, list[Schema]] = {}
    for rule in (rule for game in GAMES for rule in game.rules()):
        options = schema_of(rule.options or {})
        # A format may inherit any of a rule's options.
        options.pop("required", None)
        if options not in choices.setdefault(rule.id, [schema_of(bool)]):
            choices[rule.id].append(options)
    rules = schema_of({}) | {"properties": {id: {"anyOf": choices[id]} for id in sorted(choices)}}
    schema = file_schema("A deckcheck format", formats.SHAPE, formats.VERSION)
    keys = schema["properties"]
    keys["game"] = or_null(schema_of(set(game_names())))
    keys["changes"]["items"]["properties"]["rules"] = {"$ref": "#/definitions/rules"}
    keys["rules"] = {"anyOf": [{"$ref": "#/definitions/rules"}, {"type": "null"}]}
    return schema | {"definitions": {"rules": rules}}


def decklist_schema() -> Schema:
    """The documented form. The reader forgives more, such as other spellings of the keys."""
    count = {"type": "integer", "minimum": 1}
    card = {
        "type": "object",
        "properties": {"count": count, "name": schema_of(str), "number": or_null(schema_of(str))},
        "anyOf": [{"required": ["name"]}, {"required": ["number"]}],
    }
    zone = [
        {"type": "object", "additionalProperties": count},
        {"type": "array", "items": {"anyOf": [schema_of(str), card]}},
        {"type": "null"},
    ]
    headers = [key for game in GAMES for key in game.vocabulary.headers.values()]
    zones = dict.fromkeys(zone for game in GAMES for zone in game.vocabulary.zones)
    return {
        "$schema": DRAFT,
        "title": "A structured decklist",
        "type": "object",
        "properties": {
            "version": schema_of(int) | {"maximum": structured.VERSION},
            **{key: {"type": ["string", "number", "null"]} for key in headers},
            **{key: {"$ref": "#/definitions/zone"} for key in zones},
            "text": schema_of(str) | {"description": "A whole typed list, instead of zones."},
        },
        "anyOf": [{"required": [key]} for key in (*zones, "text")],
        "additionalProperties": {
            "description": "A program's own keys, which deckcheck passes over.",
            "type": ["string", "number", "boolean", "null"],
        },
        "definitions": {"zone": {"anyOf": zone}},
    }


def generated() -> dict[str, Schema]:
    return {
        "banlist": banlist_schema(),
        "config": config_schema(),
        "decklist": decklist_schema(),
        "format": format_schema(),
    }


if __name__ == "__main__":
    for name, schema in generated().items():
        text = json.dumps(schema, indent=2) + "\n"
        Path(FOLDER, f"{name}.json").write_text(text, encoding="utf-8", newline="\n")
