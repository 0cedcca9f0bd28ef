"""Every message has a translation that fits it, and a language changes nothing but words."""

import ast
import json
import re
import runpy
import subprocess
import sys
from string import Formatter

import polib
import pytest

from deckcheck.model import causes
from deckcheck.model.causes import CAUSES, translated_cause
from deckcheck.model.language import languages, speaking, tr, trn
from tests.support.places import ROOT, example, shared_file

script = runpy.run_path(str(ROOT / "scripts/write_catalogues.py"))
EXAMPLES = ROOT / "examples"
NBSP = "\N{NO-BREAK SPACE}"
# The keys of JSON whose values are sentences.
WORDS = {"message", "fix", "notes", "summary", "reason", "remark", "lang", "label", "how"}

# Texts that reach `tr` through a field or an argument. Each is marked where it is written.
PASSED_ON = {
    "check/answers.py": {"label"},
    "files/decoding.py": {"cause"},
    "games/saint_seiya/points.py": {"value['counted']"},
    "games/vanguard/figures.py": {"label"},
    "model/causes.py": {"cause"},
    "report/as_html.py": {"title"},
    "report/sheet/content.py": {"label", "column.title"},
    "resolve/draft.py": {"message"},
    "report/standings.py": {"standings.unit"},
    "rules/engine.py": {"fix"},
    "rules/problem.py": {"ending"},
    "web/site.py": {"text"},
    "web/view.py": {"report.layout.score_unit"},
}


@pytest.fixture(scope="module")
def uses():
    return list(script["uses"]())


@pytest.fixture(scope="module", params=languages()[1:])
def catalogue(request):
    return polib.pofile(str(ROOT / f"deckcheck/locales/{request.param}.po"))


def pairs(catalogue):
    """Each English text with each of its translations."""
    for entry in catalogue:
        for form, text in (entry.msgstr_plural or {0: entry.msgstr}).items():
            if text:
                yield entry.msgid_plural if form else entry.msgid, text


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def without_words(value):
    if isinstance(value, dict):
        return {k: bool(v) if k in WORDS else without_words(v) for k, v in value.items()}
    return list(map(without_words, value)) if isinstance(value, list) else value


def test_the_catalogue_has_just_the_messages_of_the_code(catalogue, uses):
    held = {tuple(filter(None, (entry.msgid, entry.msgid_plural))) for entry in catalogue}
    used = {use.texts for use in uses if all(use.texts)}

    assert held == used, "run scripts/write_catalogues.py"
    assert len(catalogue) == len({entry.msgid for entry in catalogue}), "a message is there twice"


def test_every_message_is_translated_in_every_form(catalogue):
    forms = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])

    assert [entry.msgid for entry in catalogue if not entry.translated()] == []
    assert {len(entry.msgstr_plural) for entry in catalogue if entry.msgid_plural} == {forms}


def test_a_translation_has_the_placeholders_of_its_english(catalogue):
    assert [(a, b) for a, b in pairs(catalogue) if placeholders(a) != placeholders(b)] == []


def test_a_translation_has_the_same_options_in_the_same_clause(catalogue):
    """A player's message stops at the first clause that names an option or a command."""

    def options(text):
        found = re.finditer(r"(?<![^\s`(])--?[a-z][a-z-]*|`deckcheck[^`]*`", text)
        return [(text[: option.start()].count(";"), option[0]) for option in found]

    assert [(a, b) for a, b in pairs(catalogue) if options(a) != options(b)] == []


def test_french_has_its_spaces_and_quotes():
    catalogue = polib.pofile(str(ROOT / "deckcheck/locales/fr.po"))
    texts = (re.sub(r"`[^`]*`|Cardfight!!", "", text) for _, text in pairs(catalogue))

    assert [t for t in texts if re.search(f'[^{NBSP}][:;?!»]|«[^{NBSP}]|"|\u202f', t)] == []


def test_only_marked_texts_are_translated(uses):
    """An f-string, or a constant that lacks `translatable`, would stay English unnoticed."""
    marked = set()
    for file in {use.file for use in uses if use.function == "translatable"}:
        body = ast.parse((ROOT / file).read_text("utf-8")).body if file.endswith(".py") else []
        for node in body:
            if constant := re.match(r"(\w+)\b.*?\btranslatable(?:_words)?\(", ast.unparse(node)):
                marked.add(constant[1])

    strays = [
        use
        for use in uses
        if not all(use.texts)
        and not (use.function == "tr" and re.match(r"\w*", use.source)[0] in marked)
        and not re.fullmatch(r"[\w.]*\bzone_title\([\w.]*zone\)", use.source)
        and use.source not in PASSED_ON.get(use.file.removeprefix("deckcheck/"), ())
    ]

    assert strays == []


def test_the_script_keeps_translations_adds_messages_and_drops_unused_ones(tmp_path):
    path = tmp_path / "it.po"
    path.write_text(
        'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
        'msgid "Team"\nmsgstr "Squadra"\n\nmsgid "Gone"\nmsgstr "Via"\n'
    )

    new = script["updated"](path, {("Team",): ["a.py"], ("{n} card", "{n} cards"): ["b.py"]})

    assert [(entry.msgid, entry.msgstr_plural or entry.msgstr) for entry in new] == [
        ("Team", "Squadra"),
        ("{n} card", {0: "", 1: ""}),
    ]


