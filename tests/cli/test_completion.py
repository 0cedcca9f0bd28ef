"""Completion in real shells, switched on by the lines that the docs give."""

import re

import pytest

from deckcheck.cli import COMMANDS
from tests.support.places import ROOT
from tests.support.programs import run_program

# Each prints what Tab would offer after $TYPED. zsh's own widgets only run in its line editor.
PRESS_TAB = {
    "bash": """{setup}
        read -ra COMP_WORDS <<< "$TYPED"
        [[ $TYPED == *' ' ]] && COMP_WORDS+=('')
        COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        read -ra registered <<< "$(complete -p deckcheck)"
        "${{registered[-2]}}" deckcheck
        printf '%s\\n' "${{COMPREPLY[@]}}"
    """,
    "zsh": """autoload compinit && compinit -D -u
        {setup}
        compadd() {{ print -l -- ${{(P)@[-1]}} }}
        _describe() {{ print -l -- ${{${{(P)3}}%%:*}} }}
        words=("${{(@s: :)TYPED}}")
        CURRENT=$#words
        $_comps[deckcheck]
    """,
    "fish": """{setup}
        complete --do-complete "$TYPED" | string replace -r '\\t.*' ''
    """,
}


def offered(shell, typed, home):
    page = (ROOT / "docs/automation.md").read_text(encoding="utf-8")
    setup = re.search(rf"(?m)^\| {shell}\b.*\| `(.+)` \|$", page)[1].replace(r"\|", "|")
    script = PRESS_TAB[shell].format(setup=setup)
    env = {"TYPED": f"deckcheck {typed}", "HOME": str(home)}
    return sorted(run_program(shell, "-c", script, env=env).stdout.split())


@pytest.mark.parametrize("shell", PRESS_TAB)
@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", sorted(COMMANDS)),
        ("check --tru", ["--trust-list"]),
        ("check -o j", ["json", "jsonl", "junit"]),
        ("check -f pre", ["premium"]),
        ("check --ignore heal", ["heal-limit"]),
        ("rules sentinel", ["sentinel-limit"]),
        ("banlist v-", ["v-premium"]),
    ],
)
def test_a_shell_completes(shell, typed, expected, tmp_path):
    assert offered(shell, typed, tmp_path) == expected


def test_a_format_can_be_a_file(tmp_path):
    (tmp_path / "league.yaml").touch()
    assert offered("fish", f"check -f {tmp_path}/lea", tmp_path) == [f"{tmp_path}/league.yaml"]
