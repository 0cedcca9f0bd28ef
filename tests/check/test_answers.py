"""Every offered answer, once written into the list, gives the verdict that it promised."""

import json
import random
import re

import pytest

from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batch_of_bytes
from deckcheck.check.run import start_run
from deckcheck.commands.fix import is_editable, write_answer
from deckcheck.model.config import Options
from tests.support import layouts
from tests.support.cases import CARDS
from tests.support.decks import RIDE_DECK, deck
from tests.support.places import shared_file, tries


def reports_of(content, path, run):
    return [judged.report for judged in check_batch(batch_of_bytes(content, path, run), run)]


def kept_promises(content, path, run):
    """Write each answer, check the file anew, and yield (rule, verdict, whether it was written)."""
    for at, report in enumerate(reports_of(content, path, run)):
        for finding in report.findings if is_editable(content, path) else ():
            for answer in finding.answers:
                fixed = write_answer(content, path, run, at, answer)
                if fixed.made:
                    verdict = reports_of(fixed.content, path, run)[at].verdict
                    assert verdict == answer.verdict, (answer, fixed.content.decode())
                yield finding, answer, bool(fixed.made)


def shared_lists():
    """Each list's name, content, and format and day."""
    for kind in ("cases", "ordinary", "traps"):
        for line in shared_file(f"decks/{kind}.jsonl").read_bytes().splitlines():
            case = json.loads(line)
            flags = dict(zip(case["args"], case["args"][1:], strict=False))
            if "file" in case:
                name, content = (
                    case["file"],
                    shared_file(f"decks/traps/{case['file']}").read_bytes(),
                )
            else:
                name, content = f"{case['id']}.txt", case["text"].encode()
            yield name, content, Options(format=flags.get("-f"), date=flags.get("--date"))


TAGS = (
    *(" (maybe)", " // Japanese", " (+1 SP)", " (the V one)", " (now 3)", " [cut]", " (?)"),
    *(" (proxy for Blaster Blade)", " (old version)", " (BT01/002EN)", " - 1 more on the way"),
)
REMARKS = (
    *("forgot 2 Blaster Blade", "btw: half are japanese", "Barcgal", "+1 {name}", "-1 {name}"),
    *("Notes", "Sideboard", "# maybe", "4 Heal", "Date: 04/06/2018", "Language: Klingon"),
    *("Sleeves: 2 + oversleeves", "Format: g or premium", "2-3 {name}"),
)


def with_doubts(content, chance):
    """The list with up to four more doubts: a tag, a remark, a slip, or a name cut short."""
    lines = re.sub(r" \(\S+/\S+\)", "", content.decode()).splitlines()  # with no card numbers
    for _ in range(chance.randint(1, 4)):
        cards = [at for at, line in enumerate(lines) if re.match(r"\dx? [A-Z][^(]+$", line)]
        if not cards:
            break
        at, kind = chance.choice(cards), chance.random()
        count, name = lines[at].split(" ", 1)
        if kind < 0.4:
            lines[at] += chance.choice(TAGS)
        elif kind < 0.75:
            lines.insert(chance.choice((at, len(lines))), chance.choice(REMARKS).format(name=name))
        else:
            lines[at] = f"{count} {chance.choice((name[:-1], name.split()[-1]))}"
    return "\n".join(lines).encode()


def test_each_answer_gives_the_verdict_that_it_promised(corrected_cards, monkeypatch):
    monkeypatch.setenv("DECKCHECK_CACHE_DIR", corrected_cards["DECKCHECK_CACHE_DIR"])
    run, chance = start_run(Options(offline=True), print), random.Random(0)
    lists = list(shared_lists())
    typed = [one for one in lists if one[0].endswith(".txt")]
    for name, content, options in chance.choices(typed, k=tries(40)):
        lists.append((name, with_doubts(content, chance), options))
    tried = []
    for name, content, options in lists:
        is_inferred = name.startswith("bundled") or chance.random() < 0.3
        options = options._replace(offline=True, format=None if is_inferred else options.format)
        tried += kept_promises(content, name, run.with_options(**options._asdict()))

    assert [answer for _, answer, is_written in tried if not is_written] == []
    assert {answer.verdict for _, answer, _ in tried} == {"legal", "illegal", "unverified"}
    rules = {finding.rule for finding, _, _ in tried}
    assert rules >= {
        "ambiguous-card",
        "unknown-card",
        "unread-line",
        "ride-deck",
        "ambiguous-format",
    }


