"""What a walk through a folder leaves out. A file that may be a broken deck is never among it."""

import re
from contextlib import suppress

_FOLDERS = {"node_modules", "venv", "__pycache__", "__macosx"}
_DOCUMENTS = {
    *("readme", "lisezmoi", "leggimi", "license", "licence", "changelog", "contributing"),
    *("code_of_conduct", "codeowners", "makefile", "dockerfile", "justfile", "requirements"),
}
# In small letters, these could be the names of decks.
_DOCUMENTS_IN_CAPITALS = {"COPYING", "NOTICE", "AUTHORS", "CHANGES", "SECURITY"}
_FILES = {"thumbs.db", "desktop.ini", "package.json", "package-lock.json", "action.yml"}
_SUFFIXES = {
    *("png", "jpg", "jpeg", "gif", "webp", "svg", "bmp", "ico", "tif", "tiff", "heic", "avif"),
    *("mp3", "mp4", "mov", "wav", "ttf", "otf", "woff", "woff2", "zip", "gz", "tar", "7z"),
    *("py", "pyc", "js", "ts", "css", "sh", "bat", "ps1", "exe", "toml", "cfg", "ini"),
    *("lock", "log", "sarif", "sqlite", "bak", "orig", "swp", "tmp"),
}
_CARD_FILE = r'\A\W*\{(?!.*"(main|text|g|ride|count|list)":)(?=.*"name":).*"(series|grade|clans)":'
_REPORT = r'\A\W*\{("schema": \d+, "decks"|"source":.*"verdict":)|"\$schema"\s*:'
_FORMAT_OR_BAN_LIST = r"""(?m)^\W?(entries|extends|stands_for)["']?\s*:"""
# A sentence, with no count before or after a name anywhere, and too few lines for one a card.
_PROSE = r"(?m)\A(?![\s\S]*(^\W*\d\d?x?\W+[A-Z]|[xX×] ?\d))(?!(.*\n){40})(?=[\s\S]*( [a-z]+){4}\.)"
# deckcheck's own files, and notes, by how they begin.
_NO_DECK_CONTENT = {
    "md": _PROSE,
    "yaml": _FORMAT_OR_BAN_LIST,
    "yml": _FORMAT_OR_BAN_LIST,
    "json": f"{_REPORT}|{_CARD_FILE}",
    "jsonl": f"{_REPORT}|{_CARD_FILE}",
    "csv": r"\A\W*(id,set,name,class,|(?=.*\bverdict\b).*\bsource\b)",
    **dict.fromkeys(("html", "xml", "pdf"), "deckcheck"),
}
_BYTES_TO_LOOK_AT = 4096


def is_no_deck_folder(name: str) -> bool:
    return name.startswith(".") or name.lower() in _FOLDERS


def is_no_deck(path: str, name: str) -> bool:
    if name.partition(".")[0] in _DOCUMENTS_IN_CAPITALS:
        return True
    name = name.lower()
    stem, dot, suffix = name.rpartition(".")
    if name.startswith((".", "~$")) or name.endswith("~") or (dot and suffix in _SUFFIXES):
        return True
    first_word = (stem or name).partition(".")[0]
    if name in _FILES or first_word in _DOCUMENTS or first_word.startswith(("license-", "readme-")):
        return True
    if suffix in _NO_DECK_CONTENT:
        with suppress(OSError), open(path, "rb") as file:
            # A PDF names its maker at the end.
            start = file.read(2**21 if suffix == "pdf" else _BYTES_TO_LOOK_AT)
            return bool(re.search(_NO_DECK_CONTENT[suffix], start.decode(errors="ignore")))
    return False
