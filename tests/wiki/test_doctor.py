from tests.support.wiki_pages import LIST_PAGE, list_page, unit
from tests.support.wiki_server import Answer


def test_with_an_empty_cache_offline(run):
    result = run("doctor")
    assert result.exit_code == 0
    for line in ("not asked: this run is offline", "g/en: bundled; effective 2018-06-01"):
        assert line in result.stdout


def test_it_says_why_the_wiki_does_not_answer_and_hides_a_password(wiki_server, run, monkeypatch):
    monkeypatch.setenv("DECKCHECK_WIKI_URL", wiki_server.url.replace("//", "//judge:secret@"))
    wiki_server.fail_with(Answer(b"<html>", 403))
    shown = run("doctor").stdout
    assert "does not answer: the wiki turned the request away (HTTP 403)" in shown
    assert (wiki_server.url in shown, "secret" in shown) == (True, False)


def test_it_quotes_what_was_not_understood(wiki, run):
    odd = unit("high", "BT90/001", trig="Sideways", status="Sealed (Premium)")
    wiki.edit({"Odd Card": odd, LIST_PAGE: list_page(("[[Odd Card]]", "Premium", "Sealed"))})
    run("update", "--cards")
    lines = run("doctor").stdout.splitlines()
    assert "  premium/en: fetched 0 min ago; effective 2021-01-29; entries: 1; incomplete" in lines
    assert lines[-3:] == [
        "Not understood",
        '  list page: the row "Kagero | Odd Card | Premium | Sealed" was not understood',
        "  Odd Card: grade: high; trigger: Sideways; status: Sealed (Premium)",
    ]
