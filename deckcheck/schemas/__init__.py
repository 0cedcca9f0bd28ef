"""JSON Schemas. output.json is kept by hand; scripts/write_schemas.py writes the others."""

import os

FOLDER = os.path.dirname(__file__)


def schema_names() -> list[str]:
    return sorted(n.removesuffix(".json") for n in os.listdir(FOLDER) if n.endswith(".json"))


def schema_text(name: str) -> str:
    with open(os.path.join(FOLDER, f"{name}.json"), encoding="utf-8") as file:
        return file.read()
