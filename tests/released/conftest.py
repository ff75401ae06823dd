import io
import os
import subprocess
import sys
import tarfile

import pytest

from tests.support.processes import ROOT
from tests.support.programs import missing, require_program

# Each commit that has been released. What it stored, and programs written against it, must keep working.
RELEASES = ["f27fdb9"]


class Release:
    """A released commit's source, run on this environment's dependencies and with the solver in Python."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {"PYTHONPATH": os.pathsep.join(str(folder / part) for part in ("server", "solver", "clients/cli"))}
        self.env["PRISM_SOLVER"] = "python"
        where = [sys.executable, "-c", "import prism_cli, prism_protocol as p; print(prism_cli.__file__, p.__file__)"]
        imported = subprocess.check_output(where, env=os.environ | self.env, text=True).split()
        assert all(path.startswith(str(folder)) for path in imported)


@pytest.fixture(scope="session", params=RELEASES)
def release(request, tmp_path_factory):
    command = [require_program("git", package="git"), "archive", request.param]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        missing(f"commit {request.param} is not in this checkout; run: git fetch --unshallow")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder := tmp_path_factory.mktemp("release"), filter="data")
    return Release(folder)
