import gzip
import json
import re
import shutil
from importlib.resources import files

import pytest
from websockets.asyncio.client import connect as open_socket

from prism_server.platform import limits
from prism_server.platform.net.joining import join_modules, join_styles
from tests.support.fetching import fetch
from tests.support.nodes import prism
from tests.support.page_files import as_on_disk, without_preview
from tests.support.page_release import release_of

STATIC = files("prism_web") / "static"
RELEASE = release_of(STATIC)


PASTED = ["/race/ABC-DEF.", "/race/ABCDEF/", "/race/ABCDEF.Come", "/race/ABC%20DEF).", "/help.", "/help..."]


@pytest.mark.parametrize("path", ["/", "/?from=a.friend", "/race/ABC234", "/index.html", *PASTED])
async def test_every_view_s_address_serves_the_page_under_a_strict_policy(node, path):
    status, headers, body = await fetch(node, path)
    assert (status, without_preview(body)) == (200, RELEASE.files["/index.html"])
    assert headers["Cache-Control"] == "no-cache"
    assert headers.get_all("Content-Type") == ["text/html; charset=utf-8"]
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


async def test_files_have_their_type_gzip_and_etags(node):
    script = next(entry for entry in (STATIC / "app").iterdir() if entry.name.endswith(".js"))
    path = f"/app/{script.name}"
    _, headers, body = await fetch(node, path, Accept_Encoding="br, gzip;q=0.8")
    assert (headers["Content-Type"], gzip.decompress(body)) == ("text/javascript; charset=utf-8", script.read_bytes())
    assert (await fetch(node, path, Accept_Encoding="gzip", If_None_Match=f"W/{headers['ETag']}"))[::2] == (304, b"")
    plain = await fetch(node, path, Accept_Encoding="gzip;q=0", If_None_Match=headers["ETag"])
    assert plain[::2] == (200, script.read_bytes())
    status, headers, body = await fetch(node, path, "HEAD")
    assert (status, int(headers["Content-Length"]), body) == (200, len(script.read_bytes()), b"")


async def test_every_file_that_the_page_links_to_is_under_the_prefix_and_cached_for_good(node):
    page = (await fetch(node, "/"))[2].decode()
    assert as_on_disk(page.encode()) == (STATIC / "index.html").read_bytes()
    links = re.findall(r'(?:href|src)="([^"]*\.\w+)"', page)
    assert f"{RELEASE.prefix}/app/app.joined.js" in links
    icons = json.loads((await fetch(node, f"{RELEASE.prefix}/app.webmanifest"))[2])["icons"]
    for link in links + [icon["src"] for icon in icons]:
        status, headers, _ = await fetch(node, link)
        assert (status, headers["Cache-Control"]) == (200, "public, max-age=31536000, immutable"), link


async def test_without_a_prefix_a_file_is_served_but_not_for_keeps(node):
    status, headers, body = await fetch(node, "/app/app.js")
    assert (status, headers["Cache-Control"], body) == (200, "no-cache", (STATIC / "app" / "app.js").read_bytes())


async def test_another_release_s_file_is_never_answered_with_ours(node):
    status, headers, _ = await fetch(node, "/static/0123456789abcdef/app/app.js")
    assert (status, headers["Cache-Control"]) == (404, "no-store")


async def test_a_browser_that_asks_for_the_icon_by_its_usual_name_gets_it(node):
    status, headers, body = await fetch(node, "/favicon.ico")
    assert (status, headers["Content-Type"], body) == (200, "image/png", (STATIC / "icon.png").read_bytes())


NOT_NEEDED_OFFLINE = {"/sw.js", "/app/boot.js", "/icon.png", "/preview.jpg"}


async def test_the_service_worker_is_told_of_all_that_the_page_needs_and_its_plain_address_is_checked(node):
    _, headers, body = await fetch(node, "/sw.js")
    told = json.loads(re.match(rb"self\.RELEASE = (.*);\n", body)[1])
    on_disk = {f"/{path.relative_to(STATIC).as_posix()}" for path in STATIC.rglob("*") if path.is_file()}
    # The worker fetches the catalogue of its own page's language.
    on_disk = {path for path in on_disk if not path.startswith("/languages/")}
    assert b'"/languages/' not in RELEASE.files["/offline.json"]
    packed = json.loads((await fetch(node, told["prefix"] + told["pack"]))[2])
    joined = {*join_modules(RELEASE.files, "/app/app.js").parts, *join_styles(RELEASE.files, "/app/app.css").parts}
    assert told["files"] == ["/app/app.joined.js", "/app/app.joined.css", "/icon.svg"]
    joined |= {"/icon.svg"}
    assert (told["prefix"], on_disk - joined - packed.keys()) == (RELEASE.prefix, NOT_NEEDED_OFFLINE)
    assert headers["Cache-Control"] == "no-cache"


