"""Lines that may or may not be cards, judged with made-up cards."""

import json
from collections import Counter
from random import Random

import pytest

from deckcheck import Checker, Options
from deckcheck.report.explain import explained
from deckcheck.resolve.catalog import Catalog
from tests.support import decorations
from tests.support.decks import DAY, STOCK, brief, card, deck
from tests.support.places import tries
from tests.support.reading import read

TOKEN = card("Plant", type="token")
CARDS = deck().partition("\n")[2]  # the legal 50 on 14 lines, under no heading
SHORT = CARDS.replace("1 Soldier A\n", "")
ASKED, PASSED = ("unread-line", "unverified"), ("passed-over", "warning")


@pytest.fixture
def judged(isolated, tmp_path, monkeypatch):
    """judged(text) gives the reports in G, where the made-up cards are all that exist."""
    monkeypatch.setattr(Catalog, "is_whole", True)
    cards, bans = tmp_path / "cards.jsonl", tmp_path / "bans.yaml"
    cards.write_text("".join(json.dumps(one) + "\n" for one in (*STOCK, TOKEN)))
    bans.write_text(json.dumps({"format": "g", "complete": True, "entries": []}))
    checker = Checker(Options(format="g", date=DAY, cards=(str(cards),), banlist=str(bans)))
    return lambda text: list(checker.check_text(text))


def lines_with(report, kind):
    return [line for *found, lines in brief(report) if tuple(found) == kind for line in lines]


