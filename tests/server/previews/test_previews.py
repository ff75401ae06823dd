import asyncio
import io
from urllib.parse import urlsplit

import pytest
from PIL import Image

from prism_server.platform import limits as platform_limits
from prism_server.platform.site import Site
from prism_server.previews import limits
from tests.support.events import event_with, start_round
from tests.support.fetching import fetch
from tests.support.heads import meta_of
from tests.support.nodes import ms, prism
from tests.support.play import finish_by_hand, play_daily, start_race
from tests.support.rush import play_rush

GENERIC = "Prism Sort"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A busy machine must not turn a preview into the site's own."""
    monkeypatch.setattr(limits, "PREVIEW_WITHIN_S", 30)


async def title(node, path):
    return (await meta_of(node, path))["og:title"]


async def test_a_race_s_title_follows_it_from_the_lobby_to_its_result(node, ada, bo, clock):
    lobby = (await ada.ask("race_create", goal="par"))["race"]
    meta = await meta_of(node, f"/race/{lobby.lower()[:3]}-{lobby[3:]}).")
    assert meta["og:title"] == "Ada invites you to a race"
    assert (meta["og:description"], meta["robots"]) == ("Today's board, first to sort it on par.", "noindex")
    await bo.ask("race_join", race=lobby)
    assert await title(node, f"/race/{lobby}") == "Watch a race of 2"
    code, games = await start_race([ada, bo], clock, size="easy")
    assert await title(node, f"/race/{code}") == "Watch a race of 2"
    await finish_by_hand(bo, games[1], clock)
    await finish_by_hand(ada, games[0], clock)
    assert await title(node, f"/race/{code}") == "Bo won a race of 2"
    await bo.ask("set_private", private=True)
    assert await title(node, f"/race/{code}") == "The result of a race of 2"


async def test_an_event_s_title_follows_it_to_its_results_or_its_calling_off(node, ada, bo, clock):
    code = await event_with(ada, bo, starts_at=ms("2027-01-05T17:30:00Z"), time_zone="Europe/Paris")
    meta = await meta_of(node, f"/e/{code}")
    assert meta["og:title"] == "Join Friday quiz"
    assert meta["og:description"].endswith("It starts on 5 January 2027 at 18:30 (Europe/Paris).")
    await ada.ask("event_lock", event=code, locked=True)
    assert await title(node, f"/e/{code}") == "Watch Friday quiz"
    await start_round(ada, code, [bo], clock)
    await ada.ask("event_end", event=code)
    assert await title(node, f"/e/{code}/screen") == "Results of Friday quiz"
    await ada.ask("event_end", event=(other := await event_with(ada)))
    assert await title(node, f"/e/{other}") == "Friday quiz is off"


async def test_a_group_s_name_stays_text_and_goes_with_its_link(node, ada):
    name = '"><script>a()</script>&'
    link = (await ada.ask("group_create", name=name))["group"]
    assert await title(node, f"/group/{link}?by=x") == f"Join {name}"
    assert b"<script>a()" not in (await fetch(node, f"/group/{link}"))[2]
    await ada.ask("group_replace_link", group=link)
    assert await title(node, f"/group/{link}") == GENERIC


async def test_a_result_gives_the_figures_of_its_own_run_and_nothing_of_the_board(node, ada, clock):
    deal = await ada.ask("play")
    game, par = deal["game"], deal["par"]
    assert [await title(node, f"/{kind}/{game}") for kind in ("review", "challenge")] == [GENERIC] * 2
    await ada.finish(await ada.act("reset", await play_daily(ada, clock, wasted=True)))
    assert await title(node, f"/review/{game}") == f"Ada sorted it in {par + 1} moves, 1 over par"
    assert await title(node, f"/review/{game}?run=1") == f"Ada sorted it in {par} moves, on par"
    challenge = await meta_of(node, f"/challenge/{game}")
    assert challenge["og:title"] == "Ada challenges you"
    assert challenge["og:description"].startswith(f"The easy daily of 2027-01-04, sorted in {par + 1} moves.")
    assert challenge["og:image"] == (await meta_of(node, "/"))["og:image"]
    assert deal["tubes"].encode() not in (await fetch(node, f"/review/{game}"))[2]


async def test_hints_are_told_and_a_head_start_is_no_result(node, ada, bo, clock):
    game = await ada.finish(await ada.act("hint", await ada.ask("play", size="easy")))
    assert await title(node, f"/review/{game['game']}") == f"Ada sorted it in {game['par']} moves with 1 hint, on par"
    begun = await bo.finish(await bo.ask("try_again", game=game["game"], step=game["par"]))
    assert [await title(node, f"/{kind}/{begun['game']}") for kind in ("review", "challenge")] == [GENERIC] * 2


