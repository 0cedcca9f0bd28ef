"""Run mutmut on the rules and on the choice of ban list, and print each mutant that survives.

    pip install mutmut && python benchmarks/mutation.py > survivors.diff

It works on a copy of the project, and takes about an hour on two cores. Needs a POSIX system.
"""

import ast
import difflib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VANGUARD = "deckcheck/games/vanguard"
MUTATED = [
    "deckcheck/wiki/in_force.py",
    "deckcheck/sources/banlists.py",
    "deckcheck/rules/engine.py",
    "deckcheck/rules/doubt.py",
    "deckcheck/rules/problem.py",
    "deckcheck/rules/common/*",
    "deckcheck/games/saint_seiya/rules/*",
    f"{VANGUARD}/rules/*",
    *(f"{VANGUARD}/{name}.py" for name in ("bans", "facts", "identity", "pool")),
]
TESTS = [
    "tests/games",
    "tests/rules",
    "tests/check/test_own_lists.py",
    "tests/check/test_teams.py",
    "tests/resolve/test_doubts.py",
    "tests/wiki/test_in_force.py",
]
NOT_KILLED = ("survived", "no tests", "suspicious")  # the last: pytest could not run its tests
SETTINGS = f"""
[tool.mutmut]
source_paths = ["deckcheck"]
only_mutate = {MUTATED}
also_copy = ["formats", "banlists", "examples", "benchmarks"]
disable_mutation_types = ["string"]
do_not_mutate_patterns = ["^ *(message|fix) = "]
pytest_add_cli_args_test_selection = {TESTS}
pytest_add_cli_args = [
    "-p", "benchmarks.mutation",
    "--deselect", "tests/games/vanguard/test_odds.py",
    "-k", "not ledger and not titles_prose and not set_aside_never and not hidden_fault",
]
"""


def pytest_collection_modifyitems(items):
    """Every test runs every rule. A rule's mutant meets only the files that name the rule."""
    module = sys.modules.get(os.environ.get("MUTANT_UNDER_TEST", "").rpartition(".")[0])
    if hasattr(module, "check"):
        rule = module.__name__.rpartition(".")[2].replace("_", "-")
        paths = {item.path for item in items}
        naming = {path for path in paths if rule in path.read_text(encoding="utf-8")}
        items[:] = [item for item in items if item.path in (naming or paths)]


def undecorate(path):
    """mutmut skips decorated functions, so apply each decorator in a statement of its own."""
    module = ast.parse(path.read_text(encoding="utf-8"))
    body = []
    for node in module.body:
        body.append(node)
        while isinstance(node, ast.FunctionDef) and node.decorator_list:
            decorator = ast.unparse(node.decorator_list.pop())
            body += ast.parse(f"{node.name} = {decorator}({node.name})").body
    path.write_text(ast.unparse(ast.Module(body, [])), encoding="utf-8")


def main():
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(ROOT, Path(folder, "copy"), ignore=shutil.ignore_patterns(".*"))
        (copy / "shared").symlink_to(ROOT.parent / "shared")  # mutmut runs in copy/mutants
        with (copy / "pyproject.toml").open("a", encoding="utf-8") as file:
            file.write(SETTINGS)
        for pattern in MUTATED:
            for path in copy.glob(pattern.replace("*", "*.py")):
                undecorate(path)

        def mutmut(*arguments):
            command = [sys.executable, "-m", "mutmut", *arguments]
            return subprocess.run(command, cwd=copy, stdout=subprocess.PIPE, text=True).stdout

        log = mutmut("run")
        results = [line.strip().split(": ") for line in mutmut("results", "--all=1").splitlines()]
        survivors = [name for name, fate in results if fate in NOT_KILLED]
        if not results or any(fate == "not checked" for _, fate in results):
            sys.exit(log[-3000:])
        for name in survivors:
            print(f"# {name}", *changed_lines(copy / "mutants", name), sep="\n")
        print(f"{len(survivors)} of {len(results)} mutants survived")


def changed_lines(folder, mutant):
    """As `mutmut show` gives them, but without starting it hundreds of times."""
    module, name = mutant.rsplit(".", 1)
    functions = functions_in(folder / f"{module.replace('.', '/')}.py")
    original = f"{name.rpartition('_')[0]}_orig"
    before, after = (ast.unparse(functions[key].body).splitlines() for key in (original, name))
    return [line for line in difflib.ndiff(before, after) if line[0] in "+-"]


@cache
def functions_in(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    return {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}


if __name__ == "__main__":
    main()
