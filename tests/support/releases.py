"""The source of released commits, from this repository's history."""

import io
import os
import subprocess
import sys
import tarfile

from tests.support.processes import ROOT
from tests.support.programs import missing, require_program

# Each commit that has been released. What it stored, and programs written against it, must keep working.
RELEASES = ["f27fdb9"]


def extract(commit, folder):
    command = [require_program("git", package="git"), "archive", commit]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        missing(f"commit {commit} is not in this checkout; run: git fetch --unshallow")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")


def environment_for(folder, *, solver):
    """Variables with which Python imports the release in `folder`, and this environment's dependencies."""
    env = {"PYTHONPATH": os.pathsep.join(str(folder / part) for part in ("server", "solver", "clients/cli"))}
    if solver == "python":
        env["PRISM_SOLVER"] = solver
    probe = "import prism_cli as c, prism_protocol as p, prism_solver as s; print(s.BACKEND, c.__file__, p.__file__)"
    backend, *imported = subprocess.check_output([sys.executable, "-c", probe], env=os.environ | env, text=True).split()
    assert backend == solver
    assert all(path.startswith(str(folder)) for path in imported)
    return env


def build_c_core(folder):
    """As `make` does for this checkout, but registered in a spare folder and not in this environment."""
    options = "--quiet", "--disable-pip-version-check", "--no-deps", "--target", folder / "installed"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *options, "--editable", folder], check=True, capture_output=True
    )
    assert list(folder.glob("solver/prism_solver/_core*")), "the release's C core was not built"
