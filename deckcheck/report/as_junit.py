"""`-o junit`: JUnit XML with a test case for each deck, which most CI systems can show."""

from collections import Counter
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from deckcheck.model.report import Report
from deckcheck.report.annotations import annotations, place_of, plain_text
from deckcheck.report.printable import printable
from deckcheck.report.wording import deck_name

# Never "skipped": CI systems count that as a pass.
_OUTCOMES = {"illegal": "failure", "unverified": "error", "unreadable": "error"}
_NOT_IN_XML = {0xFFFE: r"\ufffe", 0xFFFF: r"\uffff"}


def piece(report: Report) -> Element:
    file, part = place_of(report.source)
    case = Element("testcase", classname="deckcheck", name=printable(deck_name(report)))
    if file:
        case.set("file", printable(file))
    if report.verdict == "legal":
        outcome = SubElement(case, "system-out")
    else:
        causes = (one.message[0] for one in annotations(report, file, part) if one.level == "error")
        message = next(causes, report.verdict)
        outcome = SubElement(case, _OUTCOMES[report.verdict], type=report.verdict, message=message)
    outcome.text = plain_text(report)
    return case


def whole(pieces: Iterable[Element]) -> Iterator[str]:
    cases = list(pieces)
    seen: Counter[str] = Counter()
    for case in cases:
        name = case.attrib["name"]
        seen[name] += 1
        if seen[name] > 1:  # GitLab keeps only the first case of a name, which could hide a failure
            case.set("name", f"{name} [{seen[name]}]")
    outcomes = Counter(case[0].tag for case in cases)
    totals = {"tests": len(cases), "failures": outcomes["failure"], "errors": outcomes["error"]}
    attributes = {"name": "deckcheck"} | {key: str(total) for key, total in totals.items()}
    root = Element("testsuites", attributes)
    SubElement(root, "testsuite", attributes, skipped="0").extend(cases)
    indent(root)
    text = tostring(root, encoding="unicode").translate(_NOT_IN_XML)
    # ASCII only, so that the declaration is true on a console of any encoding.
    text = text.encode("ascii", "xmlcharrefreplace").decode()
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'
