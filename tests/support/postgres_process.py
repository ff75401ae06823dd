"""A real PostgreSQL server on a free loopback port."""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.processes import children_of, free_port, is_listening, wait_until
from tests.support.programs import missing, require_program

PASSWORD = "postgres-test-secret"


def _programs():
    """Debian keeps the server's programs off the PATH."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    for initdb in filter(None, found):
        return Path(initdb).resolve().parent
    return missing("PostgreSQL is not installed; on Debian: apt-get install postgresql")


def _unprivileged():
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _signal_all(pids, how):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, how)


class PostgresProcess:
    """A context manager. By default commits are not synced: tests kill processes, not the machine."""

    def __init__(self, *, settings=("fsync=off",), password=PASSWORD):
        self._bin = _programs()
        self._settings, self._password = [f"--{setting}" for setting in settings], password
        self._names = (f"prism_{number}" for number in itertools.count(1))
        self.port = free_port()
        self.process = None

    def __enter__(self):
        # Not pytest's folder, which only its owner may enter.
        self._folder = Path(tempfile.mkdtemp(prefix="prism-postgres-"))
        self._as = {"cwd": self._folder, **_unprivileged()}
        os.chown(self._folder, self._as.get("user", -1), -1)
        (self._folder / "password").write_text(self._password)
        (self._folder / "password").chmod(0o644)
        options = "--username=prism", "--pwfile=password", "--auth=password", "--encoding=UTF8", "--no-locale"
        try:
            subprocess.run(
                [self._bin / "initdb", "--no-sync", *options, "data"], check=True, stdout=subprocess.DEVNULL, **self._as
            )
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def serve_tls(self, key, certificate):
        """Start again, with TLS on offer."""
        for name, file in (("server.key", key), ("server.crt", certificate)):
            copy = shutil.copyfile(file, self._folder / "data" / name)
            os.chown(copy, self._as.get("user", -1), -1)
            copy.chmod(0o600)
        self._settings.append("--ssl=on")
        self.stop()
        return self.start()

    def start(self):
        command = [self._bin / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self._folder / "log").open("a") as log:
            self.process = subprocess.Popen([*command, *self._settings], stderr=log, **self._as)
        wait_until(self._is_ready, "PostgreSQL takes connections", seconds=60)
        return self

    def _is_ready(self):
        assert self.process.poll() is None, (self._folder / "log").read_text()
        return subprocess.run([self._bin / "pg_isready", "-q", "-d", self.url_of("postgres")]).returncode == 0

    def stop(self):
        """Shut down cleanly, ending every session."""
        self._end(signal.SIGINT)

    def crash(self):
        """End at once, so that the next start has to recover from the log."""
        self._end(signal.SIGQUIT)

    @contextmanager
    def frozen(self):
        """Keep every connection open and answer nothing, as a server does when the network to it is cut."""
        self.process.send_signal(signal.SIGSTOP)
        pids = children_of(self.process)
        _signal_all(pids, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal_all([*pids, self.process.pid], signal.SIGCONT)

    @contextmanager
    def pooler(self, url, *settings):
        """A real PgBouncer in front of this server. Gives the URL that leads through it."""
        program, port = require_program("pgbouncer", "/usr/sbin/pgbouncer", package="pgbouncer"), free_port()
        config, users, log = (self._folder / f"pooler-{port}.{kind}" for kind in ("ini", "users", "log"))
        lines = "[databases]", f"* = host=127.0.0.1 port={self.port}", "[pgbouncer]", "unix_socket_dir ="
        lines += "listen_addr = 127.0.0.1", f"listen_port = {port}", f"auth_file = {users}", *settings, ""
        for file, text in ((config, "\n".join(lines)), (users, f'"prism" "{self._password}"\n')):
            file.write_text(text)
            file.chmod(0o644)
        with log.open("w") as output:
            process = subprocess.Popen([program, config], stderr=output, **self._as)
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port), "PgBouncer listens")
            assert process.poll() is None, log.read_text()
            yield url.replace(f":{self.port}/", f":{port}/")
        finally:
            process.kill()
            process.wait()

    def _end(self, how):
        if self.process is not None:
            self.process.send_signal(how)
            self.process.wait(60)

    def url_of(self, name):
        return f"postgresql://prism:{self._password}@127.0.0.1:{self.port}/{name}"

    def run(self, sql):
        command = [self._bin / "psql", "--no-psqlrc", "--quiet", "--command", sql, self.url_of("postgres")]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def new_database(self, options=""):
        """The URL of an empty database."""
        name = next(self._names)
        self.run(f"CREATE DATABASE {name} {options}")
        return self.url_of(name)
