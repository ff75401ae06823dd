import pytest

from prism_server.platform.days import DAY_MS
from prism_server.players import limits
from tests.support.passkeys import Authenticator, on_localhost
from tests.support.wire import eventually

pytestmark = pytest.mark.both_engines


@pytest.fixture
def origin(node):
    return on_localhost(node).url


@pytest.fixture
def page(node, connect, origin):
    async def page(**hello):
        return await (await connect(on_localhost(node), origin=origin)).hello(**hello)

    return page


@pytest.fixture
def phone():
    return Authenticator()


@pytest.fixture
async def owner(page, phone, origin):
    owner = await page(name="Ada", device="Phone")
    await owner.ask("passkey_add", **phone.create(await owner.ask("passkey_challenge"), origin))
    return owner


async def test_a_passkey_is_added_listed_used_and_removed(page, owner, phone, origin, clock):
    assert (await owner.ask("account"))["recoverable"]
    visitor = await page()
    proof = phone.sign(await visitor.ask("passkey_challenge"), origin)
    # The challenge outlives the connection that asked for it.
    assert (await page(token=visitor.token, passkey=proof)).player == owner.player
    (passkey,) = (await owner.ask("devices"))["passkeys"]
    assert (passkey["name"], passkey["used_at"]) == ("Phone", clock())
    assert (await owner.ask("passkey_challenge"))["exclude"] == [proof["credential"]]

    await visitor.ask("passkey_remove", passkey=passkey["id"])
    assert (await owner.ask("export"))["ways_in"]["passkeys"] == [passkey]
    assert (await owner.ask("passkey_remove", passkey=passkey["id"]))["passkeys"] == []
    proof = phone.sign(await visitor.ask("passkey_challenge"), origin)
    assert await visitor.reason("hello", token=visitor.token, passkey=proof) == "unknown_passkey"


async def test_a_challenge_is_good_once_for_its_own_token_and_for_a_while(page, owner, phone, origin, clock):
    visitor, thief = await page(), await page()
    proof = phone.sign(await visitor.ask("passkey_challenge"), origin)
    assert await thief.reason("hello", token=thief.token, passkey=proof) == "passkey_challenge_gone"
    await thief.ask("passkey_challenge")
    assert await thief.reason("hello", token=thief.token, passkey=proof) == "bad_passkey"
    tries = [await visitor.reason("hello", token=visitor.token, passkey=proof) for _ in range(2)]
    assert tries == [None, "passkey_challenge_gone"]
    proof = phone.sign(await thief.ask("passkey_challenge"), origin)
    clock.advance(limits.PASSKEY_CHALLENGE_MS)
    assert await thief.reason("hello", token=thief.token, passkey=proof) == "passkey_challenge_gone"


@pytest.mark.parametrize("wrong", ["https://other.example", "http://localhost:1", "http://other.localhost"])
async def test_what_was_signed_for_another_origin_is_refused(page, owner, phone, wrong):
    visitor = await page()
    proof = phone.sign(await visitor.ask("passkey_challenge"), wrong)
    assert await visitor.reason("hello", token=visitor.token, passkey=proof) == "bad_passkey"
    made = Authenticator().create(await visitor.ask("passkey_challenge"), wrong)
    assert await visitor.reason("passkey_add", **made) == "bad_passkey"


@pytest.mark.parametrize("part", ["client_data", "authenticator_data", "signature"])
@pytest.mark.parametrize("junk", ["A", "e30", "W10", "_" * 200])
async def test_a_damaged_answer_is_refused_and_is_no_bug(page, owner, phone, origin, part, junk):
    visitor = await page()
    proof = phone.sign(await visitor.ask("passkey_challenge"), origin) | {part: junk}
    assert await visitor.reason("hello", token=visitor.token, passkey=proof) == "bad_passkey"


async def test_an_overlong_id_is_refused(owner, origin):
    made = Authenticator(id_bytes=1024).create(await owner.ask("passkey_challenge"), origin)
    assert await owner.reason("passkey_add", **made) == "bad_passkey"


async def test_a_passkey_has_one_owner_and_an_owner_only_so_many(page, owner, phone, origin, monkeypatch):
    other = await page()
    assert (
        await other.reason("passkey_add", **phone.create(await other.ask("passkey_challenge"), origin))
        == "passkey_taken"
    )
    monkeypatch.setattr(limits, "PASSKEYS_PER_PLAYER", 1)
    made = Authenticator().create(await owner.ask("passkey_challenge"), origin)
    assert await owner.reason("passkey_add", **made) == "too_many_passkeys"


async def test_passkeys_need_a_page_at_a_secure_name(make_node, connect):
    origins = "http://prism.lan", "https://192.0.2.1", "https://prism.example"
    node = await make_node(origins=origins)
    wires = [await (await connect(node, origin=origin)).hello() for origin in (None, *origins)]
    assert [await wire.reason("passkey_challenge") for wire in wires] == [*["passkeys_need_https"] * 3, None]


async def test_a_player_with_a_passkey_never_expires(node, page, owner, clock):
    await owner.close()
    await eventually(lambda: not node.app.players.sessions.all())
    clock.advance((limits.IDLE_GUEST_DAYS + 1) * DAY_MS)
    await node.app.players.erasure.erase_idle_guests()
    assert (await page(token=owner.token)).player == owner.player
