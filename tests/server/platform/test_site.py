"""The public URL, behind proxies that take its path off and those that do not; and the site's other options."""

import json
import re

import pytest
from websockets.exceptions import InvalidStatus

from prism_server.platform import limits
from prism_server.platform.errors import OperatorError
from prism_server.platform.net.addresses import Addresses
from prism_server.platform.networks import parse_networks
from prism_server.platform.site import Site, read_site
from tests.support.fetching import fetch
from tests.support.nodes import prism

SITE = Site("https://example.org:8443/play/prism")
NOTICE = "Nous gardons peu.\n\nÉcrivez-nous."


@pytest.mark.parametrize("kept", [SITE.base, ""], ids=["path kept", "path taken off"])
async def test_every_link_of_the_page_is_under_the_path_and_is_served(make_node, kept):
    node = await make_node(site=SITE)
    page = (await fetch(node, f"{kept}/race/ABCDEF"))[2].decode()
    links = re.findall(r'(?:href|src)="([^"]*)"', page)
    manifest = next(link for link in links if link.endswith(".webmanifest"))
    manifest = json.loads((await fetch(node, manifest))[2])
    links += [manifest["start_url"], *(icon["src"] for icon in manifest["icons"])]
    assert len(links) > 6
    for link in links:
        assert link.startswith(f"{SITE.base}/")
        assert (await fetch(node, kept + link.removeprefix(SITE.base)))[0] == 200
    cookie = (await fetch(node, f"{kept}/cookie", Prism_Page="https:", Authorization="Bearer abc"))[1]["Set-Cookie"]
    assert f"; Path={SITE.base};" in cookie


async def test_metrics_are_not_under_the_path(make_node):
    node = await make_node(site=SITE)
    assert b"prism_connections" in (await fetch(node, "/metrics"))[2]
    assert b"prism_connections" not in (await fetch(node, f"{SITE.base}/metrics"))[2]


async def test_the_public_origin_may_connect_whatever_host_the_proxy_names(make_node, connect):
    wire = await (await connect(await make_node(site=SITE), origin="https://example.org:8443")).hello()
    assert wire.welcome["public_url"] == wire.welcome["share_url"] == SITE.url


async def test_a_refused_origin_is_logged_once_with_the_remedy_and_only_a_few_ever_are(node, connect, caplog):
    async def refuse(origin):
        with pytest.raises(InvalidStatus, match="403"):
            await connect(node, origin=origin)
        return [record.getMessage() for record in caplog.records if "refused a page" in record.getMessage()]

    await refuse("http://example.org:8080")
    (line,) = await refuse("http://example.org:8080")
    assert all(part in line for part in ("example.org:8080", f"127.0.0.1:{node.port}", "--public-url", "--origins"))
    for number in range(limits.LOGGED_ORIGINS + 3):
        lines = await refuse(f"http://{number}.example")
    assert len(lines) == limits.LOGGED_ORIGINS


@pytest.mark.parametrize(
    ("forwarded", "client"),
    [
        ("203.0.113.7:51234", "203.0.113.7"),
        ("192.0.2.1, 203.0.113.7:51234, 10.0.0.2:80", "203.0.113.7"),
        ("[2001:db8::7]:51234", "2001:db8::/64"),
        ("[2001:db8::7]", "2001:db8::/64"),
        ("2001:db8::7:80", "2001:db8::/64"),
        ("[::ffff:203.0.113.7]:1", "203.0.113.7"),
        ("203.0.113.7:port", "10.0.0.1"),
    ],
)
def test_a_forwarded_address_may_have_a_port(forwarded, client):
    addresses = Addresses(parse_networks(["10.0.0.0/8"]))
    assert addresses.client(addresses.peer("10.0.0.1"), [forwarded]) == client


@pytest.mark.parametrize(
    "saved", [NOTICE.encode(), f"\n{NOTICE}\n\n".encode("utf-8-sig"), NOTICE.replace("\n", "\r\n").encode()]
)
def test_a_notice_is_the_same_however_it_was_saved(tmp_path, saved):
    (file := tmp_path / "notice.txt").write_bytes(saved)
    assert read_site(None, "", "", str(file)).privacy_notice == NOTICE


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (NOTICE.encode("utf-16"), "UTF-8"),
        (NOTICE.encode("cp1252"), "UTF-8"),
        (b" \n", "is empty"),
        (b"x" * (limits.PRIVACY_NOTICE_BYTES + 1), "64 KiB"),
    ],
    ids=["utf-16", "cp1252", "blank", "long"],
)
def test_a_notice_that_cannot_be_read_says_why(tmp_path, saved, cause):
    (file := tmp_path / "notice.txt").write_bytes(saved)
    with pytest.raises(OperatorError, match=cause):
        read_site(None, "", "", str(file))


async def test_a_bad_option_stops_the_start_with_one_line(tmp_path):
    for option, value in (("--site-name", "x" * 41), ("--contact", "x" * 201), ("--privacy-notice", tmp_path / "no")):
        status, output, errors = await prism("serve", "--port", "0", "--db", tmp_path / "prism.db", option, value)
        assert (status, output, option in errors, len(errors.splitlines())) == (1, "", True, 1), errors
