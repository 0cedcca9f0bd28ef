"""Every offered answer, once written into the list, gives the verdict that it promised."""

import json
import random
import re

from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batch_of_bytes
from deckcheck.check.run import start_run
from deckcheck.commands.fix import is_editable, write_answer
from deckcheck.model.config import Options
from tests.support.places import shared_file, tries


def reports_of(content, path, run):
    return [judged.report for judged in check_batch(batch_of_bytes(content, path, run), run)]


def kept_promises(content, path, run):
    """Write each answer, check the file anew, and yield (rule, verdict, whether it was written)."""
    for deck, report in enumerate(reports_of(content, path, run)):
        for finding in report.findings if is_editable(content, path) else ():
            for answer in finding.answers:
                fixed = write_answer(content, path, run, deck, answer)
                if fixed.made:
                    verdict = reports_of(fixed.content, path, run)[deck].verdict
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
    *("forgot 2 Blaster Blade", "My triggers are Japanese", "Barcgal", "+1 {name}", "-1 {name}"),
    *("Notes", "Sideboard", "# maybe", "4 Heal", "Date: 04/06/2018", "Language: Klingon"),
    *("Sleeves: 2 + oversleeves", "Format: g or premium", "2-3 {name}"),
)


def with_doubts(content, chance):
    """The list with up to four more doubts: a tag, a remark, a slip, or a name cut short."""
    lines = content.decode().splitlines()
    for _ in range(chance.randint(1, 4)):
        cards = [at for at, line in enumerate(lines) if re.match(r"\dx? [A-Z][^(]+$", line)]
        if not cards:
            break
        at, kind = chance.choice(cards), chance.random()
        count, name = lines[at].split(" ", 1)
        if kind < 0.5:
            lines[at] += chance.choice(TAGS)
        elif kind < 0.85:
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
        is_inferred = chance.random() < 0.3
        options = options._replace(offline=True, format=None if is_inferred else options.format)
        tried += kept_promises(content, name, run.with_options(options))

    assert [answer for _, answer, is_written in tried if not is_written] == []
    assert {answer.verdict for _, answer, _ in tried} == {"legal", "illegal", "unverified"}
    rules = {finding.rule for finding, _, _ in tried}
    assert rules >= {"ambiguous-card", "unknown-card", "unread-line", "ride-deck"}