@pytest.mark.parametrize("how", ["private", "banned", "deleted"])
async def test_a_player_who_is_hidden_is_not_named(node, database, ada, clock, how):
    game, race = (await play_daily(ada, clock))["game"], (await ada.ask("race_create"))["race"]
    paths = f"/review/{game}", f"/challenge/{game}", f"/race/{race}"
    assert all(["Ada" in await title(node, path) for path in paths])
    if how == "banned":
        assert (await prism("admin", "ban", "Ada", "--db", database))[0] == 0
    else:
        await (ada.ask("set_private", private=True) if how == "private" else ada.ask("delete_me"))
    assert [path for path in paths if b"Ada" in (await fetch(node, path))[2]] == []


async def test_a_held_result_says_so_and_is_no_challenge(node, ada):
    game = await ada.finish(await ada.ask("play"))
    assert (await title(node, f"/review/{game['game']}")).endswith("(held)")
    assert await title(node, f"/challenge/{game['game']}") == GENERIC


@pytest.mark.both_engines
async def test_a_link_that_leads_nowhere_still_gets_the_page(node):
    ends = "NOSUCH", "%00", "%ff%fe", "a" * 3000, "x?run=-1", "x?run=99999999999999999999", "-", "%20"
    kinds = "race", "e", "group", "review", "challenge", "help"
    assert {await title(node, f"/{kind}/{end}") for kind in kinds for end in ends} == {GENERIC}


async def test_the_page_does_not_wait_for_a_database_that_hangs(node, ada, monkeypatch):
    code, woken = (await ada.ask("race_create"))["race"], asyncio.Event()
    read = node.db.engine.read

    async def hang(*query):
        await woken.wait()
        return await read(*query)

    monkeypatch.setattr(limits, "PREVIEW_WITHIN_S", 0.05)
    monkeypatch.setattr(node.db.engine, "read", hang)
    try:
        assert await title(node, f"/race/{code}") == GENERIC
    finally:
        woken.set()


async def test_an_address_that_tries_many_codes_learns_nothing_more(make_node, guest, monkeypatch):
    monkeypatch.setattr(limits, "PREVIEWS_PER_ADDRESS", platform_limits.Rate(per_second=0, burst=3))
    node = await make_node(rate_limits=True)
    code = await event_with(await guest(node))
    assert [await title(node, f"/e/{code}") for _ in range(4)] == ["Join Friday quiz"] * 3 + [GENERIC]


@pytest.mark.parametrize(
    ("url", "headers", "picture"),
    [
        (None, {"Host": "a.example", "X_Forwarded_Proto": "https"}, "https://a.example/preview.jpg"),
        (None, {"Host": '"><b>'}, "/preview.jpg"),
        ("https://b.example/prism", {"Host": "a.example"}, "https://b.example/prism/preview.jpg"),
    ],
)
async def test_the_picture_has_a_whole_address_and_the_size_that_is_declared(make_node, url, headers, picture):
    node = await make_node(site=Site(url, name="Hall B"))
    meta = await meta_of(node, "/", **headers)
    assert (meta["og:image"], meta["og:title"], meta["og:site_name"]) == (picture, "Hall B", "Hall B")
    size = Image.open(io.BytesIO((await fetch(node, urlsplit(picture).path))[2])).size
    assert size == (int(meta["og:image:width"]), int(meta["og:image:height"]))


async def test_a_level_is_named_by_its_number_and_offers_no_challenge(node, ada):
    meta = await meta_of(node, "/level/1.")
    assert (meta["og:title"], meta["og:description"][:27]) == ("Level 1", "Can you sort it in 5 moves?")
    game = (await ada.finish(await ada.ask("play", level=1)))["game"]
    assert (await meta_of(node, f"/review/{game}"))["og:description"].startswith("Level 1.")
    for path in ("/level/1001", "/level/x", f"/challenge/{game}"):
        assert await title(node, path) == GENERIC


async def test_a_rush_is_named_by_its_score_unless_its_player_is_private(node, ada, clock):
    rush = await play_rush(ada, clock)
    assert await title(node, f"/rush/{rush['rush']}") == f"Ada scored {rush['score']} in a Rush"
    assert (await meta_of(node, f"/review/{rush['rush']}"))["og:description"].startswith("A board from a Rush.")
    assert await title(node, f"/challenge/{rush['rush']}") == GENERIC
    await ada.ask("set_private", private=True)
    assert await title(node, f"/rush/{rush['rush']}") == GENERIC