def test_the_prefix_depends_on_the_files_names_and_contents_alone(tmp_path):
    copy = shutil.copytree(STATIC, tmp_path / "static")
    assert release_of(copy).prefix == RELEASE.prefix
    (copy / "app" / "daily" / "stats.js").write_text("// Changed.")
    changed = release_of(copy).prefix
    (copy / "app" / "daily" / "stats.js").rename(copy / "app" / "daily" / "stats2.js")
    assert len({RELEASE.prefix, changed, release_of(copy).prefix}) == 3


MISSING = ["/missing.js", "/app/missing", "/.env", "/static/", f"{RELEASE.prefix}/missing.js", f"{RELEASE.prefix}/help"]
OUTSIDE = ["/../__init__.py", "/app/../../py.typed", "/%2e%2e/__init__.py", "/static/../__init__.py"]


@pytest.mark.parametrize("path", MISSING + OUTSIDE, ids=lambda path: path.replace(RELEASE.prefix, "/static/HASH"))
async def test_only_the_page_s_own_files_are_served(node, path):
    assert (await fetch(node, path))[0] == 404


async def test_other_methods_are_refused(node):
    assert (await fetch(node, "/", "DELETE"))[0] == 405


async def test_health_readiness_and_metrics(node, ada):
    await ada.finish(await ada.ask("play", size="easy"))
    assert [(await fetch(node, path))[0] for path in ("/healthz", "/readyz")] == [200, 200]
    lines = (await fetch(node, "/metrics"))[2].decode().splitlines()
    figures = dict(line.rsplit(" ", 1) for line in lines if line.startswith("prism_"))
    assert [figures[f"prism_{name}"] for name in ("connections", "games", "races")] == ["1.0", "1.0", "0.0"]
    assert all(
        float(figures[f"prism_{name}_count"]) > 0 for name in ("reply_seconds", "solver_seconds", "commit_batch")
    )


async def test_a_client_that_offers_no_subprotocol_gets_json(node):
    async with open_socket(node.ws_url, proxy=None) as socket:
        await socket.send('{"t": "ping", "id": 7, "from_the_future": [1]}')
        assert json.loads(await socket.recv()) == {"t": "pong", "re": 7, "now": node.node.now()}


async def test_options_come_from_the_environment_too(make_server, tmp_path):
    server = make_server(env={"PRISM_LOG_FORMAT": "json", "PRISM_LOG_LEVEL": "info"}).start()
    server.stop()
    assert json.loads(server.output.splitlines()[-1])["message"] == "draining"


async def test_what_an_operator_got_wrong_is_said_in_one_line(node, tmp_path):
    (tmp_path / "text.db").write_text("This is no database. " * 20)
    fine = ["--port", "0", "--db", tmp_path / "fine.db"]
    for options, reason in (
        (["--port", node.port], "taken"),
        (["--db", tmp_path / "text.db"], "not a database"),
        (["--db", tmp_path / "no" / "folder.db"], "Cannot open"),
        (["--db", "mysql://user:hunter2@127.0.0.1/prism"], "--db takes"),
        (["--redis", "http://:hunter2@127.0.0.1"], "--redis is not"),
        (["--trusted-proxies", "the office"], "--trusted-proxies"),
    ):
        status, output, errors = await prism("serve", *fine, *options)
        assert (status, output, reason in errors, len(errors.splitlines())) == (1, "", True, 1), errors
        assert "hunter2" not in errors


async def test_an_idle_node_is_not_ready_while_its_disk_has_no_room(node, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(limits, "LEAST_FREE_DISK_BYTES", 2**62)
        assert (await fetch(node, "/readyz"))[0] == 503
    assert (await fetch(node, "/readyz"))[0] == 200
