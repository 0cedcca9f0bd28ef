"""Writing a file so that a kill never leaves half of it."""

import os
from contextlib import suppress


def write_whole(path: str, content: bytes) -> None:
    """Replace a file in one step, making its folder if need be. Raises OSError."""
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    draft = f"{path}.{os.urandom(4).hex()}.tmp"
    try:
        with open(draft, "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)
