import re
import runpy
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tests.conftest import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LOCK = (ROOT / "installers" / "lock.txt").read_text("utf-8")


def test_the_lock_pins_every_dependency_at_a_version_that_the_project_accepts():
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", LOCK, re.MULTILINE))
    listed = [PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()]
    stale = [
        str(wanted)
        for each in listed
        for wanted in map(Requirement, each)
        if (name := canonicalize_name(wanted.name)) != "multisense"
        and not (name in pins and pins[name] in wanted.specifier)
    ]
    assert not stale, "Run: python3 installers/lock.py"


def test_the_lock_names_no_address_and_no_folder():
    assert all(re.match(r"#|[\w.-]+==[\w.]+( ;|$)", line) for line in LOCK.splitlines())


@pytest.mark.parametrize("minor", range(8, 17))
def test_the_scripts_refuse_the_pythons_that_the_project_does(minor):
    require = runpy.run_path(str(ROOT / "installers" / "environment.py"))["require_python"]
    if f"3.{minor}" in SpecifierSet(PROJECT["requires-python"]):
        assert require((3, minor)) is None
    else:
        with pytest.raises(SystemExit, match=rf"3\.11 to 3\.14.*3\.{minor}"):
            require((3, minor))
