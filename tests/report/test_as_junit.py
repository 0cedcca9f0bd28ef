import pytest
from junitparser import Error, Failure, JUnitXml

from tests.support.places import ROOT
from tests.support.verdicts import LEGAL, write_each_verdict


@pytest.fixture
def suite(run, tmp_path, monkeypatch):
    """The one suite of the report, as a public JUnit library reads it."""
    monkeypatch.chdir(tmp_path)

    def check(*arguments, stdin=None):
        result = run("check", "-o", "junit", *arguments, stdin=stdin)
        assert result.stdout.isascii()
        (only,) = JUnitXml.fromstring(result.stdout_bytes)
        return only

    return check


def test_only_a_legal_deck_passes(suite, tmp_path):
    read = suite(*write_each_verdict(tmp_path))
    assert (read.tests, read.failures, read.errors, read.skipped) == (4, 1, 2, 0)
    assert [(case.name, [(type(r), r.type) for r in case.result]) for case in read] == [
        ("legal.txt", []),
        ("illegal.txt", [(Failure, "illegal")]),
        ("unverified.txt", [(Error, "unverified")]),
        ("unreadable.txt", [(Error, "unreadable")]),
    ]


def test_a_case_holds_the_text_report(suite, run, tmp_path):
    legal, illegal, *_ = suite(*write_each_verdict(tmp_path))
    assert legal.system_out == run("check", "legal.txt").stdout
    assert illegal.result[0].text == run("check", "illegal.txt").stdout
    assert illegal.result[0].message == "5 heal triggers; at most 4 are allowed"


def test_a_warning_fails_a_case_only_when_strict(suite):
    deck = ROOT / "examples/legal/premium.txt"
    (lenient,), (strict,) = suite(deck), suite("--strict", deck)
    assert lenient.is_passed
    assert strict.result[0].message == "unverified (--strict): the ban list is incomplete"


def test_no_two_cases_share_a_name(suite, tmp_path):
    write_each_verdict(tmp_path)
    assert [case.name for case in suite("legal.txt", "illegal.txt", "legal.txt")] == [
        "legal.txt",
        "illegal.txt",
        "legal.txt [2]",
    ]


def test_any_text_stays_text(suite):
    (case,) = suite("-", stdin=f'Player: <a b="c">&amp; Я\uffff\n{LEGAL}')
    assert case.name == r'<stdin> (<a b="c">&amp; Я\uffff)'
