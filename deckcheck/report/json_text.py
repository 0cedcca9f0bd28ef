"""JSON that is the same on a console of any encoding, and that no CI log takes for a command."""

import json
from typing import Any

_ENCODER = json.JSONEncoder(check_circular=False)


def json_text(value: Any) -> str:
    # GitHub and Azure obey "##[...]" and "##vso[...]" anywhere in a line.
    return _ENCODER.encode(value).replace("##", r"#\u0023")
