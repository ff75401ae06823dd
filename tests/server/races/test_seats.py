"""A player who moves between lobbies, races and games gets the right pushes, and no edge."""

import asyncio

import pytest

from prism_protocol import Refusal
from prism_server.platform.errors import BusyError
from tests.support.play import count_down, own_game, play_daily, start_race
from tests.support.wire import best_line


async def test_no_other_game_gives_hints_on_the_race_s_board(ada, bo, clock):
    daily = await ada.act("reset", await play_daily(ada, clock))
    unrelated = await ada.ask("play", size="easy")
    _, (hers, _) = await start_race([ada, bo], clock)
    position = await ada.ask("play", deal=(await ada.pour(hers, *best_line(hers)[:3]))["tubes"])
    for game in (daily, position):
        assert await ada.refusal("hint", game=game["game"], seq=game["seq"] + 1) == "forbidden"
    assert "hint" in await ada.act("hint", unrelated)


async def test_resigning_does_not_open_a_rival_s_board_but_sorting_one_s_own_does(ada, bo, cy, clock):
    code, (hers, his, _) = await start_race([ada, bo, cy], clock, size="easy")
    await ada.ask("race_resign", race=code)
    assert (await ada.ask("watch", game=his["game"]))["tubes"] is None
    await ada.finish(hers)
    await ada.push("game", game=his["game"], tubes=his["tubes"])


async def test_a_resignation_that_ends_the_race_opens_nothing_of_a_daily_that_can_still_rank(ada, bo, clock):
    code, (hers, his) = await start_race([ada, bo], clock)
    assert (await ada.ask("race_resign", race=code))["state"] == "finished"
    for viewer, game in ((ada, his), (bo, hers)):
        assert (await viewer.ask("watch", game=game["game"]))["tubes"] is None
        assert await viewer.refusal("play", deal=game["tubes"]) == "forbidden"
    assert (await bo.finish(his))["ranked"] is True
    assert (await ada.ask("review", game=his["game"]))["deal"] is None


async def test_one_who_gave_up_a_seat_is_not_pushed_its_countdown(node, ada, bo, cy):
    code = (await ada.ask("race_create"))["race"]
    await bo.ask("race_join", race=code)
    await ada.ask("race_find")
    await cy.ask("race_join", race=code)
    for racer in (bo, cy):
        await racer.ask("race_ready", race=code)
    await bo.push("race", state="countdown")
    await node.flush(ada)
    assert {race["state"] for race in ada.pushes("race")} == {"lobby"}


async def test_a_request_about_an_old_race_leaves_the_new_one_s_pushes_alone(node, guest, ada, bo, cy, clock):
    old, _ = await start_race([ada, bo, await guest(node)], clock, size="easy")
    await ada.ask("race_resign", race=old)
    new = (await ada.ask("race_create"))["race"]
    await ada.ask("race_join", race=old)
    await cy.ask("race_join", race=new)
    await ada.push("race", lambda race: len(race["racers"]) == 2, race=new)


async def test_a_refusal_before_the_race_does_not_spoil_its_first_pour(ada, bo, clock):
    assert await ada.refusal("undo", game=(await ada.ask("play"))["game"], seq=1) == "nothing_to_undo"
    _, (hers, _) = await start_race([ada, bo], clock)
    assert (await ada.pour(hers, best_line(hers)[0]))["moves"] == 1


async def test_after_midnight_nobody_in_the_queue_has_seen_the_new_board(ada, bo, clock):
    clock.set("2027-01-04T23:59:58Z")
    await ada.ask("play")
    await ada.ask("race_find")
    clock.advance(3000)
    await bo.ask("race_find")
    await ada.push("race", state="countdown")


async def test_unwatching_one_race_keeps_a_game_that_another_also_shows(node, guest, ada, bo, cy, clock):
    first, _ = await start_race([ada, bo], clock)
    await ada.ask("race_resign", race=first)
    second, watcher = await count_down([ada, cy]), await guest(node)
    clock.advance(3000)
    hers = await own_game(ada, second)
    for code in (first, second):
        await watcher.ask("watch", race=code)
    await watcher.ask("unwatch", race=first)
    await watcher.push("game", game=hers["game"], seq=(await ada.pour(hers, best_line(hers)[0]))["seq"])


@pytest.mark.parametrize(("request_", "fields"), [("race_bot", {}), ("play", {"size": "easy"})])
async def test_what_was_stored_is_never_answered_with_busy(node, ada, monkeypatch, request_, fields):
    write, rows, failing = node.db.write, node.db.rows, set()

    async def write_then_fail_a_read(job):
        result = await write(job)
        failing.add(asyncio.current_task())
        return result

    async def read(*query):
        if asyncio.current_task() in failing:
            failing.remove(asyncio.current_task())
            raise BusyError(Refusal.STORAGE_BUSY)
        return await rows(*query)

    monkeypatch.setattr(node.db, "write", write_then_fail_a_read)
    monkeypatch.setattr(node.db, "rows", read)
    assert (await ada.request(request_, **fields))["t"] in ("race", "game")
