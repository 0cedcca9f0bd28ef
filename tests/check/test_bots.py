"""One process that answers in several languages, formats and days."""

import json
from datetime import date

import pytest

from deckcheck import Checker, DeckcheckError
from tests.support.verdicts import FIFTH_HEAL, LEGAL


def test_each_request_has_its_own_language(run):
    texts = (FIFTH_HEAL, LEGAL + "-1 Blaster Blade")
    requests = [{"text": text, "lang": lang} for text in texts for lang in ("fr", None, "en")]
    lines = "\n".join(map(json.dumps, (*requests, {"text": LEGAL, "lang": "xx"})))

    def findings(*options):
        answers = run("check", "-o", "jsonl", *options, "-", stdin=lines).stdout.splitlines()
        return [json.loads(answer)["findings"] for answer in answers]

    english, french = findings(), findings("--lang", "fr")
    for at in (0, 3):
        assert english[at] == french[at + 1] != english[at + 1] == french[at + 2]
    assert english[-1][0]["message"] == "lang must be one of en, fr"


def test_a_text_can_be_given_a_format_a_day_and_a_language():
    checker = Checker()
    (report,) = checker.check_text(LEGAL, format="premium", date=date(2020, 1, 2), lang="fr")
    assert (report.format, report.date, report.lang) == ("premium", "2020-01-02", "fr")
    (report,) = checker.check_text(LEGAL)
    assert (report.format, report.date, report.lang) == ("g", str(date.today()), "en")


@pytest.mark.parametrize("format", ["cup.yaml", "modern"])
def test_its_format_is_a_name_and_never_a_file(folder, format):
    folder({"cup.yaml": "extends: g"})
    with pytest.raises(DeckcheckError, match=format):
        Checker().check_text(LEGAL, format=format)


@pytest.mark.parametrize("text", [LEGAL.replace("Silent Tom", "Brand New Promo"), "AB12C", LEGAL])
def test_an_answer_always_has_a_fix_and_names_no_option(judge, text):
    answer = judge(json.dumps({"text": text, "format": "premium", "date": "2020-01-02"}))
    assert answer["findings"] and all(finding["fix"] for finding in answer["findings"])
    assert "--" not in json.dumps([answer["findings"], answer["notes"]])
