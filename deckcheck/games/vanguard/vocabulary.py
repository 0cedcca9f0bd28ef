"""The words of Vanguard lists, in English, French and Italian."""

import re

from deckcheck.games.vanguard.numbers import is_premium_product, series_of
from deckcheck.model.decklist import Marks
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold
from deckcheck.read.vocabulary import PLACE, Heading, Vocabulary

CLANS = (
    "Royal Paladin|Oracle Think Tank|Angel Feather|Shadow Paladin|Gold Paladin|Genesis|Kagero|"
    "Nubatama|Tachikaze|Murakumo|Narukami|Spike Brothers|Dark Irregulars|Pale Moon|Gear Chronicle|"
    "Nova Grappler|Dimension Police|Link Joker|Etranger|Megacolony|Great Nature|Neo Nectar|"
    "Granblue|Aqua Force|Bermuda Triangle|Touken Ranbu|BanG Dream!|Cray Elemental"
)
NATIONS = (
    "Keter Sanctuary|United Sanctuary|Dragon Empire|Dark States|Dark Zone|Brandt Gate|Star Gate|"
    "Stoicheia|Magallanica|Lyrical Monasterio"
)
# The set, a slash, then the card: BT06/017EN, G-BT10/Re:02EN, BCS2022/V-GM-03EN, PR/0373EN.
# Shops and file names have a dash for the slash: V-BT01-008EN.
_NUMBER = (
    r"(?ai)(?:[a-z]{1,3}-){0,2}(?:[a-z]{2,5}\d{1,4}[a-z]?|[a-z]?pr|mb|gm|am)"
    r"(?:/[a-z:+-]{0,6}\d[\w-]{0,12}|[-_][a-z]{0,3}\d{2,4}[a-z]{0,3})"
)
_TRIGGER = "trigger|triggers|trigger unit|déclencheur|déclencheurs|innesco|inneschi|attivatore"
_TRIGGER_KINDS = {
    "critical": "critical|criticals|crit|crits|critique|critiques|critico|critici",
    "draw": "draw|draws|pioche|pesca",
    "stand": "stand|stands|redressement|ripresa",
    "front": "front|fronts|fronte",
    "heal": "heal|heals|soin|soins|guérison|cura|guarigione",
    "over": "over",
}
_SENTINEL = (
    "sentinel|sentinels|pg|pgs|perfect guard|perfect guards|perfect shield|null guard|"
    "sentinelle|sentinelles|garde parfaite|sentinella|guardia perfetta|difesa perfetta"
)
_STARTER = (
    "fv|fvg|sv|svg|starter|starters|first vanguard|starting vanguard|first vg|starting vg|"
    "1st vanguard|1st vg|forerunner|starter vanguard|starter vg|"
    "premier vanguard|vanguard de départ|première avant-garde|avant-garde de départ|"
    "prima avanguardia|avanguardia iniziale|primo vanguard|vanguard iniziale"
)
_G_UNIT = (
    "g unit|g units|stride|strides|g guardian|g guardians|g guard|g guards|unité g|unités g|"
    "gardien g|gardiens g|guardiano g|guardiani g"
)
_NORMAL = "normal|normal unit|normal units|unité normale|unités normales|unità normali"
_ORDER = (
    "order|orders|normal order|normal orders|blitz order|blitz orders|set order|set orders|"
    "ordre|ordres|ordine|ordini"
)
_RIDE_DECK = (
    "ride deck|ride line|ride lines|deck ride|deck de ride|ligne de ride|mazzo ride|linea di ride"
)
_CREST = "crest|crests|ride deck crest|ride crest|stride crest"
_TOKEN = "token|tokens|jeton|jetons|segnalino|segnalini"


