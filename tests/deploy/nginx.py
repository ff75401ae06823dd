"""The shipped nginx example, on loopback. It listens without TLS too, since no browser trusts its certificate."""

import re
import subprocess

from tests.support.certificates import self_signed
from tests.support.processes import ROOT, free_port, is_listening, wait_until
from tests.support.programs import require_program

_AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    {temporary_folders}
    {example}
}}
"""


class Nginx:
    def __init__(self, folder):
        self.port, self.tls_port = free_port(), free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.origin}/prism"
        self._folder, self._process = folder / "nginx", None

    def start(self, *nodes, proxy_pass="http://prism", without=()):
        """`without` names directives to leave out, as in a configuration of somebody's own."""
        program = require_program("nginx", "/usr/sbin/nginx", package="nginx-light")
        self._folder.mkdir()
        key, self.certificate = self_signed(self._folder)
        example = (ROOT / "deploy" / "nginx.conf").read_text()
        for directive in without:
            example, removed = re.subn(rf"{directive} .*;", "", example)
            assert removed
        upstream = re.search(r"server 127.0.0.1:8765.*;", example)[0]
        for theirs, ours in {
            upstream: "".join(upstream.replace("8765", str(node.port)) for node in nodes),
            "listen 443 ssl;": f"listen 127.0.0.1:{self.tls_port} ssl; listen 127.0.0.1:{self.port};",
            "/etc/letsencrypt/live/example.org/fullchain.pem": str(self.certificate),
            "/etc/letsencrypt/live/example.org/privkey.pem": str(key),
            "proxy_pass http://prism;": f"proxy_pass {proxy_pass};",
        }.items():
            assert theirs in example
            example = example.replace(theirs, ours)
        folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (self._folder / "nginx.conf").write_text(_AROUND.format(temporary_folders=folders, example=example))
        log = self._folder / "log"
        self._process = subprocess.Popen([program, "-p", self._folder, "-c", "nginx.conf", "-e", log])
        wait_until(lambda: self._process.poll() is not None or is_listening(self.port), "nginx listens")
        assert self._process.poll() is None, log.read_text()
        return self

    def stop(self):
        if self._process is not None:
            self._process.kill()
            self._process.wait()
