"""A disk that can run out of room."""

import errno
import resource
import shutil
import subprocess
from contextlib import contextmanager

_MIB = 1024 * 1024


class SmallDisk:
    """A real file system in memory, where one may be mounted. Elsewhere, the nodes' limit on file size stands in."""

    def __init__(self, folder):
        self.folder = folder

    def __enter__(self):
        self.folder.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=128m", "tmpfs", self.folder]
        self._mounted = bool(shutil.which("mount")) and subprocess.run(mount, capture_output=True).returncode == 0
        return self

    def __exit__(self, *_):
        if self._mounted:
            subprocess.run(["umount", "--lazy", self.folder], check=True)

    def full(self, nodes):
        return self._filled() if self._mounted else _file_size_limited(nodes)

    @contextmanager
    def _filled(self):
        ballast = self.folder / "ballast"
        try:
            with ballast.open("wb", buffering=0) as file:
                while True:
                    file.write(bytes(_MIB))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
        try:
            yield
        finally:
            ballast.unlink()


@contextmanager
def _file_size_limited(nodes):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    for node in nodes:
        # Room for a few lines of the node's log, and for next to nothing of SQLite's.
        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, (32 * 1024, before[1]))
    try:
        yield
    finally:
        for node in nodes:
            resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, before)
