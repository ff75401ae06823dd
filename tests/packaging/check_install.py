"""What is committed, installed as a user would, far from the checkout. Run by `make check-install`."""

import asyncio
import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.support.page_files import as_on_disk
from tests.support.processes import ROOT, http_get


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_wheel(folder):
    """By way of the source archive, which shows that it is whole too."""
    run("git", "clone", "--quiet", ROOT, folder / "clone")
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", folder / "clone")
    (wheel,) = (folder / "dist").glob("*.whl")
    return wheel


@pytest.mark.timeout(900)
@pytest.mark.parametrize(("source", "backend"), [("wheel", "native"), ("git", "native"), ("git", "python")])
async def test_an_installed_prism_serves_the_page_and_a_game(tmp_path, guest, source, backend):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PRISM_", "PYTHON"))}
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    requirement = build_wheel(tmp_path) if source == "wheel" else f"git+{ROOT.as_uri()}"
    compiler = {"CC": str(tmp_path / "no-such-compiler")} if backend == "python" else {}
    pins = "--constraint", ROOT / "requirements-dev.txt"
    run(programs / "pip", "install", "--quiet", *pins, requirement, env=env | compiler)
    report = "import prism_solver; print(prism_solver.BACKEND)"
    assert run(programs / "python", "-c", report, cwd=tmp_path, env=env).strip() == backend
    assert "Usage" in run(programs / "prism", "--help", cwd=tmp_path, env=env)

    pipe = subprocess.PIPE
    server = await asyncio.create_subprocess_exec(
        programs / "prism", "serve", "--port", "0", cwd=tmp_path, env=env, stdout=pipe, stderr=pipe
    )
    try:
        address = re.search(r"http://(\S+)", (await server.stdout.readline()).decode())[1]
        static = ROOT / "clients" / "web" / "prism_web" / "static"
        for name in run("git", "ls-tree", "-r", "--name-only", "HEAD", cwd=static).split():
            committed = subprocess.check_output(["git", "show", f"HEAD:./{name}"], cwd=static)
            assert as_on_disk(http_get(f"http://{address}/{name}")) == committed
        assert b"Prism Sort" in http_get(f"http://{address}/")
        player = await guest(SimpleNamespace(ws_url=f"ws://{address}/ws"))
        game = await player.ask("play")
        assert (await player.finish(game))["moves"] == game["par"]
    finally:
        server.terminate()
        _, errors = await server.communicate()
    assert (b"slow path" in errors) == (backend == "python"), errors
