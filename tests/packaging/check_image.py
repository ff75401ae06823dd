"""deploy/Dockerfile, built and run by a container engine. Run by `make check-image`."""

import json
import os
import secrets
import shlex
import shutil
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import psutil
import pytest

from tests.packaging.check_install import run
from tests.support.processes import ROOT, free_port, http_get, wait_until

pytestmark = pytest.mark.timeout(1800)


class Docker:
    """Or Podman, which takes the same commands. Containers are confined as in docker-compose.yml."""

    def __init__(self, program, name):
        self.program, self.name = program, name

    def build(self):
        # Podman's and Buildah's own format has no health check.
        options = [] if self.program == "docker" else ["--format", "docker"]
        options += shlex.split(os.environ.get("BUILD_ARGS", ""))
        run(self.program, "build", *options, "--file", "deploy/Dockerfile", "--tag", self.name, ".", cwd=ROOT)

    def health_check(self):
        (container,) = json.loads(run(self.program, "inspect", f"{self.name}-node"))
        return container["Config"]["Healthcheck"]["Test"][1:]

    def serve(self, port):
        options = "--read-only", "--tmpfs", "/tmp", "--cap-drop", "ALL", "--volume", f"{self.name}:/data"
        options += "--publish", f"127.0.0.1:{port}:8765", "--name", f"{self.name}-node"
        return [self.program, "run", "--rm", *options, self.name]

    def inside(self, *command):
        return run(self.program, "exec", f"{self.name}-node", *command)

    def stop(self, process):
        process.terminate()

    def remove(self):
        for words in (("rm", "--force", f"{self.name}-node"), ("volume", "rm", self.name), ("rmi", self.name)):
            subprocess.run([self.program, *words], capture_output=True)


class Buildah(Docker):
    """It has no ports to publish, so the node listens on this machine's loopback."""

    def __init__(self, name, folder):
        super().__init__("buildah", name)
        self._data = folder / "data"

    def build(self):
        super().build()
        self._config = json.loads(run("buildah", "inspect", "--type", "image", self.name))["Docker"]["config"]
        run("buildah", "from", "--pull-never", "--name", f"{self.name}-node", self.name)
        # As an engine fills a new volume: with the image's folder, and its owner.
        copy = f'cp -a "$(buildah mount {self.name}-node)/data" "$0"'
        run(*(["buildah", "unshare"] if os.geteuid() else []), "sh", "-c", copy, self._data)

    def health_check(self):
        return self._config["Healthcheck"]["Test"][1:]

    def serve(self, port):
        options = "--env", "PRISM_HOST=127.0.0.1", "--env", f"PRISM_PORT={port}", "--volume", f"{self._data}:/data"
        self._run = "buildah", "run", "--network", "host", *options, f"{self.name}-node", "--"
        return [*self._run, *self._config["Entrypoint"], *self._config["Cmd"]]

    def inside(self, *command):
        return run(*self._run, *command)

    def stop(self, process):
        """Buildah would answer a signal by killing the node."""
        for child in psutil.Process(process.pid).children(recursive=True):
            if child.name() == "prism":
                child.terminate()

    def remove(self):
        for words in (("rm", f"{self.name}-node"), ("rmi", self.name)):
            subprocess.run(["buildah", *words], capture_output=True)


@pytest.fixture
def image(tmp_path):
    candidates = [os.environ["ENGINE"]] if os.environ.get("ENGINE") else ["docker", "podman", "buildah"]
    # Docker's client may be there without its engine.
    working = (each for each in candidates if shutil.which(each) and not subprocess.run([each, "info"]).returncode)
    if (program := next(working, None)) is None:
        pytest.fail(f"No container engine works. Tried: {', '.join(candidates)}.", pytrace=False)
    name = f"prism-check-{secrets.token_hex(4)}"
    image = Buildah(name, tmp_path) if program == "buildah" else Docker(program, name)
    try:
        image.build()
        yield image
    finally:
        image.remove()


@contextmanager
def serving(image):
    port = free_port()
    node = SimpleNamespace(url=f"http://127.0.0.1:{port}", ws_url=f"ws://127.0.0.1:{port}/ws")

    def is_ready():
        assert process.poll() is None, "the container ended"
        try:
            return http_get(f"{node.url}/readyz")
        except OSError:
            return False

    with subprocess.Popen(image.serve(port), stdin=subprocess.DEVNULL) as process:
        try:
            wait_until(is_ready, "the container is ready", seconds=120)
            yield node
        finally:
            if process.poll() is None:
                image.stop(process)
    assert process.returncode == 0


async def test_the_image_serves_a_game_and_keeps_it_on_its_volume(image, guest):
    with serving(image) as node:
        assert b"Prism Sort" in http_get(f"{node.url}/")
        ada = await guest(node, name="Ada")
        game = await ada.ask("play")
        assert (await ada.finish(game))["moves"] == game["par"]
        image.inside(*image.health_check())
        report = "import os, asyncpg, prism_solver; print(os.getuid(), prism_solver.BACKEND)"
        assert image.inside("python", "-c", report).split() == ["10001", "native"]
        assert "Backed up" in image.inside("prism", "admin", "backup", "/data/backups", "--keep", "7")
    with serving(image) as node:
        back = await guest(node, token=ada.token)
        assert (await back.ask("resume", game=game["game"]))["status"] == "won"
