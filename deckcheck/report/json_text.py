"""JSON that is the same on a console of any encoding, and that no CI log takes for a command."""

import json
from typing import Any


def json_text(value: Any) -> str:
    # GitHub and Azure obey "##[...]" and "##vso[...]" anywhere in a line.
    return json.dumps(value).replace("##", r"#\u0023")
