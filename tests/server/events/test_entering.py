"""Joining an event, nicknames, and what its followers are sent."""

import asyncio
import json
import time
from collections import Counter

import pytest

from prism_server.events import limits
from tests.support.events import event_as_stored, event_with, latest_event, start_round, table
from tests.support.nodes import prism
from tests.support.statements import queued_for, statements_of, transaction_held
from tests.support.wire import Wire, eventually


async def reason(wire, t, **fields):
    return (await wire.request(t, **fields)).get("reason")


async def test_a_code_is_read_however_it_is_typed_and_joining_twice_is_harmless(host, ada):
    code = await event_with(host)
    typed = f" {code[:3].lower()}-{code[3:]}."
    first, second = [await ada.ask("event_join", event=typed, nickname=" Queen  Ada ") for _ in range(2)]
    assert (first["event"], first["me"]["player"]["name"]) == (code, "Queen Ada")
    assert (second["version"], second["players"]) == (first["version"], 1)
    assert (await ada.ask("account"))["player"]["name"] == "Ada"
    assert await reason(ada, "event_join", event="NOSUCH") == "no_such_event"


@pytest.mark.both_engines
async def test_a_nickname_is_unique_within_one_event_only(host, ada, bo, cy):
    one, other = await event_with(host), await event_with(host)
    await ada.ask("event_join", event=one, nickname="Bo")
    assert await reason(cy, "event_join", event=one, nickname="ＢＯ") == "nickname_taken"
    assert await reason(cy, "event_join", event=one, nickname=" ") == "name_blank"
    await ada.ask("event_leave", event=one)
    await cy.ask("event_join", event=one, nickname="bo")
    await bo.ask("event_join", event=one, nickname="bo 2")
    assert (await ada.ask("event_join", event=one))["me"]["player"]["name"] == "Bo 3"
    assert (await cy.ask("event_join", event=other, nickname="Bo"))["me"]["player"]["name"] == "Bo"


async def test_a_nickname_changes_in_the_lobby_only_and_a_join_sent_again_later_still_works(host, ada, bo, clock):
    code = await event_with(host, ada)
    await ada.ask("event_join", event=code, nickname="Countess")
    await bo.ask("event_join", event=code, nickname="Ada")
    await start_round(host, code, [ada], clock)
    assert (await ada.ask("event_join", event=code, nickname="Other"))["me"]["player"]["name"] == "Countess"