@pytest.mark.parametrize(
    ("text", "verdict", "asked"),
    [
        (f"Rider 3\n\n{CARDS}", "unverified", [1]),
        (f"Rider 3\n\n{SHORT}", "unverified", [1]),
        (f"Soldier B\n\n{CARDS}", "legal", []),
        (f"Soldier B\n\n{SHORT}", "illegal", []),
        (CARDS.replace("1 Chick", "Chick\n"), "legal", []),
        (f"{SHORT}Rider 3", "legal", []),
        (f"{CARDS}Fire Lord, Brand New", "unverified", [15]),
        (f"{CARDS}\nI also play 2 Rider 1 now", "unverified", [16]),
        (f"{CARDS}\nAll my cards are Japanese", "unverified", [16]),
        (f"{CARDS}\nAll cards in Japanese", "unverified", [16]),
        (f"{CARDS}\nThe deck is in Japanese", "unverified", [16]),
        (f"{CARDS}\nP.S. also 1 Wardenn", "unverified", [16]),
        (f"{CARDS}\nCorrection: Warden should be 3", "unverified", [16]),
        (f"{CARDS}and Rider 1", "unverified", [15]),
        (f"{CARDS}Warden / Chick", "unverified", [15]),
        (f"{SHORT}\nSoldier A - finds Medics", "legal", []),
        (f"{CARDS}\nWarden - finds Medics", "legal", []),
        (f"{CARDS}\nEDIT: -1 Scoutt +2 Wardenn", "unverified", [16]),
        (f"{CARDS}\nMy starter finds Warden", "legal", []),
        (f"{CARDS}\nCons: no stand trigger", "legal", []),
        (f"{CARDS}\nThe plan:\n1) Ride early and hit hard\n2) Guard well", "legal", []),
        (CARDS.replace("1 Chick", "1) Chick"), "legal", []),
        (f"1 Order\n{CARDS}", "unverified", [1]),
        (CARDS.replace("1 Soldier A", "1x Grade 3"), "unverified", [7]),
        (CARDS.replace("1 Soldier A", "1 Soldier A x2"), "unverified", [7]),
        (CARDS.replace("1 Soldier A", "1 JP Soldier A"), "illegal", []),
        (CARDS.replace("1 Soldier A", "1 Soldier A KR"), "illegal", []),
        (CARDS.replace("1 Soldier A", "1 V Soldier A"), "illegal", []),
        (f"{CARDS}\nNotes\nRider 3", "unverified", [17]),
        (f"{CARDS}\nMy Medics are Japanese", "unverified", [16]),
        (f"{CARDS}\nNote: my Medics are Japanese", "unverified", [16]),
        (f"{CARDS}\nNote: I also play 2 Rider 1", "unverified", [16]),
        (f"{CARDS}\nNote: Medic won me the final", "legal", []),
        (f"{CARDS}\nNote: 4 Medic is a must", "legal", []),
        (f"{CARDS}\nNote: I have 4 more Medic in it", "unverified", [16]),
        (CARDS.replace("4 Medic", "4 Medic <- proxy for Titan A"), "unverified", [2]),
        (f"{CARDS}G Deck\n{' / '.join(['Titan A'] * 4)}", "legal", []),
        (f"{CARDS}G Deck\n{' / '.join(['Titan A'] * 5)}", "illegal", []),
        (f"Sent: Friday, 4 December 2026 18:02\n\n{CARDS}", "legal", []),
        (f"{CARDS}\nCards I'm considering:\n2 Rider 1", "unverified", [17]),
        (CARDS.replace("4 Medic", "Four Medic"), "legal", []),
        (CARDS.replace("4 Medic", "Playset of Medic"), "legal", []),
        (CARDS.replace("4 Medic", "4 Medic <- cut these"), "unverified", [2]),
        (CARDS.replace("4 Medic", "4 Medic (might cut this later)"), "legal", []),
        (CARDS.replace("4 Medic", "4 Medic (plus one more in the post)"), "unverified", [2]),
        (CARDS.replace("4 Medic", "4 Medic (the reprint from V-BT01)"), "unverified", [2]),
        (CARDS.replace("4 Medic", "4 Medic (VBT01)"), "unverified", [2]),
        (CARDS.replace("4 Medic", "4 Medic (日本語)"), "unverified", [2]),
        (CARDS.replace("4 Medic", "4 Medic - Healer"), "legal", []),
        (CARDS.replace("4 Medic", "4 Medic my lucky charm"), "legal", []),
        (CARDS.replace("4 Medic", "[18:07] Player 1: 4 Medic :sparkles:"), "legal", []),
        (CARDS.replace("4 Soldier B", "\nBeaters (12)\n4 Soldier B"), "legal", []),
        (f"Age: 17\nPlayer ID: 123456\nRecord: 4-1\n{CARDS}", "legal", []),
        (f"12 May 2016\n\n{CARDS}\n4-1 at locals\n0612345678", "legal", []),
        (CARDS.replace("4 Soldier B", "8 Beaters\n4 Soldier B"), "legal", []),
        (CARDS.replace("4 Medic", "_4 Medic -> my pick_") + "(50)", "legal", []),
        (CARDS.replace("4 Medic", "4 Medic - pays CB1 to draw a card"), "legal", []),
        (f"Rider 1 is nice\n{CARDS}Warden is nice", "legal", []),
        (f"{CARDS}\nCard choices\nWarden - keeps me alive\nScout - fills my hand", "legal", []),
        (CARDS.replace("1 Chick", "Opening unit: Chick"), "unverified", [1]),
        (f"{CARDS}\nLost to:\nRider 1\nRider 2", "unverified", [17, 18]),
        (f"{CARDS}G Deck (2): Titan A, Titan B", "legal", []),
        (f"{CARDS}G Deck: {', '.join(['Titan A'] * 5)}", "illegal", []),
        (f"G Deck\n4 Titan A\nThe rest\n{CARDS}", "legal", []),
        (f"Main Deck\n{CARDS}Finishers\n4 Titan A", "legal", []),
        (CARDS.replace("4 Medic", "4 Medic <- best art in the game"), "legal", []),
        (CARDS.replace("4 Medic", "4 Medic # cut these, no idea what for"), "unverified", [2]),
        (CARDS.replace("4 Medic", "4 Medic // Japanese"), "unverified", [2]),
        (CARDS.replace("4 Medic", "4 Medic (nuova versione)"), "unverified", [2]),
        (CARDS.replace("4 Medic", "4 Medic (vecchia versione)"), "legal", []),
        (f"{CARDS}G Deck: Titan A + Titan A", "legal", []),
        (f"{CARDS}2 Rider 1 (maybe)", "unverified", [15]),
        (f"{CARDS}Maybeboard\n2 Rider 1", "legal", []),
        (f"{CARDS}# maybe\n2 Rider 1", "unverified", [16]),
        (f"{CARDS}Tokens\n4 Plant", "legal", []),
        (f"{CARDS}Tokens\n4 Plant\n2 Rider 1", "unverified", [17]),
        (f"{CARDS}Tokens\n4 Plant\n\n2 New Card", "unverified", [18]),
        (f"{CARDS}Sideboard\n2 Rider 1", "unverified", [16]),
        (f"{CARDS}Sideboard\n4 Titan A", "legal", []),
        (f"{CARDS}SB: 5 Titan A", "illegal", []),
        (f"{CARDS}// G Deck\n4 Titan A", "legal", []),
        (CARDS.replace("4 Soldier H", "# extra\n4 Soldier H"), "legal", []),
        (CARDS.replace("4 Medic", "4 Heal\n4 Medic"), "legal", []),
        (CARDS.replace("4 Medic", "4 Heal"), "unverified", [2]),
        (CARDS.replace("4 Striker B", "4 Crit"), "unverified", [4]),
        (f"{CARDS}\n4 Heal\n8 Crit\n\n8C/4D/4H", "legal", []),
        (f"{CARDS}\nSince last week:\n-2 Rider 1\n+2 Warden", "unverified", [18]),
        (f"{CARDS}\n-1 Warden\n+1 Rider 1", "unverified", [16, 17]),
        (f"{CARDS}\nStill to buy:\n2 Warden", "unverified", [17]),
        (f"{CARDS}G Deck\n4 Titan A\n\nCan anyone lend me these?\n2 Medic", "unverified", [19]),
        (f"{CARDS}\nOut:\n1 Rider 1\n\nIn:\n1 Warden", "unverified", [17, 20]),
        (f"{SHORT}\nStill to buy:\n2 Rider 1", "illegal", []),
        (f"{CARDS}\nFinishers\n5 Titan A", "illegal", []),
        (f"{CARDS}\nChanges since last week:\n1 Warden", "unverified", [17]),
        (f"{CARDS}50 cards in all, double sleeved", "legal", []),
        (f"{CARDS}\nTom\n12 High Street, Leeds", "legal", []),
        (f"Hi,\n\n{CARDS}\nRegards\n\n> 50 cards main deck, up to 16 G units.", "legal", []),
        (CARDS.replace("4 Medic", "4\ufe0f\u20e3 Medic"), "legal", []),
        (CARDS.replace("4 Medic", "4 Medic <3").replace("1 Chick", "1 Chick :D"), "legal", []),
        (CARDS.replace("4 Medic", "4 Medic (retires boosters)"), "legal", []),
        (CARDS.replace("4 Medic", "4 Medic (retiré)"), "unverified", [2]),
    ],
)
def test_a_doubt_is_asked_about_only_where_evidence_leaves_two_verdicts(
    judged, text, verdict, asked
):
    (report,) = judged(text)
    assert (report.verdict, lines_with(report, ASKED)) == (verdict, asked)


