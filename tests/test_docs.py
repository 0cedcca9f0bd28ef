"""Runs the examples in README.md and docs/.

Each page runs from top to bottom, offline and with an empty cache, in a folder of its own that
holds copies of examples/, formats/ and banlists/. What a block means depends on its fence:

    title="NAME"   the block is written to that file, and not run
    console        each `$ ` line is run, by bash unless it is a plain deckcheck command. Output
                   that is shown must match, with `...` for any text. A command that shows none
                   must end with 0, 1 or 3
    python         a whole program, which must succeed
    pycon          a doctest
    sh             not run, as it needs the network; its deckcheck commands must still parse
"""

import re
import shlex
import shutil

import click
import pytest

from deckcheck.cli import cli
from tests.support.command import invoke
from tests.support.docs import PAGES, blocks_of
from tests.support.places import ROOT
from tests.support.programs import run_program

SETTINGS = cli.context_settings
END_OF_COMMAND = "\x1e"
# Prints the exit code between two marks, and leaves it for an `echo $?` that follows.
REPORT_EXIT_CODE = r'code=$?; printf "\036%s\036" $code; (exit $code)'
PLAIN_COMMAND = re.compile(r"deckcheck [^|<>&;$*?~`{\\\n]*|echo \$\?")


@pytest.fixture(autouse=True)
def in_the_page_s_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_page(page, folder):
    for name in ("examples", "formats", "banlists"):
        shutil.copytree(ROOT / name, folder / name)
    for block in blocks_of(page):
        place = f"{page.name}:{block.line}"
        if block.title:
            (folder / block.title).parent.mkdir(parents=True, exist_ok=True)
            (folder / block.title).write_text(block.text, encoding="utf-8")
        elif block.language in RUNNERS:
            RUNNERS[block.language](block.text, folder, place)


def run_console(text, folder, place):
    before, *parts = re.split(r"(?m)^\$ ((?:.*[\\|]\n)*.*)\n", text)
    assert parts and not before, f"{place}: a console block starts with `$ `"
    commands, shown = parts[::2], parts[1::2]
    is_plain = all(map(PLAIN_COMMAND.fullmatch, commands))
    results = in_process(commands) if is_plain else in_bash(commands, place)
    for command, expected, (printed, code) in zip(commands, shown, results, strict=True):
        happened = f"{place}: $ {command}\nended with {code} and printed\n{printed}"
        assert "Traceback (most recent call last)" not in printed, happened
        if expected.replace("...", "").strip():
            assert matches(expected, printed), f"{happened}\nbut the page shows\n{expected}"
        else:
            assert code in ("0", "1", "3"), happened


def in_process(commands):
    code = None
    for command in commands:
        if command == "echo $?":
            yield f"{code}\n", "0"
        else:
            result = invoke(*shlex.split(command, comments=True)[1:])
            code = str(result.exit_code)
            yield result.output, code


def in_bash(commands, place):
    script = "".join(f"{command}\n{REPORT_EXIT_CODE}\n" for command in commands)
    *results, rest = run_program("bash", "-c", script).stdout.split(END_OF_COMMAND)
    assert len(results) == 2 * len(commands), f"{place}: the shell stopped early\n{rest}"
    return zip(results[::2], results[1::2], strict=True)


def matches(expected, printed):
    def trimmed(text):
        return "\n".join(line.rstrip() for line in text.strip("\n").splitlines())

    pieces = re.split(r"\s*\.\.\.\s*", trimmed(expected))
    return re.fullmatch(".*".join(map(re.escape, pieces)), trimmed(printed), re.DOTALL)


def run_python(text, folder, place):
    result = run_program("python", "-c", text, cwd=folder)
    assert result.returncode == 0, f"{place}\n{result.stdout}"


def run_doctest(text, folder, place):
    example = folder / ".doctest"
    example.write_text(text, encoding="utf-8")
    result = run_program("python", "-m", "doctest", "-o", "ELLIPSIS", example, cwd=folder)
    assert result.returncode == 0, f"{place}\n{result.stdout}"


def parse_commands(text, folder, place):
    for line in re.findall(r"(?m)^(?:\w+=\S+ )*deckcheck ([^|<>&;\n]*)", text.replace("\\\n", "")):
        command, words = cli, shlex.split(line, comments=True)
        try:
            while isinstance(command, click.Group) and words and words[0][0] != "-":
                _, command, words = command.resolve_command(
                    click.Context(command, **SETTINGS), words
                )
            command.make_context("deckcheck", words, **SETTINGS)
        except click.exceptions.Exit:
            pass  # --help or --version
        except click.UsageError as error:
            raise AssertionError(f"{place}: deckcheck {line}: {error.format_message()}") from None


RUNNERS = {"console": run_console, "python": run_python, "pycon": run_doctest, "sh": parse_commands}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_work(page, tmp_path):
    run_page(page, tmp_path)


def anchors_of(page):
    """The anchors that GitHub gives a page's headings."""
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / (path or page.name)
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A player's `fix`\n[a](#a-players-fix) [b](page.md#fix) [c](absent.md)\n")
    assert list(broken_links(page)) == ["page.md#fix", "absent.md"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("console", "$ deckcheck check examples/illegal/g.txt\n...: LEGAL in G ..."),
        ("console", "$ deckcheck check examples/illegal/g.txt\n$ echo $?\n0"),
        ("console", "$ deckcheck check missing.txt\n..."),
        ("console", "deckcheck formats"),
        ("python", "import deckcheck.missing"),
        ("pycon", ">>> 1 + 1\n3"),
        ("sh", "deckcheck cards import --missing cards.jsonl"),
    ],
)
def test_a_wrong_example_fails(language, text, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"```{language}\n{text}\n```\n", encoding="utf-8")
    with pytest.raises(AssertionError, match=r"page\.md:1"):
        run_page(page, tmp_path)
