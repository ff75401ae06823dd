"""What can be checked of the shipped files without a Docker engine or a running systemd."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from prism_cli.admin.commands import admin_app
from prism_cli.admin.serve import serve_command
from tests.deploy import compose
from tests.deploy.topology import Caddy
from tests.support.processes import ROOT, free_port
from tests.support.programs import require_program

DOCKERFILE = (ROOT / "deploy" / "Dockerfile").read_text().replace("\\\n", "")

DEPLOYING = (ROOT / "docs/hosts/deploying.md").read_text()


def serve_options():
    app = typer.Typer(add_completion=False)
    app.command()(serve_command)
    return [option for option in typer.main.get_command(app).params if not option.hidden]


@pytest.mark.parametrize("engine", compose.FILES)
def test_only_the_proxy_is_published_and_everything_has_a_health_check(engine):
    services = compose.services(engine)
    nodes = compose.nodes_among(services)
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert services["caddy"]["environment"]["PRISM_NODES"].split() == [f"{name}:8765" for name in nodes]
    assert len(nodes) >= 2
    assert all("healthcheck" in service for name, service in services.items() if name not in nodes)
    for node in nodes.values():
        assert node["environment"].keys() <= {option.envvar for option in serve_options()}
        assert node["environment"]["PRISM_DB"].startswith("postgresql://" if engine == "postgres" else "/data/")
        assert [(volume["type"], volume["target"]) for volume in node["volumes"]] == [("volume", "/data")]


def test_the_volumes_keep_the_names_and_the_owner_that_existing_ones_have():
    project = compose.project("postgres")
    names = {volume["name"] for volume in project["volumes"].values()}
    assert names >= {"prism_sqlite", "prism_certificates", "prism_postgres"}
    for node in compose.nodes_among(compose.services("sqlite")).values():
        assert (node["volumes"][0]["source"], node["environment"]["PRISM_DB"]) == ("sqlite", "/data/prism.db")
    assert "\nUSER 10001\n" in DOCKERFILE


@pytest.mark.parametrize("setting", compose.SETTINGS)
def test_no_password_and_no_domain_has_a_default(setting):
    result = compose.run_config(
        "postgres", {name: value for name, value in compose.SETTINGS.items() if name != setting}
    )
    assert (result.returncode, setting in result.stderr) == (1, True), result.stderr


def test_the_image_copies_only_what_is_there_and_does_not_run_as_root():
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    copied = [
        path for line in re.findall(r"^COPY (?!--from)(.+) \S+", DOCKERFILE, re.MULTILINE) for path in line.split()
    ]
    assert sorted(copied) == sorted(let_in)
    assert all((ROOT / path).exists() for path in copied)
    _, _, last_stage = DOCKERFILE.split("\nFROM ")
    assert int(re.search(r"^USER (\d+)$", last_stage, re.MULTILINE)[1]) > 0


def test_the_image_s_health_check_tells_a_node_from_none(server):
    _, *arguments = json.loads(re.search(r"^HEALTHCHECK .* CMD (.+)", DOCKERFILE, re.MULTILINE)[1])
    for port, status in ((server.port, 0), (free_port(), 1)):
        env = os.environ | {"PRISM_PORT": str(port)}
        assert subprocess.run([sys.executable, *arguments], env=env, capture_output=True).returncode == status


def test_systemd_accepts_the_units(tmp_path):
    names = "prism.service", "prism-backup.service", "prism-backup.timer"
    for name in names:
        unit = (ROOT / "deploy" / name).read_text()
        (tmp_path / name).write_text(unit.replace("/opt/prism/bin", str(Path(sys.executable).parent)))
    command = require_program("systemd-analyze", package="systemd"), "verify", *(tmp_path / name for name in names)
    result = subprocess.run(command, capture_output=True, text=True)
    # A line that it does not understand is only a warning.
    assert (result.returncode, "prism" in result.stderr) == (0, False), result.stderr


def test_the_timer_s_command_backs_up_a_running_node_s_database(make_server, tmp_path):
    make_server().start()
    unit = (ROOT / "deploy" / "prism-backup.service").read_text().replace("/var/lib/prism", str(tmp_path))
    program, *arguments = re.search(r"^ExecStart=/opt/prism/bin/(.+)", unit, re.MULTILINE)[1].split()
    env = dict(each.split("=") for each in re.search(r"^Environment=(.+)", unit, re.MULTILINE)[1].split())
    subprocess.run([Path(sys.executable).parent / program, *arguments], env=env, check=True, capture_output=True)
    assert len(list(tmp_path.glob("backups/prism-*.db"))) == 1


async def test_the_debian_recipe_s_files_give_a_game_over_https(make_server, connect, tmp_path):
    commands = re.search(r"## A small Debian server.*?```sh\n(.*?)```", DEPLOYING, re.DOTALL)[1].splitlines()
    assert len(commands) <= 12
    assert all((ROOT / path).exists() for line in commands for path in re.findall(r"deploy/\S+", line))
    env = dict(re.findall(r"^(\w+)=(.*)", (ROOT / "deploy" / "prism.env").read_text(), re.MULTILINE))
    assert env.keys() <= {option.envvar for option in serve_options()}
    node = make_server(env=env).start()
    (writing,) = [line.removesuffix("> /etc/caddy/Caddyfile") for line in commands if line.startswith("sed ")]
    written = subprocess.check_output(["sh", "-c", f"domain=localhost; {writing}"], cwd=ROOT, text=True)
    (caddyfile := tmp_path / "Caddyfile").write_text(written.replace("127.0.0.1:8765", f"127.0.0.1:{node.port}"))
    with Caddy(tmp_path, {}, caddyfile) as caddy:
        ada = await (await connect(caddy, ssl=caddy.tls, origin=f"https://localhost:{caddy.port}")).hello()
        assert (await ada.finish(await ada.ask("play", size="easy")))["status"] == "won"


def test_after_the_move_to_postgres_a_plain_compose_command_stays_on_it(tmp_path):
    for file in compose.FILES["postgres"]:
        shutil.copy(ROOT / file, tmp_path)
    (tmp_path / ".env").write_text("".join(f"{name}={value}\n" for name, value in compose.SETTINGS.items()))
    subprocess.run(["sh", "-c", re.search(r"^.*COMPOSE_FILE=.*", DEPLOYING, re.MULTILINE)[0]], cwd=tmp_path, check=True)
    command = require_program("docker-compose", package="docker-compose", debian=False), "config", "--format", "json"
    services = json.loads(subprocess.check_output(command, cwd=tmp_path))["services"]
    assert services["node-1"]["environment"]["PRISM_DB"].startswith("postgresql://")


def test_the_operator_s_pages_have_every_option_and_command():
    page = "".join((ROOT / "docs/hosts" / name).read_text() for name in ("operating.md", "moderation.md", "names.md"))
    words = [word for option in serve_options() for word in (*option.opts, option.envvar)]
    for name, command in typer.main.get_command(admin_app).commands.items():
        words += [f"prism admin {name}", *(opt for each in command.params for opt in each.opts if opt.startswith("--"))]
    assert [word for word in words if word not in page] == []
