import json
import os
import random
import re
from itertools import product
from pathlib import Path

import pytest
import yaml

from deckcheck import DeckcheckError
from deckcheck.files.writing import rewrite
from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.model.names import fold
from tests.support import layouts
from tests.support.command import invoke
from tests.support.decks import STOCK, card, deck
from tests.support.places import shared_file

AWKWARD = (
    *("Halo Warden, Marek", "Protocol: Twinfire", 'Ashen Knight "Rebirth"', "Captain's Gambit"),
    *("Café Sorcière", "Frozen Empress Яebirth", "Salt & Pepper Golem", "Encore for Everyone!"),
)
PLAIN = (
    "#Captain's_Stream",
    "Crimson Lancer",
    "Crimson Lancer Exceed",
    "Maiden of Dawn, Liora",
    "Maiden of Dusk, Liora",
)
SYLLABLES = [start + vowel for start in "bdgkpvxz" for vowel in ("u", "yo", "uu")]
OTHERS = ["Zz " + "".join(parts) for parts in product(SYLLABLES, repeat=3)][:5001]


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """Enough made-up names to count as a whole index."""
    place = tmp_path_factory.mktemp("made-up")
    cards = [*STOCK, *map(card, (*AWKWARD, *PLAIN, *OTHERS))]
    (place / "cards.jsonl").write_text("".join(json.dumps(one) + "\n" for one in cards))
    env = {"DECKCHECK_CACHE_DIR": str(place / "cache")}
    assert invoke("cards", "import", place / "cards.jsonl", env=env).exit_code == 0
    return env


@pytest.fixture
def fix(cache, folder):
    """fix(content, "a.txt", *options) gives the result, with the file's bytes as `content`."""

    def fix_file(content, name="a.txt", *options, stdin=None):
        path = folder({} if content is None else {name: content}) / name
        result = invoke("fix", "-f", "g", *options, name, stdin=stdin, env=cache)
        result.content = path.read_bytes()
        return result

    return fix_file


def test_a_misspelt_deck_becomes_legal(fix):
    result = fix(deck("4 Crimson Lancr"))
    assert result.content.decode() == deck("4 Crimson Lancer")
    assert result.stdout == "a.txt:16: Crimson Lancr -> Crimson Lancer\na.txt: LEGAL in G\n"
    assert result.exit_code == 0


def test_a_line_that_may_be_no_card_is_left(fix):
    text = deck() + "Grade 1\nMarek\n"
    result = fix(text)
    assert (result.content.decode(), result.exit_code) == (text, 3)
    assert "a.txt:17: Marek was left" in result.stdout


def slipped(name, chance):
    """One letter dropped or doubled, inside a long word."""
    places = [at for at in range(2, len(name) - 1) if name[at - 2 : at + 2].isalpha()]
    at = chance.choice(places)
    return name[:at] + name[at] * chance.choice((0, 2)) + name[at + 1 :]


def writers():
    for at, layout in enumerate((*layouts.COUNT_LAYOUTS, None)):
        headings = layouts.ZONE_HEADINGS[at % len(layouts.ZONE_HEADINGS)]
        yield "txt", lambda cards, a=layout, b=headings: layouts.typed(cards, a, b)
    for delimiter, order in product(",;\t", ((0, 1, 2), (1, 2, 0))):
        yield "csv", lambda c, d=delimiter, o=order: layouts.delimited(layouts.table(c, order=o), d)
    for shape, style in product(layouts.ZONE_SHAPES, ({}, {"default_flow_style": True})):
        yield (
            "yaml",
            lambda cards, shape=shape, style=style: yaml.safe_dump(
                {"main": shape(cards["main"])},
                allow_unicode=True,
                sort_keys=False,
                width=999,
                **style,
            ),
        )
    yield (
        "csv",
        lambda cards: layouts.delimited(
            [
                ("Player", "Deck list"),
                *((f"Player {n}", layouts.typed(cards, "{count} {name}")) for n in "12"),
            ]
        ),
    )


