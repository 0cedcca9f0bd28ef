"""What it takes to really install deckcheck with no network."""

import os
import shutil
from email import message_from_string
from importlib.metadata import distribution
from zipfile import ZipFile

import pytest
import tomlkit
from packaging.requirements import Requirement
from packaging.tags import parse_tag, sys_tags
from packaging.utils import canonicalize_name

from tests.support.places import ROOT

NOT_NEEDED_TO_INSTALL = shutil.ignore_patterns(
    ".*", "__pycache__", "tests", "venv", "build", "dist"
)


def with_all_they_need(requirements):
    """The installed distributions that meet these requirements, and theirs in turn."""
    found, waiting = {}, list(requirements)
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and name not in found:
            found[name] = distribution(name)
            waiting += found[name].requires or ()
    return found


def pack_as_wheel(name, installed, folder):
    lines = message_from_string(installed.read_text("WHEEL")).get_all("Tag")
    tags = {tag for line in lines for tag in parse_tag(line)}
    tag = next(tag for tag in sys_tags() if tag in tags)
    with ZipFile(folder / f"{name.replace('-', '_')}-{installed.version}-{tag}.whl", "w") as wheel:
        for file in installed.files:
            if file.parts[0] != ".." and file.suffix != ".pyc":
                wheel.write(file.locate(), file.as_posix())


@pytest.fixture(scope="session")
def wheels(tmp_path_factory):
    """deckcheck's dependencies and build backend, packed up again from this environment."""
    folder = tmp_path_factory.mktemp("wheels")
    project = tomlkit.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needed = [*project["build-system"]["requires"], *project["project"]["dependencies"]]
    for name, installed in with_all_they_need(needed).items():
        pack_as_wheel(name, installed, folder)
    return folder


@pytest.fixture(scope="session")
def offline_pip(wheels, tmp_path_factory):
    """The environment in which pip and virtualenv take everything from this machine."""
    return {
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": wheels.as_uri(),
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "PIP_NO_CACHE_DIR": "1",
        "PIP_COMPILE": "0",
        "VIRTUALENV_NO_PERIODIC_UPDATE": "1",
        "VIRTUALENV_OVERRIDE_APP_DATA": str(tmp_path_factory.mktemp("virtualenv")),
    }


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project as it is on disk, committed or not."""
    folder = shutil.copytree(ROOT, tmp_path / "deckcheck source", ignore=NOT_NEEDED_TO_INSTALL)
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", folder)
    return folder
