"""A real redis-server on a free loopback port."""

import signal
import subprocess

from tests.support.processes import free_port, is_listening, wait_until
from tests.support.programs import require_program


class RedisProcess:
    def __init__(self, folder, *options, tls=False):
        self.port = free_port()
        self.url = f"{'rediss' if tls else 'redis'}://127.0.0.1:{self.port}"
        self.process = None
        self._command = [require_program("redis-server", package="redis-server"), "--bind", "127.0.0.1"]
        self._command += ["--port", "0", "--tls-port", str(self.port)] if tls else ["--port", str(self.port)]
        self._command += ["--save", "", "--dir", str(folder), *options]

    def start(self):
        """Start, or start again, with no data."""
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        wait_until(self._listens, "Redis listens")
        return self

    def _listens(self):
        assert self.process.poll() is None, "redis-server ended"
        return is_listening(self.port)

    def freeze(self):
        """Keep every connection open, and answer nothing."""
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def kill(self):
        self.process.kill()
        self.process.wait()