def with_doubts(count):
    """The legal 50, with a remark that may take the card out on each of the first lines."""
    lines = CARDS.splitlines()
    return "".join(
        f"{line} <- cut these\n" if at < count else f"{line}\n" for at, line in enumerate(lines)
    )


def test_an_error_in_each_of_512_readings_is_sure(judged):
    (report,) = judged(f"{with_doubts(9)}G Deck\n5 Titan A")
    assert (report.verdict, lines_with(report, ASKED)) == ("illegal", [])


def test_one_warning_names_all_that_was_passed_over(judged):
    text = f"Burn\n\n{SHORT}1 Soldier A (far better than Rider 1)\n# Rider 2\n\nI like Rider 3"
    assert [brief(report) for report in judged(text)] == [[(*PASSED, [16, 19])]]


def test_with_few_cards_at_hand_a_line_like_a_name_is_no_prose(judged, monkeypatch):
    assert judged(f"{CARDS}Good Luck")[0].verdict == "legal"
    monkeypatch.setattr(Catalog, "is_whole", False)
    assert lines_with(judged(f"{CARDS}Good Luck")[0], ASKED) == [15]


@pytest.mark.parametrize("text", ["milk\neggs\nbread", "Matchup notes\nvs them: keep calm"])
def test_a_text_with_no_card_is_unreadable(judged, text):
    assert judged(text)[0].verdict == "unreadable"


@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        (f"Name: A\n{CARDS}\nName: B\n{SHORT}", ["legal", "illegal"]),
        (f"One\nMain Deck\n{SHORT}\nTwo\nMain Deck\n{CARDS}", ["illegal", "legal"]),
        (deck().replace("4 Soldier H", "Main Deck\n4 Soldier H"), ["legal"]),
    ],
)
def test_several_decks_in_one_text(judged, text, verdicts):
    assert [report.verdict for report in judged(text)] == verdicts


def test_titles_prose_rarities_and_prices_leave_a_deck_legal(judged):
    for seed in range(tries(150)):
        text = "\n".join(decorations.decorated(Random(seed)))
        (report,) = judged(text)
        assert report.verdict == "legal", (brief(report), report.findings[0].message)


