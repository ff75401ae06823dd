"""The cookie, recovery keys and devices."""

import pytest

from prism_server.platform.days import DAY_MS
from prism_server.players import limits
from tests.support.dumps import dump
from tests.support.fetching import fetch
from tests.support.nodes import prism
from tests.support.play import play_daily
from tests.support.wire import eventually

pytestmark = pytest.mark.both_engines


async def cookie_for(node, token, page="http:"):
    _, headers, _ = await fetch(node, "/cookie", Authorization=f"Bearer {token}", Prism_Page=page)
    return headers["Set-Cookie"]


async def test_the_cookie_is_for_no_script_and_no_other_site_and_is_secure_only_over_tls(node, ada):
    plain, secure = [set((await cookie_for(node, ada.token, page)).split("; ")[1:]) for page in ("http:", "https:")]
    assert plain == {"HttpOnly", "SameSite=Strict", "Path=/", f"Max-Age={400 * 86_400}"}
    assert secure == plain | {"Secure"}
    status, headers, _ = await fetch(node, "/cookie", Prism_Page="http:")
    assert (status, "=; Max-Age=0;" in headers["Set-Cookie"], headers["Cache-Control"]) == (200, True, "no-store")


@pytest.mark.parametrize("method", ["GET", "OPTIONS"])
async def test_a_link_or_a_preflight_from_another_site_neither_sets_nor_clears_it(node, ada, method):
    status, headers, _ = await fetch(node, "/cookie", method, Origin="http://other.example")
    assert (status in (403, 405), headers["Set-Cookie"], headers["Access-Control-Allow-Origin"]) == (True, None, None)


async def test_the_cookie_brings_a_player_back_only_on_our_own_page_and_when_asked(make_node, connect, guest):
    node = await make_node(origins=("http://friend.example",))
    ada = await guest(node, name="Ada")
    sent = {"Cookie": "theirs={broken; " + (await cookie_for(node, ada.token)).partition(";")[0] + "; last=1"}

    async def welcome(origin, **hello):
        return await (await connect(node, origin=origin, additional_headers=sent)).ask("hello", **hello)

    back = await welcome(node.url, cookie=True)
    assert (back["player"], back["token"], back["remembered"]) == (ada.player, ada.token, True)
    visits = [await connect(node, origin=each, additional_headers=sent) for each in (node.url, "http://friend.example")]
    renewals = [visit.socket.response.headers.get("Set-Cookie") for visit in visits]
    assert renewals == [await cookie_for(node, ada.token), None]
    strangers = [
        await welcome(node.url),
        *[await welcome(each, cookie=True) for each in ("http://friend.example", None)],
    ]
    await ada.ask("delete_me")
    strangers.append(await welcome(node.url, cookie=True))
    assert [(each["player"]["id"] == ada.player["id"], each.get("remembered")) for each in strangers] == [
        (False, None)
    ] * 4


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda key: f"  {key.replace('-', ' ')}.\n",
        lambda key: key.replace("-", "–"),
        lambda key: key.translate(str.maketrans("01258V6", "OlZSBUG")),
        lambda key: "".join(chr(ord(each) + 0xFEE0) for each in key),
    ],
)
async def test_a_recovery_key_works_however_it_is_typed_and_more_than_once(node, guest, ada, retype):
    key = (await ada.ask("recovery_key"))["key"]
    devices = [await guest(node, key=retype(key)) for _ in range(2)]
    assert [device.player for device in devices] == [ada.player] * 2
    assert len({ada.token, *(device.token for device in devices)}) == 3


async def test_a_new_key_voids_the_last_and_a_wrong_one_says_why_and_leaves_the_session(ada, bo, database):
    old, new = [(await ada.ask("recovery_key"))["key"] for _ in range(2)]
    assert [await bo.reason("hello", key=key) for key in (old, new[:-1], "")] == ["bad_key", *["bad_key_length"] * 2]
    assert (await bo.ask("account"))["player"]["name"] == "Bo"
    assert [row for row in await dump(database) if new in row or new.replace("-", "") in row] == []


async def test_my_own_key_adds_no_second_device_and_another_s_leaves_my_player_whole(node, guest, ada, bo):
    key, bos_token = (await ada.ask("recovery_key"))["key"], bo.token
    assert (await ada.ask("hello", key=key, token=ada.token))["token"] == ada.token
    assert (await bo.hello(key=key, token=bo.token)).player == ada.player
    assert (await ada.ask("account"))["devices"] == 2
    assert (await guest(node, token=bos_token)).player["name"] == "Bo"


async def test_guessing_keys_is_limited_by_address(make_node, connect, guest):
    node = await make_node(rate_limits=True)
    key = (await (await guest(node)).ask("recovery_key"))["key"]
    guesser, tries = await connect(node), round(limits.CODE_TRIES_PER_ADDRESS.burst)
    assert {await guesser.reason("hello", key="A" * 20) for _ in range(tries)} == {"bad_key"}
    assert await (await connect(node)).reason("hello", key=key) == "too_many_code_tries"