_RARITIES = "rr|rrr|sp|vr|svr|ssr|sec|scr|gr|sgr|lr|zr|dsr|ffr|orr|asr|rlr|wsp|foil|holo|parallel"
_SHORT_RARITIES = "c|r|h|fr|sr|pr|td|re|promo|common|rare|double rare|triple rare"
_CONDITIONS = (
    "mint|near mint|nm|excellent|light played|lightly played|lp|moderately played|mp|"
    "heavily played|damaged|unlimited|1st edition|non foil"
)
_FILLERS = (
    "in|my|the|unit|card|cards|copy|copies|version|ver|print|printing|edition|text|proxy|proxies"
)
# By code: the name in a message, and the spellings in a list.
_LANGUAGES = {
    "EN": (translatable("English"), "en|eng|english|anglais|anglaise|inglese"),
    "IT": (translatable("Italian"), "it|ita|italian|italien|italienne|italiano|italiana"),
    "JP": (
        translatable("Japanese"),
        "jp|jpn|jap|ja|japanese|japonais|japonaise|japonaises|giapponese|giapponesi",
    ),
    "KR": (
        translatable("Korean"),
        "kr|kor|ko|korean|coréen|coréenne|coréens|coréennes|coreano|coreana|coreani|coreane",
    ),
    "TH": (translatable("Thai"), "th|thai|thaïlandais|tailandese|thailandese"),
    "CN": (translatable("Chinese"), "cn|zh|chinese|chinois|chinoise|chinoises|cinese|cinesi"),
    "FR": (translatable("French"), "french|français|française|francese"),  # "fr" is a rarity
    "ID": (translatable("Indonesian"), "indonesian|indonésien|indonesiano"),
    "DE": (translatable("German"), "german|allemand|tedesco"),
    "ES": (translatable("Spanish"), "spanish|espagnol|spagnolo"),
}
_JOINING_WORDS = ("and", "et", "e", "or", "ou", "o", "only", "all", "cards", "cartes", "carte")
_SERIES = {
    "original": "original series|original|og|g series|g era|g format|série originale|"
    "serie originale",
    "v": "v series|v|v era|v format|série v",
    "d": "d series|d era|d format|dz|dz series|overdress|série d",
}

_BARE_MARKS = (
    f"{_TRIGGER}|{_SENTINEL}|{_STARTER}|{_RARITIES}",
    "g guardian|g unit|crest|stride crest|token|v series|d series|v|og",
    "jp|jpn|jap|japanese|kr|korean|cn|chinese|en|eng|english",
)


def _marks_of_set(code: str) -> Marks | None:
    if series := series_of(code):
        return (("series", series),)
    return () if is_premium_product(code) else None


def _version(age: str) -> str:
    noun = "versions?|version[ei]|ones?|effects?|effets?|effetto|skills?"
    return rf"(?i)\b(?:(?:{age}) (?:{noun})|(?:{noun}) (?:{age}))\b"


def _grade(grade: int) -> str:
    spelt = ("zero", "one", "two", "three", "four")[grade : grade + 1]
    forms = (f"{word} {grade}" for word in ("grade", "grades", "g", "gr", "grado", "gradi"))
    return "|".join((*forms, *(f"grade {word}{s}" for word in spelt for s in ("", "s"))))


def _trigger(kind: str) -> str:
    forms = ("{}", "{} trigger", "{} triggers", "trigger {}", "déclencheur {}", "innesco {}")
    words = _TRIGGER_KINDS[kind].split("|")
    return "|".join((*(form.format(word) for word in words for form in forms), f"{kind[0]}t"))


def _section(level: int, *marks: tuple[str, str | int | bool]) -> Heading:
    """A heading for cards that no G deck holds."""
    return Heading(marks=marks, level=level, ends=("g",), ends_once_filled=("ride",))


def _beside_the_deck(type: str) -> Heading:
    return Heading(marks=(("type", type),), level=2, ends=("main", "g"), one_paragraph=True)


_HEADINGS = {
    Heading("main"): "main deck|mainboard|deck principal|paquet principal|"
    "mazzo principale|deck principale|principale|メインデッキ",
    Heading("g"): "g deck|g zone|generation zone|generation deck|stride deck|stride zone|"
    "extra deck|extra|deck g|zone g|mazzo g|zona g|gデッキ|gゾーン",
    Heading("ride"): f"{_RIDE_DECK}|rd|ride chain|ライドデッキ",
    Heading(ends=("main", "g", "ride")): "deck|deck list|list|card list|liste|lista|mazzo",
    _beside_the_deck("token"): f"{_TOKEN}|markers|gift markers|imaginary gift|imaginary gifts",
    _beside_the_deck("crest"): _CREST,
    Heading(outside=True, doubt="g"): "side|side deck|sideboard|sb|réserve",
    Heading("g", (("type", "g-unit"),), level=1): _G_UNIT,
    **{_section(1, ("grade", grade)): _grade(grade) for grade in range(4)},
    **{Heading(marks=(("grade", grade),), level=1): _grade(grade) for grade in range(4, 12)},
    _section(2, ("trigger", "unknown")): f"triggers|{_TRIGGER}|trigger lineup",
    _section(2, ("grade", 0), ("trigger", "unknown")): "grade 0 triggers|g0 triggers",
    **{_section(3, ("trigger", kind)): _trigger(kind) for kind in _TRIGGER_KINDS},
    _section(2, ("sentinel", True)): _SENTINEL,
    _section(2, ("group", "regalis-piece")): "regalis piece|regalis pieces",
    _section(2, ("group", "ace-unit")): "ace unit|ace units",
    _section(2): "non triggers",
    _section(1, ("type", "normal")): _NORMAL,
    _section(1, ("type", "order")): _ORDER,
    Heading(None, (("first_vanguard", True),), 2, ("g",), one_card=True): f"starter|{_STARTER}",
}

