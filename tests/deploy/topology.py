"""The Compose set-up as plain processes: its commands, variables and Caddyfile, with every address on loopback."""

import os
import socket
import ssl
import subprocess
from contextlib import ExitStack

from tests.deploy import compose
from tests.support.postgres_process import PostgresProcess
from tests.support.processes import ROOT, ServerProcess, free_port, wait_until
from tests.support.programs import require_program
from tests.support.redis_process import RedisProcess

# A certificate from Caddy's own authority, which only the test trusts.
_ON_LOOPBACK = """{{
	admin off
	default_bind 127.0.0.1
	http_port {http_port}
	https_port {port}
	local_certs
	skip_install_trust
	ocsp_stapling off
	persist_config off
	grace_period 1s
}}
import {caddyfile}
"""


class Caddy:
    def __init__(self, folder, env, caddyfile=ROOT / "deploy" / "Caddyfile"):
        self._caddyfile = caddyfile
        self.port, self.http_port = free_port(), free_port()
        self.ws_url = f"wss://localhost:{self.port}/ws"
        self._folder, self._program = folder / "caddy", require_program("caddy", package="caddy", debian=False)
        self._env = env | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))

    def __enter__(self):
        self._folder.mkdir()
        wrapper = self._folder / "Caddyfile"
        ports = {"port": self.port, "http_port": self.http_port}
        wrapper.write_text(_ON_LOOPBACK.format(**ports, caddyfile=self._caddyfile))
        with (self._folder / "log").open("w") as log:
            self._process = subprocess.Popen([self._program, "run", "--config", wrapper], env=self._env, stderr=log)
        try:
            wait_until(self._shakes_hands, "Caddy has its certificate")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def _shakes_hands(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        try:
            self.tls = ssl.create_default_context(cafile=self._folder / "pki/authorities/local/root.crt")
            with socket.create_connection(("127.0.0.1", self.port), timeout=5) as plain:
                self.tls.wrap_socket(plain, server_hostname="localhost").close()
        except OSError:
            return False
        return True


class Topology:
    def __init__(self, folder, engine):
        self._folder, self._services = folder, compose.services(engine)

    def __enter__(self):
        with ExitStack() as stack:
            redis = RedisProcess(self._folder, *self._services["redis"]["command"][1:]).start()
            stack.callback(redis.kill)
            here = {"redis:6379": f"127.0.0.1:{redis.port}", "/data/": f"{self._folder}/"}
            if "postgres" in self._services:
                settings = self._services["postgres"]["environment"]
                postgres = stack.enter_context(PostgresProcess(password=settings["POSTGRES_PASSWORD"]))
                postgres.run(f"CREATE DATABASE {settings['POSTGRES_DB']}")
                here["postgres:5432"] = f"127.0.0.1:{postgres.port}"
            nodes = {name: self._node(name, here) for name in compose.nodes_among(self._services)}
            for node in nodes.values():
                node.set_time("2027-01-04T12:00:00Z")
            for node in nodes.values():
                stack.callback(node.launch().kill)
            for name, node in nodes.items():
                here[f"{name}:8765"] = f"127.0.0.1:{node.wait_until_listening().port}"
            self.nodes = list(nodes.values())
            env = {"PATH": os.environ["PATH"]} | self._environment("caddy", here)
            self.caddy = stack.enter_context(Caddy(self._folder, env))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _node(self, name, here):
        env = self._environment(name, here)
        env["PRISM_TRUSTED_PROXIES"] += ",127.0.0.1"
        node = ServerProcess(self._folder, env=env)
        node.db = env["PRISM_DB"]
        return node

    def _environment(self, service, here):
        env = self._services[service]["environment"]
        for there, address in here.items():
            env = {name: value.replace(there, address) for name, value in env.items()}
        return env