async def test_a_player_with_a_key_never_expires(node, connect, guest, ada, bo, clock):
    key = (await ada.ask("recovery_key"))["key"]
    for wire in (ada, bo):
        await wire.close()
    await eventually(lambda: not node.app.players.sessions.all())
    clock.advance((limits.IDLE_GUEST_DAYS + 1) * DAY_MS)
    await node.app.players.erasure.erase_idle_guests()
    assert await (await connect(node)).reason("hello", token=bo.token) == "unknown_token"
    assert (await guest(node, key=key)).player == ada.player


async def test_devices_are_listed_with_when_they_were_seen_and_signed_out_singly(node, connect, guest, clock):
    phone, began = await guest(node, device="Phone"), clock()
    key = (await phone.ask("recovery_key"))["key"]
    lost, laptop = await guest(node, key=key, device="Lost"), await guest(node, key=key)
    for wire in (lost, laptop):
        await wire.close()
    await eventually(lambda: len(node.app.players.sessions.all()) == 1)
    await phone.ask("devices", follow=True)
    clock.advance(DAY_MS)
    laptop = await guest(node, token=laptop.token, device="Laptop")

    async def seen():
        return {each["name"]: (each["seen_at"], each["current"]) for each in (await phone.ask("devices"))["devices"]}

    async def is_up_to_date():
        return await seen() == {"Phone": (clock(), True), "Laptop": (clock(), False), "Lost": (began, False)}

    await eventually(is_up_to_date)
    ids = {each["name"]: each["id"] for each in (await phone.ask("devices"))["devices"]}
    await (await guest(node)).ask("sign_out", device=ids["Lost"])
    assert "Lost" in await seen()
    for _ in range(2):
        await laptop.ask("sign_out", device=ids["Lost"])
    await phone.push("devices", lambda devices: len(devices["devices"]) == 2)
    assert await (await connect(node)).reason("hello", token=lost.token) == "unknown_token"
    await phone.ask("sign_out", device=ids["Laptop"])
    assert await laptop.closed() == 4001


async def test_the_only_way_in_of_a_player_with_results_is_not_signed_out(ada, clock):
    await play_daily(ada, clock)
    (device,) = (await ada.ask("devices"))["devices"]
    assert await ada.reason("sign_out", device=device["id"]) == "last_way_in"
    await ada.ask("recovery_key")
    assert (await ada.ask("sign_out", device=device["id"]))["devices"] == []
    assert await ada.closed() == 4001


@pytest.mark.parametrize("request_", ["recovery_key", "device_code"])
async def test_a_device_that_was_signed_out_cannot_leave_itself_a_way_back(make_node, guest, ada, request_):
    # With no bus and no tick, this node never hears of it.
    thief = await guest(deaf := await make_node(tick_s=3600), code=(await ada.ask("device_code"))["code"])
    await deaf.app.node.tasks.close()
    await ada.ask("sign_out_others")
    assert await thief.reason(request_) == "signed_out"


async def test_at_the_limit_a_new_device_takes_the_place_of_the_one_unseen_longest(
    node, guest, ada, clock, monkeypatch
):
    monkeypatch.setattr(limits, "DEVICES_PER_PLAYER", 2)
    key = (await ada.ask("recovery_key"))["key"]
    await ada.close()
    await eventually(lambda: not node.app.players.sessions.all())
    for name in ("Second", "Third"):
        clock.advance(1000)
        latest = await guest(node, key=key, device=name)
    assert [each["name"] for each in (await latest.ask("devices"))["devices"]] == ["Third", "Second"]


@pytest.mark.parametrize("stolen", [False, True])
async def test_the_operator_gives_a_way_back_in(node, guest, ada, database, stolen):
    status, output, _ = await prism("admin", "recover", "ada", *["--sign-out"] * stolen, "--db", database)
    back = await guest(node, key=output.split()[-1])
    assert (status, back.player, (await back.ask("account"))["devices"]) == (0, ada.player, 1 if stolen else 2)
    assert [(each["action"], each["mine"]) for each in (await back.ask("export"))["moderation"]] == [("recover", False)]
    assert output.split()[-1] not in (await prism("admin", "log", "--db", database))[1]


async def test_no_secret_is_in_another_player_s_frame_an_export_or_a_log(node, connect, guest, clock, caplog, database):
    caplog.set_level("DEBUG", "prism_server")
    ada, bo = await guest(node), await guest(node)
    await prism("admin", "moderator", bo.player["id"], "--db", database)
    key = (await ada.ask("recovery_key"))["key"]
    sent = {"Cookie": (await cookie_for(node, ada.token)).partition(";")[0]}
    await (await connect(node, origin=node.url, additional_headers=sent)).hello(cookie=True)
    other = await guest(node, key=key)
    await other.refusal("hello", key=key + "A")
    await bo.ask("watch", race=(await ada.ask("race_create"))["race"])
    game = await play_daily(ada, clock)
    for request in ("watch", "review", "challenge", "leaderboard", "live"):
        await bo.ask(request, game=game["game"])
    for request in ("profile", "mod_player", "mod_log"):
        await bo.ask(request, player=ada.player["id"])
    export = await ada.ask("export")
    assert (len(export["ways_in"]["devices"]), export["ways_in"]["key_made_at"] is None) == (2, False)
    told = f"{bo.frames} {export} {caplog.text}"
    assert ada.player["id"] in str(bo.frames)
    assert [secret for secret in (ada.token, other.token, key, key.replace("-", "")) if secret in told] == []