def test_cards_set_aside_never_make_a_legal_deck_illegal(judged):
    for seed in range(tries(100)):
        random = Random(seed)
        tagged = f"2 Rider 1 {random.choice(decorations.ASIDE_TAGS)}"
        headed = f"{random.choice(decorations.ASIDE_HEADINGS)}\n2 Rider 1"
        text = "\n".join([*decorations.decorated(random), "", random.choice((tagged, headed))])
        assert judged(text)[0].verdict != "illegal", text


def test_a_hidden_fault_is_never_legal_without_a_finding_on_its_line(judged):
    for seed in range(tries(200)):
        random = Random(seed)
        lines = decorations.decorated(random)
        at = next(at for at, line in enumerate(lines) if line.startswith("4 Soldier H"))
        if seed % 2:
            lines[at] = f"4 Soldier H {random.choice(decorations.HIDING_TAGS)}"
        else:
            hidden = random.choice(decorations.HIDDEN_CARDS).split("\n")
            lines[at + 1 : at + 1] = hidden
            at += len(hidden)
        (report,) = judged("\n".join(lines))
        noticed = any(at + 1 in finding.lines for finding in report.findings)
        assert report.verdict != "legal" or noticed, "\n".join(lines)


def test_the_ledger_holds_every_character_that_is_not_white_space():
    several_a_line = (
        *("Grade 3: 4x Aa, 3x Bb # so", "**Ride Line:** Aa > Bb &amp; Cc", "Grade 2 (Attackers)"),
        *("<p>4 Aa<br /> 3 Bb</p>", "4 Aa; 3 Bb | 2 Cc", "3+1 Aa", "- FV: Aa", "4 Heal: Aa<br>"),
    )
    for seed in range(tries(100)):
        random = Random(seed)
        lines = [*decorations.decorated(random), *random.sample(several_a_line, 3)]
        held = {number: Counter() for number in range(1, len(lines) + 1)}
        for line in read("\n".join(lines)).lines:
            held[line.number].update(line.text + "".join(part.text for part in line.parts))
        for number, text in enumerate(lines, 1):
            assert not Counter("".join(text.split())) - held[number], text


def test_explain_shows_each_line_and_bracket(judged):
    text = "Burn\n\nGrade 1\n4 warden ($2) (sh\x1biny)\n2 Rider 1 (maybe)\n0 Chick\nsee you soon!"
    assert [" ".join(row.split()) for row in explained(judged(text)[0])] == [
        "1 ignored Burn prose",
        "3 understood Grade 1 heading",
        r"4 counted 4 warden ($2) (sh\x1biny) main: 4 Warden",
        "understood $2",
        r"ignored sh\x1biny",
        "5 counted 2 Rider 1 (maybe) main: 2 Rider 1",
        "in doubt maybe",
        "6 in doubt 0 Chick the count is 0",
        "7 ignored see you soon! prose",
    ]


@pytest.mark.parametrize("kind", ["text", "yaml", "json", "csv"])
def test_convert_keeps_what_is_in_doubt(judged, run, tmp_path, kind):
    options = ("-f", "g", "--cards", tmp_path / "cards.jsonl", "--banlist", tmp_path / "bans.yaml")
    for text in (
        f"Rider 3\n\n{SHORT}",
        f"{SHORT}1 Rider 1 (maybe)",
        f"{CARDS}# maybe\n2 Rider 1",
        CARDS.replace("4 Medic", "4 Heal"),
    ):
        converted = run("convert", *options, "--to", kind, "-", stdin=text).stdout
        assert judged(converted)[0].verdict == "unverified", converted


@pytest.mark.parametrize(
    ("text", "passed_over"),
    [
        (CARDS.replace("1 Chick", "1 Chick (so cute)"), []),
        (f"{CARDS}\nThanks, see you on Saturday!", []),
        (f"{CARDS}\nWarden won me the final", []),
        (f"{CARDS}\nI might try Rider 1 next time", [16]),
        (f"{CARDS}\nMaybeboard\n2 Rider 1", [17]),
    ],
    ids=["tag", "prose", "listed card", "other card", "aside"],
)
def test_only_a_card_that_the_list_lacks_is_said_to_be_passed_over(judged, text, passed_over):
    assert lines_with(*judged(text), PASSED) == passed_over


def test_cards_in_a_layout_that_is_not_known_are_unread(judged):
    (report,) = judged("1 Chick\n\nslot a holds Medic\nslot b holds Scout")
    assert (report.verdict, lines_with(report, ASKED)) == ("unverified", [3, 4])


def test_a_lone_deck_code_is_no_deck_of_one_card(judged):
    assert [report.verdict for report in judged("4AB1C")] == ["unreadable"]
