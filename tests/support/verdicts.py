"""A deck for each verdict."""

from tests.support.places import ROOT

LEGAL = (ROOT / "examples/legal/g.txt").read_text(encoding="utf-8")
FIFTH_HEAL = LEGAL.replace("4 Windfall,", "1 Lozenge Magus\n3 Windfall,")  # lines 9 and 12
UNKNOWN_CARD = LEGAL.replace("Silent Tom", "Silent Tomm")  # line 19
DECKS = {"legal": LEGAL, "illegal": FIFTH_HEAL, "unverified": UNKNOWN_CARD, "unreadable": ""}


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def write_each_verdict(folder):
    """Write legal.txt, illegal.txt and so on, and return their names."""
    files = {f"{verdict}.txt": text for verdict, text in DECKS.items()}
    write_files(folder, files)
    return list(files)
