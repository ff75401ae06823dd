"""The source of released commits, from this repository's history."""

import io
import os
import subprocess
import sys
import zipfile

from tests.support.processes import ROOT
from tests.support.programs import missing, require_program

# The releases that began or changed a profile, or what a browser stores. What they stored must open.
RELEASES = ["f27fdb9", "397acde"]
PARTS = "server", "solver", "clients/cli", "clients/web"


class Release:
    """A released commit's source, run on this environment's dependencies and with the solver in Python."""

    def __init__(self, commit, folder):
        extract(commit, folder)
        self.folder = folder
        self.env = environment_for(folder)


def extract(commit, folder):
    command = [require_program("git", package="git"), "archive", "--format=zip", "-0", commit]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        missing(f"commit {commit} is not in this checkout; run: git fetch --unshallow")
    with zipfile.ZipFile(io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)


def environment_for(folder):
    """Variables with which Python imports the release in `folder`, and this environment's dependencies."""
    env = {"PYTHONPATH": os.pathsep.join(str(folder / part) for part in PARTS), "PRISM_SOLVER": "python"}
    probe = "import prism_cli as c, prism_protocol as p, prism_solver as s; print(s.BACKEND, c.__file__, p.__file__)"
    backend, *imported = subprocess.check_output([sys.executable, "-c", probe], env=os.environ | env, text=True).split()
    assert backend == "python"
    assert all(path.startswith(str(folder)) for path in imported)
    return env