def answers(found):
    return [(a["label"], a["how"], a["verdict"]) for f in found["findings"] for a in f["answers"]]


@pytest.fixture
def ask(run, folder):
    """ask(text, *options) gives a list's answers, after checking each one's promise with fix -i."""
    bans = {"format": "premium", "complete": True, "entries": [BANNED]}
    cards = "".join(json.dumps(one) + "\n" for one in CARDS)
    place = folder({"cards.jsonl": cards, ".deckcheck.yaml": "cards: [cards.jsonl]\n"})
    (place / "bans.yaml").write_text(json.dumps(bans))

    def checked(*options):
        return json.loads(run("check", "-o", "json", *options, "a.txt").stdout)["decks"][0]

    def offered(text, *options):
        (place / "a.txt").write_text(text, encoding="utf-8")
        found = checked(*options)
        first = next(f["answers"] for f in found["findings"] if f["answers"])
        for number, answer in enumerate(first, 1):
            (place / "a.txt").write_text(text, encoding="utf-8")
            run("fix", "-i", *options, "a.txt", stdin=f"{number}\n")
            assert (place / "a.txt").read_text(encoding="utf-8") != text
            assert checked(*options)["verdict"] == answer["verdict"]
        return answers(found)

    return offered


BANNED = {"kind": "banned", "cards": ["Duelist (V Series)"]}
PREMIUM = ("-f", "premium", "--banlist", "bans.yaml")


def test_which_version(ask):
    assert ask(deck("1 Duelist"), *PREMIUM) == [
        ("original series, grade 1, BT80/001EN", "add (OG)", "legal"),
        ("V series, grade 2, V-BT80/001EN", "add (V)", "illegal"),
    ]


def test_a_number_of_another_card(ask):
    assert ask(deck("1 Recruit (V-BT80/001EN)"), *PREMIUM) == [
        ("Duelist", 'write "Duelist"', "illegal"),
        ("Recruit", 'remove "V-BT80/001EN"', "legal"),
    ]


def test_which_format(ask):
    assert ask(deck("1 Veteran", header=["Format: D Standard or G Era"])) == [
        ("D Standard", 'write "Format: d-standard"', "illegal"),
        ("G", 'write "Format: g"', "legal"),
    ]


def test_lines_that_say_the_same_are_one_question(ask):
    assert len(ask(deck("1 Duelist", "1 Duelist"), *PREMIUM)) == 2


def test_which_day_when_the_nearer_one_is_illegal(ask):
    text = deck(less={"Soldier B": 4}, ride=RIDE_DECK[:4], header=["Date: 02/01/2024"])
    assert [verdict for _, _, verdict in ask(text, "-f", "d-standard")] == ["legal", "illegal"]


def test_which_day(ask):
    nine = ["4 Titan A", "4 Titan B", "1 Titan C"]
    assert ask(deck(g=nine, header=["Date: 04/06/2016"]), "-f", "g") == [
        ("2016-04-06", 'write "Date: 2016-04-06"', "illegal"),
        ("2016-06-04", 'write "Date: 2016-06-04"', "legal"),
    ]


def test_which_language(ask):
    assert ask(deck() + "btw: half are japanese\n", "-f", "g") == [
        ("it is only a remark", 'put # before "btw: half are japanese"', "legal"),
        (
            "Japanese",
            'put # before "btw: half are japanese"; add the line "Language: JP"',
            "illegal",
        ),
    ]


@pytest.mark.parametrize("questions", [2, 3])
def test_an_answer_leaves_the_other_questions_open(ask, questions):
    lines = [f"1 {name} (maybe)" for name in ("Veteran", "Swarm", "Twin")[:questions]]
    found = ask(deck(*lines), "-f", "g")
    assert found[:2] == [
        ("with 1 Veteran", 'remove "maybe"', "unverified"),
        ("without 1 Veteran", 'put # before "1 Veteran (maybe)"', "illegal"),
    ]
    assert [verdict for _, _, verdict in found] == ["unverified", "illegal"] * questions


