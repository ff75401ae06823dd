"""The `qr` request."""

from prism_server.platform.limits import Rate
from prism_server.qr import limits
from tests.support.scanning import scan_modules

LONGEST = "https://prism.example/".ljust(256, "a")


async def test_a_code_reads_as_its_link_and_has_its_quiet_zone(ada):
    for link in ("http://192.168.1.20:8765/e/K7QD29", "http://[fd00::20]:8765/group/a?by=b%20c#d", LONGEST):
        rows = (await ada.ask("qr", link=link))["rows"]
        assert scan_modules(rows) == link
        assert set("".join([*rows[:4], *rows[-4:], *(row[:4] + row[-4:] for row in rows)])) == {"0"}


async def test_only_a_short_web_link_is_encoded(ada):
    for link in ("", "prism.example", "javascript:alert(1)", "http://a b", "http://é.example", LONGEST + "a", 7):
        assert await ada.refusal("qr", link=link) == "bad_frame"


async def test_codes_are_limited_for_each_player(make_node, guest, monkeypatch):
    monkeypatch.setattr(limits, "QR_CODES_PER_PLAYER", Rate(0, 2))
    node = await make_node(rate_limits=True)
    ada, bo = await guest(node), await guest(node)
    reasons = [(await wire.request("qr", link=node.url)).get("reason") for wire in (ada, ada, ada, bo)]
    assert reasons == [None, None, "too_many_qr_codes", None]