@pytest.mark.both_engines
async def test_a_crowd_joins_in_one_batch_and_only_so_many_get_in(node, guest, host, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_PER_EVENT", 6)
    code, crowd = await event_with(host), [await guest(node) for _ in range(10)]
    nicknames = ["Twin", "twin", *map(str, range(8))]
    with statements_of(node) as seen:
        async with transaction_held(node):
            joining = []
            for wire, nickname in zip(crowd, nicknames, strict=True):
                joining.append(asyncio.ensure_future(reason(wire, "event_join", event=code, nickname=nickname)))
                await eventually(lambda: queued_for(node, "admit") == len(joining))
        assert Counter(await asyncio.gather(*joining)) == {None: 6, "nickname_taken": 1, "event_full": 3}
    assert sum("INSERT INTO entrants" in sql for sql in seen) == 1
    await host.told("event", players=6, full=True)
    assert "full" not in await crowd[0].ask("event_leave", event=code)
    last = await crowd[-1].ask("event_join", event=code, nickname="Twin")
    assert (last["players"], last["full"]) == (6, True)


async def test_standings_are_paged_searched_and_ordered_by_joining(node, guest, host):
    code = await event_with(host, *[await guest(node, name=name) for name in ("Anna", "Bob", "HANNAH", "Dee")])

    async def names(**asked):
        page = await host.ask("event_standings", event=code, **asked)
        return page["total"], [(row["rank"], row["player"]["name"]) for row in page["rows"]]

    assert await names(offset=1, limit=2) == (4, [(2, "Bob"), (3, "HANNAH")])
    assert await names(search="ann") == (2, [(1, "Anna"), (3, "HANNAH")])
    assert await names(newest_first=True, limit=1) == (4, [(4, "Dee")])
    assert await names(offset=9) == (4, [])


async def test_a_frame_stays_within_2_kib_with_the_longest_names(node, guest, clock):
    wire = await (await Wire.open(node.ws_url, codec="json")).hello()
    crowd = [*[await guest(node) for _ in range(11)], wire]
    code = (await wire.ask("event_create", name="😀" * 40, rounds=["medium"] * 10))["event"]
    for number, player in enumerate(crowd):
        await player.ask("event_join", event=code, nickname=chr(0x1F600 + number) * 24)
    await start_round(wire, code, [wire], clock)
    rest = await wire.ask("event_end_round", event=code, round=1)
    await wire.close()
    assert {"ahead", "score", "hosting"} <= rest.keys()
    assert 3 <= len(rest["top"]) < 10
    sizes = [len(json.dumps(each, ensure_ascii=False, separators=(",", ":")).encode()) for each in wire.frames]
    assert 1800 < max(sizes) <= 2048


async def test_a_viewer_gets_at_most_two_frames_a_tick_and_ends_on_the_last_state(make_node, guest):
    node = await make_node(tick_s=0.5)
    host, began = await guest(node), time.monotonic()
    code = await event_with(host)
    for _ in range(12):
        await (await guest(node)).ask("event_join", event=code)
    await latest_event(host, lambda event: event["players"] == 12)
    assert len(host.pushes("event")) <= 2 * (time.monotonic() - began) / 0.5


async def test_unwatch_ends_watching_and_only_by_name_ends_playing(node, host, ada, bo, cy, clock):
    code = await event_with(host, ada, bo)
    await cy.ask("watch", event=code, screen=True)
    await ada.ask("unwatch")
    await bo.ask("unwatch", event=code.lower())
    await cy.ask("unwatch")
    bo.frames.clear()
    cy.frames.clear()
    await start_round(host, code, [ada], clock)
    await node.flush(bo, cy)
    assert [frame["t"] for frame in bo.frames + cy.frames] == ["pong", "pong"]
    assert await reason(cy, "watch", event=code, player=ada.player["id"]) == "watch_one_thing"
    assert await reason(cy, "watch", screen=True) == "watch_one_thing"


async def test_one_connection_watches_only_so_many_and_a_finished_event_makes_way(host, ada):
    codes = [await event_with(host) for _ in range(limits.FOLLOWED_EVENTS + 1)]
    reasons = [await reason(ada, "watch", event=code) for code in codes]
    assert reasons == [None] * limits.FOLLOWED_EVENTS + ["watching_too_many_events"]
    await host.ask("event_end", event=codes[3])
    await ada.told("event", state="finished")
    await ada.ask("watch", event=codes[-1])


async def test_wrong_codes_are_limited_and_right_ones_cost_nothing(make_node, guest):
    node = await make_node(rate_limits=True)
    host, tries = await guest(node), int(limits.WRONG_EVENT_CODES_PER_PLAYER.burst)
    code = await event_with(host)
    assert {await reason(host, "watch", event=code) for _ in range(tries + 1)} == {None}
    assert {await reason(host, "watch", event="NOSUCH") for _ in range(tries)} == {"no_such_event"}
    assert await reason(host, "watch", event=code) == "too_many_event_codes"


@pytest.mark.both_engines
async def test_an_erased_players_points_stay_and_a_banned_ones_row_is_hidden(host, ada, bo, cy, clock, database):
    code = await event_with(host, ada, bo, cy)
    games = await start_round(host, code, [ada, bo, cy], clock)
    await ada.finish(games[0])
    await ada.ask("delete_me")
    await cy.ask("delete_me")
    await bo.finish(games[1])
    end = await host.told("event", state="finished")
    assert table(end["top"]) == [("Deleted player", 1000), ("Bo", 1000), ("Deleted player", 0)]
    assert len({row["player"]["id"] for row in end["top"]}) == 3
    assert "steps" not in await host.ask("event_recap", event=code, round=1)
    exported = {"event": code, "name": "Friday quiz", "hosted": False, "nickname": "Bo", "rounds": [1000]}
    assert (await bo.ask("export"))["events"] == [exported]
    await prism("admin", "ban", "Bo", "--db", database)
    await latest_event(host, lambda event: event["players"] == 2)
    await prism("admin", "ban", "Bo", "--lift", "--db", database)
    assert (await event_as_stored(host, code))["top"] == end["top"]
