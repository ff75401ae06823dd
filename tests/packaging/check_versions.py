"""A short run of the tests at both ends of what pyproject.toml allows. Run by `make release-check`."""

import os
import re
import shutil
import sys
import tomllib

import pytest

from tests.packaging.check_install import run
from tests.support.processes import ROOT
from tests.support.programs import require_program

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
REQUIRED = [*PROJECT["project"]["dependencies"], *PROJECT["project"]["optional-dependencies"]["postgres"]]
TOOLS = "pytest", "pytest-asyncio", "pytest-timeout", "hypothesis", "pillow", "zxing-cpp"
# Between them, these use every dependency, and have each fault that an older release is known to have.
TESTS = (
    "tests/cli/solving/test_command.py",
    "tests/cli/test_manners.py::test_help_has_examples",
    "tests/cli/test_profiles.py",
    "tests/cli/events/test_reading.py",
    "tests/cli/test_screens_quitting.py",
    "tests/server/events/test_schedules.py::test_the_calendar_file_has_the_start_in_its_zone_and_the_name_as_text",
    "tests/server/games/test_figures.py::test_each_finish_and_race_counts_once_among_all_nodes",
    "tests/server/platform/test_managed_postgres.py::test_a_node_plays_on_a_provider_s_url",
    "tests/server/platform/test_managed_redis.py::test_the_documented_rights_are_enough",
    "tests/server/platform/test_pool.py::test_a_worker_behind_a_launcher_stays_and_ends_with_the_pool",
    "tests/server/players/test_names.py",
    "tests/server/players/test_passkeys.py",
    "tests/server/qr",
    "tests/server/races/test_rating.py",
    "tests/solver/test_backend.py",
)

pytestmark = pytest.mark.timeout(900)


def lowest_of(requirement):
    return "==".join(re.fullmatch(r"([\w-]+)(?:\[\w+\])?>=([\d.]+)(?:,<.*)?", requirement).groups())


def install_and_test(folder, python, pins):
    """In a copy, so that this checkout keeps its own build of the C core."""
    source, programs = folder / "source", folder / "venv" / "bin"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    run(python, "-m", "venv", programs.parent)
    (constraints := folder / "pins.txt").write_text("\n".join(pins))
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PRISM_", "PYTHON", "PYTEST"))}
    install = [programs / "pip", "install", "--quiet", "--no-compile"]
    run(*install, "--constraint", constraints, "--editable", f"{source}[postgres]", *TOOLS, env=env)
    assert run(programs / "python", "-c", "import prism_solver as p; print(p.BACKEND)", env=env).strip() == "native"
    run(programs / "pytest", "--quiet", *TESTS, cwd=source, env=env)


def test_the_lowest_declared_versions_work(tmp_path):
    install_and_test(tmp_path, sys.executable, map(lowest_of, REQUIRED))


def test_the_newest_python_works_with_the_versions_of_make_run(tmp_path):
    micromamba = require_program("micromamba", package="micromamba", debian=False)
    run(micromamba, "create", "--quiet", "--yes", "--prefix", tmp_path / "python", "--channel", "conda-forge", "python")
    install_and_test(tmp_path, tmp_path / "python/bin/python", (ROOT / "requirements-dev.txt").read_text().splitlines())