@pytest.mark.parametrize(("seed", "writer"), list(enumerate(writers())))
def test_a_random_misspelt_deck_gives_the_bytes_of_the_clean_one(cache, folder, seed, writer):
    chance, (suffix, write) = random.Random(seed), writer
    files, clean = {}, {}
    for encoding in layouts.ENCODINGS:
        names = [n for n in (*AWKWARD, "Crimson Lancer") if encoding != "cp1252" or "Я" not in n]
        cards = [(chance.randint(1, 4), name) for name in chance.sample(names, 6)]
        wrong = [(count, slipped(name, chance)) for count, name in cards[:4]] + cards[4:]
        end, path = chance.choice(layouts.LINE_ENDS), f"decks/{encoding}.{suffix}"
        clean[path] = layouts.saved(write({"main": cards}), encoding, end)
        files[path] = layouts.saved(write({"main": wrong}), encoding, end)
    for path, content in files.items():
        assert content != clean[path]
        folder({path: content})
    for is_first in (True, False):
        result = invoke("fix", "-f", "g", "decks", env=cache)
        assert {path: Path(path).read_bytes() for path in clean} == clean, result.output
        assert (result.exit_code, bool(result.stdout)) == (0, is_first)


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (
            "a.txt",
            "# 4 Crimson Lancr\r\n4 {} # Crimson Lancr\r1 Chick\n\n",
            ("Crimson Lancr", "Crimson Lancer"),
        ),
        (
            "a.txt",
            "Name: Crimson Lance\n1 Crimson Lancer Exceed, 2 {}",
            ("Crimson Lance", "Crimson Lancer"),
        ),
        ("a.txt", "4 {} V", ("Salt & Peper Golem", "Salt & Pepper Golem")),
        ("a.txt", "4 {} 😀", ("Crimson Lancr", "Crimson Lancer")),
        ("a.txt", "```yaml\nmain:\n  {}: 4\n```", ("Protocol Twinfir", "'Protocol: Twinfire'")),
        ("a.txt", "main:\n  1 Chick\n  4 {}\n", ("Protocol Twinfir", "Protocol: Twinfire")),
        ("a.txt", "Grade 1: 1 {0}, 2 Scout, 3 {0}", ("CRIMSON lancr", "Crimson Lancer")),
        ("a.txt", "4 {}", ("**Crimson Lancr**", "**Crimson Lancer**")),
        ("a.txt", "[b]4x {}[/b]", ("Crimsn Lancer", "Crimson Lancer")),
        (
            "a.txt",
            "4 [{}](https://example.invalid/Crimson_Lancr)",
            ("Crimson Lancr", "Crimson Lancer"),
        ),
        ("a.txt", "４　{}　（FV）", ("Ｃｒｉｍｓｏｎ　Ｌａｎｃｒ", "Crimson Lancer")),
        ("a.txt", "4 {}", ("Salt &amp; Peper Golem", "Salt & Pepper Golem")),
        ("a.yaml", 'main:\n  "{}": 4\n', (r"Caf\xE9 Sorci\xE8r", "Café Sorcière")),
        ("a.txt", "4 {}", ("Cafe\u0301 Sorcie\u0300r", "Café Sorcière")),
        ("a.txt", '"4 {}\n1 Chick"', ("Ashen Knigt Rebirth", 'Ashen Knight ""Rebirth""')),
        ("a.csv", "Count,Name\n4,{}\n", ("Halo Wardn Marek", '"Halo Warden, Marek"')),
        ("a.csv", "Count;Name\n4;{}\n", ("Halo Wardn Marek", "Halo Warden, Marek")),
        ("a.csv", "Count,Name\n4,{}\n", ("Ashen Knigt Rebirth", '"Ashen Knight ""Rebirth"""')),
        (
            "a.md",
            "| Count | Name |\n|---|---|\n| 4 | {} |\n",
            ("Ashen Knigt Rebirth", 'Ashen Knight "Rebirth"'),
        ),
        ("a.yaml", "main:\n  {}: 4 # ours\n", ("Protocol Twinfir", "'Protocol: Twinfire'")),
        ("a.yaml", "main:\n  {}: 4\n", ("Captains Strem", "'#Captain''s_Stream'")),
        ("a.yaml", "main: [{}, 1 Chick]\n", ("4 Halo Wardn Marek", "'4 Halo Warden, Marek'")),
        ("a.yaml", 'main:\n  "{}": 4\n', ("Ashen Knigt Rebirth", r"Ashen Knight \"Rebirth\"")),
        ("a.yaml", "text: |\n  4 {}\n", ("Protocol Twinfir", "Protocol: Twinfire")),
        ("a.yaml", 'text: "1 Chick\\n4 {}\\n"\n', ("Crimson Lancr", "Crimson Lancer")),
    ],
)
def test_only_the_name_changes(fix, name, before, after):
    assert fix(before.format(after[0]), name).content.decode() == before.format(after[1])


def test_a_name_with_markup_inside_it_is_left(fix):
    result = fix("4 **Crimson** Lancr")
    assert result.content == b"4 **Crimson** Lancr"
    assert "change it by hand" in result.stdout


def test_a_name_that_the_encoding_lacks_is_written_as_it_is_typed(fix):
    result = fix("# été\n4 Frozen Empres Rebirth\n".encode("cp1252"))
    assert result.content == "# été\n4 Frozen Empress Rebirth\n".encode("cp1252")
    assert result.exit_code == 0