def test_the_cards_under_a_label_are_one_question(ask):
    assert ask(deck() + "\nNotes\n1 Veteran\n2 Swarm\n", "-f", "g") == [
        ("with 1 Veteran and 2 Swarm", 'put # before "Notes"', "illegal"),
        (
            "without 1 Veteran and 2 Swarm",
            'put # before "1 Veteran"; put # before "2 Swarm"',
            "legal",
        ),
    ]


def test_a_tag_on_many_lines_is_one_question(ask):
    text = re.sub(r"(?m)^4 Soldier .*", r"\g<0> // Japanese", deck())
    assert [(how, verdict) for _, how, verdict in ask(text, "-f", "g")] == [
        ('remove "Japanese"', "legal"),
        ('remove "Japanese", add (JP)', "illegal"),
    ]


def test_a_card_that_shares_its_line_is_removed_alone(ask):
    text = deck("1 Twin").replace("1 Twin", "1 Twin, 1 Swarm (maybe)")
    assert ask(text, "-f", "g")[1] == ("without 1 Swarm", 'remove "1 Swarm (maybe)"', "legal")


def test_a_card_under_tokens(ask):
    assert ask(deck() + "Tokens\n1 Veteran\n", "-f", "g") == [
        ("with 1 Veteran", 'change "1 Veteran" to "Main Deck: 1 Veteran"', "illegal"),
        ("without 1 Veteran", 'put # before "1 Veteran"', "legal"),
    ]


def test_a_number_goes_with_its_comma(ask, folder):
    ask(deck("1 Duelist (BT80/001EN, V-BT80/001EN)"), *PREMIUM)
    assert "1 Duelist (V-BT80/001EN)\n" in (folder({}) / "a.txt").read_text(encoding="utf-8")


def test_a_tag_is_removed_from_its_own_line(ask, run, folder):
    text = deck('1 "Veteran" (?)', "1 Twin (?)")
    path = folder({"a.txt": text}) / "a.txt"
    run("fix", "-i", "-f", "g", "a.txt", stdin="1\n")
    assert path.read_text(encoding="utf-8") == text.replace('" (?)', '"')


def test_the_text_has_each_answer_and_fix_exits_3_without_one(ask, run, folder):
    folder({"a.txt": deck("1 Duelist")})
    lines = [line.strip() for line in run("check", *PREMIUM, "a.txt").stdout.splitlines()]
    assert lines[2:] == [
        "- original series, grade 1, BT80/001EN: add (OG) -> LEGAL",
        "- V series, grade 2, V-BT80/001EN: add (V) -> ILLEGAL: Duelist is banned",
    ]
    assert run("fix", "-i", *PREMIUM, "a.txt", stdin="\n").exit_code == 3


def test_an_answer_goes_to_its_own_players_cell(ask, run, folder):
    def event(*lines):
        rows = [(f"Player {n}", deck(line)) for n, line in enumerate(lines)]
        return layouts.delimited([("Player", "Deck list"), *rows])

    path = folder({"e.csv": event(*["1 Duelist"] * 3)}) / "e.csv"
    run("fix", "-i", *PREMIUM, "e.csv", stdin="1\n\n2\n")
    assert path.read_bytes().decode() == event("1 Duelist (OG)", "1 Duelist", "1 Duelist (V)")


def test_the_questions_of_saint_seiya(ask):
    options = ("-f", "saint-seiya")
    first, upgraded = ask("1 Seiya de Pégase (brillant)\n", *options)
    assert first == ("Seiya de Pégase #1, Héros, 0 PV", 'remove "brillant", add (#1)', "legal")
    assert "Chevalier de Bronze" in upgraded[0]
    assert ask("Stage: soon\n1 Seiya de Pégase\n", *options) == [
        ("the set-up", 'write "Stage: setup"', "illegal"),
        ("later in the game", 'write "Stage: play"', "legal"),
    ]
    assert ask("1 Seiya de Pégase\nÀ part\n1 Shun d'Andromède\n", *options) == [
        ("it is no card", 'put # before "À part"', "legal")
    ]