def test_french_has_its_own_plurals():
    with speaking("fr"):
        said = [trn("{n} deck", "{n} decks", n) for n in range(3)]

    assert said == ["0 deck", "1 deck", "2 decks"]
    assert (trn("{n} deck", "{n} decks", 0), tr("Team")) == ("0 decks", "Team")


def test_each_stored_cause_is_still_worded_so():
    sources = "".join(
        path.read_text("utf-8") for path in ROOT.glob("deckcheck/**/*.py") if path.stem != "causes"
    )
    # These are put together from parts.
    parts = r"\{\w+\}|^(?:the wiki|Deck Log)(?= could| did)|1 day| days|(?<=; )"
    used_by_name = {
        cause for name, cause in vars(causes).items() if name in sources and cause in CAUSES
    }
    worded_elsewhere = set(CAUSES) - used_by_name

    assert [c for c in worded_elsewhere if not all(p in sources for p in re.split(parts, c))] == []


def test_a_stored_cause_is_translated_when_it_is_shown():
    stale = "it was fetched 3 days ago, and the wiki answered with HTTP 503"

    with speaking("fr"):
        assert translated_cause(stale) == (
            "elle a été récupérée il y a 3 jours, et le wiki a répondu HTTP 503"
        )
        assert translated_cause("my own {words}") == "my own {words}"
    assert translated_cause(stale) == stale


def test_a_finding_in_french(judge):
    deck = judge(example("illegal/extreme-fight.txt"), "--lang", "fr")

    first = deck["findings"][0]
    assert (first["rule"], first["message"], first["fix"]) == (
        "heal-limit",
        f"5 déclencheurs soin{NBSP}; 4 au maximum",
        "retirez-en 1",
    )


@pytest.mark.parametrize("stage", ["mise en place", "en cours", "fin"])
def test_the_headers_that_french_fixes_suggest_are_read(stage, judge):
    text = example("saint-seiya/setup.txt").replace("Stage: setup", f"Étape: {stage}")

    deck = judge(text, "--lang", "fr")

    assert (deck["stage"], deck["findings"]) == (stage, [])


@pytest.mark.parametrize(
    "arguments",
    [
        ("check", EXAMPLES),
        ("score", EXAMPLES / "saint-seiya/finished-game"),
        ("diff", EXAMPLES / "legal/g.txt", EXAMPLES / "illegal/g.txt"),
    ],
)
def test_french_changes_only_the_words_of_the_examples(arguments, run):
    english, french = (run(*arguments, "-o", "json", "--lang", code) for code in ("en", "fr"))

    assert french.stdout != english.stdout
    assert french.exit_code == english.exit_code
    assert without_words(json.loads(french.stdout)) == without_words(json.loads(english.stdout))


def test_the_figures_of_stats_are_the_same_in_french(run):
    stats = ("stats", EXAMPLES / "legal/g.txt", "--lang")
    english, french = (json.loads(run(*stats, code, "-o", "json").stdout) for code in ("en", "fr"))

    assert french == english
    assert "Deck principal 50, Deck G 8" in run(*stats, "fr").stdout
    assert f"grade 1 au tour 1     97,0{NBSP}%" in run(*stats, "fr").stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello you", "le fichier ne contient pas de deck : aucune ligne n'est une carte"),
    ],
)
def test_why_a_list_is_unreadable_in_french(text, cause, judge):
    (finding,) = judge(text, "--lang", "fr")["findings"]

    assert finding["message"].replace(NBSP, " ") == cause


def test_french_changes_only_the_words_of_the_cases(real_cards, judge, folder):
    for line in shared_file("decks/cases.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        folder(case.get("files") or {})

        english, french = (judge(case["text"], *case["args"], "--lang", c) for c in ("en", "fr"))

        assert without_words(french) == without_words(english), case["id"]
        for one, other in zip(english["findings"], french["findings"], strict=True):
            assert one["message"] != other["message"]


@pytest.mark.parametrize("output", ["text", "html", "csv"])
def test_workers_and_the_config_give_the_same_french(output, run, folder):
    files = ("illegal/g.txt", "illegal/premium.txt", "saint-seiya/setup.txt", "event.csv")
    folder({f"decks/{name}": example(name) for name in files})
    check = ("check", "decks", "-o", output)
    english, french = run(*check).stdout, run(*check, "--lang", "fr", "--jobs", "1").stdout

    assert "déclencheurs soin" in french
    assert run(*check, "--lang", "fr", "--jobs", "2").stdout == french
    folder({".deckcheck.yaml": "version: 1\nlang: fr\n"})
    assert run(*check).stdout == french
    assert run(*check, "--jobs", "2").stdout == french
    assert run(*check, "--lang", "en").stdout == english


def test_a_french_locale_gives_english_and_loads_no_catalogue(monkeypatch):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, "fr_FR.UTF-8")
    program = (
        "import sys\n"
        "opened = []\n"
        "sys.addaudithook(lambda event, what: event == 'open' and opened.append(str(what[0])))\n"
        "from deckcheck.cli import cli\n"
        "try:\n"
        "    cli()\n"
        "finally:\n"
        "    print('polib' in sys.modules, any(name.endswith('.po') for name in opened))\n"
    )

    def lines(*options):
        command = [sys.executable, "-c", program, "check", "examples/illegal/g.txt", *options]
        output = subprocess.run(command, cwd=ROOT, capture_output=True, check=False).stdout
        return output.decode(errors="replace").splitlines()

    english = lines()

    assert "ILLEGAL in G" in english[0]
    assert english[-1] == "False False"
    assert lines("--lang", "fr")[-1] == "True True"
