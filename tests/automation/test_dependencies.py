"""pyproject.toml names the libraries that the package imports: no fewer, and no more."""

import ast
import sys
from importlib.metadata import packages_distributions

import tomlkit
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.places import ROOT


def imports(node):
    """The top-level names that are imported at run time."""
    if isinstance(node, ast.Import):
        yield from (alias.name.partition(".")[0] for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and not node.level:
        yield node.module.partition(".")[0]
    is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if is_for_types else ast.iter_child_nodes(node):
        yield from imports(child)


def test_the_imported_libraries_are_the_declared_ones():
    modules = (ast.parse(path.read_bytes()) for path in (ROOT / "deckcheck").rglob("*.py"))
    names = {name for module in modules for name in imports(module)}
    homes = packages_distributions()
    imported = {
        canonicalize_name(homes.get(name, [name])[0])
        for name in names - sys.stdlib_module_names - {"deckcheck"}
    }
    project = tomlkit.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert imported == {canonicalize_name(Requirement(one).name) for one in project["dependencies"]}