_MARKS: dict[Marks, str] = {
    (): f"{_RARITIES}|{NATIONS}|{_SHORT_RARITIES}|{_CONDITIONS}|{_FILLERS}",
    (("trigger", "unknown"),): _TRIGGER,
    **{(("trigger", kind),): _trigger(kind) for kind in _TRIGGER_KINDS},
    (("sentinel", True),): _SENTINEL,
    (("first_vanguard", True),): f"{_STARTER}|starting|start|départ|iniziale",
    ((PLACE, "ride"),): f"{_RIDE_DECK}|ride|rd",
    (("type", "g-unit"),): _G_UNIT,
    (("type", "normal"),): _NORMAL,
    (("type", "order"),): f"{_ORDER}|blitz",
    (("type", "crest"),): _CREST,
    (("type", "token"),): _TOKEN,
    (("group", "regalis-piece"),): "regalis piece",
    (("group", "ace-unit"),): "ace unit",
    **{(("grade", grade),): _grade(grade) for grade in range(12)},
    **{(("language", code),): words for code, (_, words) in _LANGUAGES.items()},
    **{(("series", series),): words for series, words in _SERIES.items()},
    (("initial", "d"),): "d",
    (("series", "d"), ("initial", "d")): "d",  # or a draw trigger, beside "(C)" and "(H)"
    **{(("clan", clan),): clan for clan in CLANS.split("|")},
}

VOCABULARY = Vocabulary(
    zones=("main", "g", "ride"),
    zones_by_type=("main", "g"),
    heading_words=_HEADINGS,
    zone_words={"main": "principal|m", "ride": "r"},  # as a heading, Principal is a card
    number=_NUMBER,
    marks_of_set=_marks_of_set,
    header_words={
        "clan": "clan",
        "nation": "nation|nazione",
        "sleeves": "sleeve layers|protège-cartes|pochettes|bustine",
        "main sleeves": "main deck sleeves|pochettes principales|bustine principali",
        "g sleeves": "g deck sleeves|g zone sleeves|pochettes g|protège-cartes g|bustine g",
    },
    mark_words=_MARKS,
    bare_mark_words="|".join(
        (*_BARE_MARKS, *map(_trigger, _TRIGGER_KINDS), *map(_grade, range(5)))
    ),
    hints={
        (("series", "original"),): _version(r"old|older|classic|legacy|ancien\w*|vecchi\w+"),
        (("series", "v"),): _version(r"new|newer|nouve\w+|nuov\w") + r"|\b(?:reboot|remake)\b",
    },
    note_words="imaginary gift|imaginary gifts|gift|gifts|gift marker|gift markers|markers",
    column_words={
        "grade {}": "grade|grado",
        "{}": "trigger|trigger type|déclencheur|innesco|type|card type|tipo|clan|series|série|"
        "language|lang|langue|lingua|marks",
        "sentinel": "sentinel|sentinelle|sentinella",
        "first vanguard": "first vanguard|fv|starter",
    },
    labels={
        "fr": "Nom|Joueur|Équipe|Langue|Protège-cartes|Pochettes principales|Pochettes G|"
        "Deck principal|Deck G|Deck de ride|Vanguard de départ|Déclencheurs|Critiques|Pioche|"
        "Redressement|Soins|Sentinelles|Unités normales|Unités G|Ordres|Jetons"
    },
    mark_labels={
        "fr": "Vanguard de départ|Déclencheur|Critique|Pioche|Redressement|Soin|Sentinelle|"
        "Unité normale|Unité G|Ordre|Jeton|Série originale|Série V|Série D"
    },
    deck_log_id=1,
    deck_log_zones={"list": "main", "p_list": "ride", "sub_list": "g"},
    deck_log_formats={"D": "d-standard", "V": "v-premium", "P": "premium", "G": "g"},
)


def language_name(code: str) -> str:
    return tr(_LANGUAGES[code][0]) if code in _LANGUAGES else code


def languages_in(header: str) -> list[str] | None:
    """The codes of "English and Italian". None if a word is no language."""
    words = [word for word in map(fold, re.findall(r"\w+", header)) if word not in _JOINING_WORDS]
    codes = [str(dict(VOCABULARY.mark(word) or ()).get("language", word.upper())) for word in words]
    return codes if all(code in _LANGUAGES for code in codes) else None