def test_each_players_cell_is_corrected_and_no_other(fix):
    def event(name):
        rows = [(f"Player {n}", "4 Crimson Lancr", deck(f"4 {name}")) for n in (1, 2, 3)]
        return layouts.delimited([("Player", "Deck name", "Deck list"), *rows])

    assert fix(event("Crimson Lancr"), "e.csv").content.decode() == event("Crimson Lancer")


def test_a_yaml_key_is_never_there_twice(fix):
    text = "main:\n  Crimson Lancer: 2\n  Crimson Lancr: 2\n  {}: 1\n"
    result = fix(text.format("Salt & Peper Golem"), "a.yaml")
    assert (result.content.decode(), result.exit_code) == (text.format("Salt & Pepper Golem"), 3)
    assert "a.yaml:3: Crimson Lancr cannot be changed to Crimson Lancer in place" in result.stdout


def test_a_name_with_two_meanings_is_left(fix):
    result = fix("4 Liora\n")
    assert (result.content, result.exit_code) == (b"4 Liora\n", 3)
    assert "a.txt:1: Liora was left; it may be Maiden of " in result.stdout
    assert "fix -i" in result.stderr


@pytest.mark.parametrize(
    ("answers", "line", "code"),
    [
        ("1\n", "4 Maiden of Dawn, Liora", 0),
        ("no such\n9\ncrimson lancer\n", "4 Crimson Lancer", 0),
        ("#\n", "# 4 Liora", 0),
        ("\n", "4 Liora", 3),
        ("", "4 Liora", 3),
    ],
)
def test_it_asks_about_the_rest(fix, answers, line, code):
    result = fix("1 Crimson Lancr\n  4 Liora\n", "a.txt", "-i", stdin=answers)
    assert (result.content.decode(), result.exit_code) == (f"1 Crimson Lancer\n  {line}\n", code)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "main:\n  Chick: 1\n  {}Liora: 4\n"),
        ("a.csv", "Count,Name\n1,Chick\n{}4,Liora\n"),
        ("a.csv", 'Player,Deck list\nPlayer 1,"{}4 Liora\n1 Chick\n4 Scout"\n'),
    ],
)
def test_a_comment_in_other_layouts(fix, name, text):
    assert fix(text.format(""), name, "-i", stdin="#\n").content.decode() == text.format("# ")


def test_a_comment_never_takes_another_card_with_it(fix):
    result = fix("1 Medic\n4 Liora, 1 Chick\n", "a.txt", "-i", stdin="#\n")
    assert (result.content, result.exit_code) == (b"1 Medic\n4 Liora, 1 Chick\n", 3)
    assert "that cannot be written in place" in result.stderr


def test_an_answer_that_cannot_be_written_has_no_number(fix):
    text = "main:\n  Maiden of Dawn, Liora: 2\n  Liora: 2\n"
    result = fix(text, "a.yaml", "-i", stdin="1\n")
    assert (result.content.decode(), result.exit_code) == (text, 3)
    assert "  Only by hand: Maiden of Dawn, Liora: write" in result.stderr
    assert "  2. Maiden of Dusk, Liora -> ILLEGAL" in result.stderr


def test_each_of_many_slips_has_its_answer(cache):
    text = deck("1 Crimson Lancr", "1 Salt & Peper Golem", "1 Protocol Twinfir", "1 Café Sorcire")
    result = invoke("check", "-f", "g", "-o", "jsonl", "-", stdin=text, env=cache)
    findings = json.loads(result.stdout)["findings"]
    assert [(a["label"], a["verdict"]) for f in findings for a in f["answers"]] == [
        (name, "unverified")
        for name in ("Crimson Lancer", "Salt & Pepper Golem", "Protocol: Twinfire", "Café Sorcière")
    ]


def test_a_ruling_is_written_out(fix, folder):
    folder({".deckcheck.yaml": "accept_names: true\nnames: {Pointy: Crimson Lancer}\n"})
    assert (
        fix("4 Pointy\n1 Café Sorcire\n").content.decode() == "4 Crimson Lancer\n1 Café Sorcière\n"
    )


def test_diff_shows_and_writes_nothing(fix):
    result = fix("1 Chick\r\n4 Crimson Lancr\r\n", "a.txt", "--diff")
    assert (result.content, result.exit_code) == (b"1 Chick\r\n4 Crimson Lancr\r\n", 1)
    assert result.stdout.splitlines() == [
        *("--- a.txt", "+++ a.txt", "@@ -1,2 +1,2 @@"),
        *(" 1 Chick", "-4 Crimson Lancr", "+4 Crimson Lancer"),
    ]


