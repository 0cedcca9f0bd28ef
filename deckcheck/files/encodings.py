"""Tell which older encoding a text is in, by which gives the fewest unlikely characters.

General detectors need more to go on than a list has: English names with one accent among them.
"""

import re

WINDOWS = "cp1252"
TITLES = {
    WINDOWS: "Windows-1252",
    "mac-roman": "Mac Roman",
    "cp932": "Shift-JIS",
    "euc-kr": "EUC-KR",
    "gbk": "GBK",
    "cp850": "DOS Latin-1",
}
"""The encodings that are tried. Of two that fit equally, the first wins."""

_SMALL = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ"
_LETTER = f"[A-Za-z{_SMALL}]"
_LIKELY_IN_LATIN = (
    rf"(?<={_LETTER})[{_SMALL}](?![A-Z])|(?<!\w)[{_SMALL}](?=[a-z])|(?<!\S)[àèé](?!\S)"
    rf"|(?<!\w)[ÀÁÂÄÅÇÈÉÊÎÖØÜŒ](?=\w)|(?<=[A-Z])[À-ÏÑ-ÖØ-ÜŒ](?![a-z])"
    r"|(?<=[ -~])[’×·²®™°º\xa0]|’(?=[ -~])|(?<!\w)[‘“«¿¡]|[”»…](?!\w)|(?<![^\W\d])[–—•€£¥©×·]"
)
# Two bytes of a Latin word can spell an ideograph, but it then touches the word's other letters.
_APART = "(?<![A-Za-z])[{0}]+(?![a-z])|[{0}]{{3,}}"
_SIGNS = "[\u2010-\u266f\u3000-\u3015\uff01-\uff5e×Я]"
_KANA, _IDEOGRAPHS, _HANGUL = "\u3041-\u30ff", "\u4e00-\u9fff", "\uac00-\ud7a3"
_LIKELY = {
    "cp932": f"{_SIGNS}|[{_KANA}]|{_APART.format(_KANA + _IDEOGRAPHS)}",
    "euc-kr": f"{_SIGNS}|{_APART.format(_HANGUL)}",
    "gbk": f"{_SIGNS}|{_APART.format(_IDEOGRAPHS)}",
}


def likeliest_encoding(sample: bytes) -> tuple[str, bool]:
    """The encoding of some lines that are not UTF-8, and whether they read well in it."""
    faults = {encoding: _unlikely_share(sample, encoding) for encoding in TITLES}
    best = min(faults, key=faults.__getitem__)
    # Another encoding must do plainly better than the usual one.
    if faults[best] * 2 >= faults[WINDOWS]:
        best = WINDOWS
    return best, not faults[best]


def _unlikely_share(sample: bytes, encoding: str) -> float:
    """How many of the characters beyond ASCII are unlikely where they stand, from 0 to 1."""
    text = sample.decode(encoding, "replace")
    left = re.sub(_LIKELY.get(encoding, _LIKELY_IN_LATIN), "", text)
    return _beyond_ascii(left) / max(_beyond_ascii(text), 1)


def _beyond_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))