def test_standard_input_goes_to_standard_output(cache):
    result = invoke("fix", "-", stdin="4 Crimson Lancr\r\n".encode("utf-16"), env=cache)
    assert result.stdout_bytes == "4 Crimson Lancer\r\n".encode("utf-16")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", b'{"main": {"Crimson Lancr": 4}}'),
        ("a.xlsx", layouts.xlsx(Deck=[("Count", "Name"), (4, "Crimson Lancr")])),
    ],
    ids=["json", "xlsx"],
)
def test_other_types_are_told_to_convert(fix, name, content):
    result = fix(content, name)
    assert (result.content, result.exit_code) == (content, 2)
    assert "deckcheck convert --accept-names" in result.stderr


def test_nothing_is_guessed_from_a_few_cards(run, folder):
    path = folder({"a.txt": "4 Silent Tomm\n"}) / "a.txt"
    result = run("fix", "a.txt", "absent.txt")
    assert (path.read_text(), result.exit_code) == ("4 Silent Tomm\n", 2)
    assert "too few card names" in result.stderr
    assert "absent.txt: no such file" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_link_and_a_mode_stay_and_a_read_only_file_is_refused(fix, folder):
    real = folder({"real/a.txt": "4 Crimson Lancr\n"}) / "real/a.txt"
    os.symlink(real, "link.txt")
    real.chmod(0o440)
    refused = fix(None, "link.txt")
    assert (refused.content, refused.exit_code, refused.stdout) == (b"4 Crimson Lancr\n", 2, "")
    assert "link.txt is read-only" in refused.stderr
    real.chmod(0o640)
    assert fix(None, "link.txt").content == b"4 Crimson Lancer\n"
    assert os.path.islink("link.txt") and real.stat().st_mode & 0o777 == 0o640
    assert os.listdir("real") == ["a.txt"]


def test_a_read_only_file_is_refused_before_any_question(fix, folder):
    place = folder({"a.txt": "4 Liora\n", "clean.txt": deck()})
    for path in place.glob("*.txt"):
        path.chmod(0o440)
    refused = fix(None, "a.txt", "-i", stdin="1\n")
    assert refused.stderr == "deckcheck: a.txt is read-only, and was not changed\n"
    assert refused.exit_code == 2
    assert "+4 Maiden of Dawn, Liora" in fix(None, "a.txt", "-i", "--diff", stdin="1\n").stdout
    assert fix(None, "clean.txt", "-i").exit_code == 0


def test_a_file_that_changed_meanwhile_is_left(tmp_path):
    (path := tmp_path / "a.txt").write_text("edited")
    with pytest.raises(DeckcheckError, match="changed meanwhile"):
        rewrite(str(path), b"as read", b"corrected")
    assert path.read_text() == "edited"


def test_a_chosen_name_leaves_the_lines_mark(fix):
    result = fix("1 Chick\n1 Qqqq FV\n", "a.txt", "-i", stdin="Crimson Lancer\n")
    assert result.content == b"1 Chick\n1 Crimson Lancer FV\n"


def test_corrected_names_that_make_a_deck_illegal_say_why(fix, cache):
    why = "5 copies of Crimson Lancer; at most 4 are allowed"
    text = deck("3 Crimson Lancer", "2 Crimson Lancr")
    assert f"then: {why}\n" in invoke("check", "-f", "g", "-", stdin=text, env=cache).stdout
    assert fix(text).stdout.splitlines()[1:] == ["a.txt: ILLEGAL in G", f"  {why}"]


def test_every_real_name_that_starts_or_ends_like_a_mark(corrected_cards, folder):
    def is_like_a_mark(words):
        ends = (end for size in range(1, len(words)) for end in (words[:size], words[-size:]))
        return any(VOCABULARY.mark(fold("".join(end))) is not None for end in ends)

    records = map(json.loads, shared_file("cards/cards.jsonl").read_bytes().splitlines())
    numbers = [(r["name"], r["numbers"][0]) for r in records if is_like_a_mark(r["name"].split())]
    right, wrong = [], []
    for name, number in numbers:
        ends = [word.end() for word in re.finditer("[A-Za-z]{4,}", name)]
        for end, line in product(
            {*ends[:1], *ends[-1:]}, ("1 Wingal\n4 {}", f"4 {{}} ({number})\n")
        ):
            right.append(line.format(name))
            wrong.append(line.format(f"{name[: end - 1]}q{name[end:]}"))
    files = {f"decks/{at}.txt": line for at, line in enumerate(wrong)}
    place = folder(files)

    invoke("fix", "-f", "premium", "decks", env=corrected_cards)

    assert "4 Critical Hit Angel (BT06/058EN)\n" in right
    assert [(place / path).read_text(encoding="utf-8") for path in files] == right
