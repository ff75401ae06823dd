"""The client library on a healthy connection."""

import asyncio
import inspect
import re
from pathlib import Path

import pytest

import prism_cli.client
from prism_cli.client import Client, RefusedError, UnreachableError, retrying
from prism_protocol import JSON, replies, requests
from prism_protocol.codec import REQUESTS
from prism_server.platform import limits
from tests.cli.command import SMALL_DEAL, Command, best_pours
from tests.support.wire import eventually

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/programmers/library.md").read_text(encoding="utf-8")


def public_members():
    return {name for name in dir(Client) if not name.startswith("_")}


def test_each_request_has_a_method():
    for_a_browser = {"passkey_challenge", "passkey_add", "set_away"} | {
        tag for tag in REQUESTS if tag.startswith("mod_")
    }
    assert set(REQUESTS) - public_members() == {"hello", "watch"} | for_a_browser
    assert {"connect", "watch_game", "watch_race", "watch_player"} <= public_members()


async def test_actions_sent_together_stop_at_the_first_that_is_refused(server, client):
    ada = await client(server)
    games = await ada.act_together(await ada.play(deal=SMALL_DEAL), [(0, 2), "undo", (2, 0), (1, 3)])
    assert [(game.seq, game.moves) for game in games] == [(1, 1), (2, 0)]
    with pytest.raises(RefusedError) as refusal:
        await ada.act_together(games[-1], [(2, 0), (1, 3)])
    assert refusal.value.code == "illegal_pour"
    assert [game.seq for game in await ada.act_together(games[-1], [(1, 3), "hint", "reset"])] == [3, 4, 5]


def test_the_manual_names_all_that_is_public():
    named = set(re.findall(r"`(\w+)", MANUAL))
    assert {*prism_cli.client.__all__, *public_members(), *inspect.signature(Client).parameters} - named == set()


async def test_the_manuals_first_example_runs(server, cleanup):
    source = re.search(r"```python\n(.*?)```", MANUAL, re.S)[1].replace("127.0.0.1:8765", server.url)
    assert server.url in source
    example = await Command.start(program=("-c", source))
    cleanup.push_async_callback(example.stop)
    await example.sees(r"^(\d+) moves, par \1$")


async def test_the_example_bot_wins_a_race(server, client, cleanup):
    bot = await Command.start(server.url, program=[ROOT / "examples/racing_bot.py"])
    cleanup.push_async_callback(bot.stop)
    name, code = (await bot.sees(r"^(.+) is ready in race (\w+)")).groups()
    ada = await client(server, name="Ada")
    await ada.race_join(code.lower())
    await ada.race_ready(code)
    server.advance(3000)
    game = await ada.wait_for_start(code)

    await bot.sees(f"Sorted in {game.par} moves")
    await ada.race_resign(code)
    race = await ada.wait_for_end(code)
    assert {racer.player.name: racer.place for racer in race.racers} == {name: 1, "Ada": 2}
    assert await bot.finish() == 0
    assert f"1. {name}" in bot.output


async def test_a_player_comes_back_by_token_or_code_in_either_codec(server, client):
    ada = await client(server, name="Ada")
    again = await client(server, token=ada.token, codec=JSON)
    linked = await client(server, code=(await again.device_code()).code)
    assert ada.player == again.player == linked.player

    await linked.rename("Ida")
    await eventually(lambda: ada.player.name == "Ida")
    assert abs(ada.now() - (await ada.ping()).now) < 60_000


async def test_an_action_aimed_at_an_old_state_is_refused_and_the_client_catches_up(server, client):
    here = await client(server)
    there = await client(server, token=here.token)
    game = await here.play(deal=SMALL_DEAL)
    with pytest.raises(RefusedError) as refusal:
        await here.pour(game, 0, 1)
    assert refusal.value.code == "illegal_pour"

    moved = await there.pour(await there.resume(game.game), 0, 2)
    # The refusal above bars this connection's higher numbers until it resumes.
    moved = await here.pour(moved, 1, 3)
    with pytest.raises(RefusedError) as refusal:
        await here.pour(game, 1, 2)
    assert refusal.value.code == "stale_seq"
    assert here.latest_game(game.game).tubes == moved.tubes == "ABA/BAB/B/A"


async def test_a_request_that_cannot_be_sent_is_refused_and_the_connection_lives(server, client):
    ada = await client(server)
    for name in ("x" * 5000, "\udc80"):
        with pytest.raises(RefusedError, match=r"sen[dt]"):
            await ada.rename(name)
    assert (await ada.rename("Ada")).player.name == "Ada"


async def test_a_burst_past_the_rate_limit_is_slowed_but_all_answered(make_server, client, guest):
    server = make_server().start()
    burst = int(limits.REQUESTS_PER_CONNECTION.burst) + 20
    bare = await guest(server)

    async def is_limited():
        answers = await asyncio.gather(*(bare.request("stats") for _ in range(burst)))
        return "rate_limited" in {answer.get("code") for answer in answers}

    # On a busy machine, the first burst may be slow enough to pass.
    await eventually(is_limited)

    ada = await client(server)
    answers = await asyncio.gather(*(ada.stats() for _ in range(burst)))
    assert [answer.solved for answer in answers] == [0] * burst


async def test_busy_is_retried_but_not_for_ever(monkeypatch):
    async def ask(request):
        return answers.pop(0)

    busy = replies.Error("busy", "Later.", "database_busy", {})
    answers = [busy, busy, replies.Ok()]
    assert await retrying.ask_with_retries(ask, requests.Reveal()) == replies.Ok()

    monkeypatch.setitem(retrying.RETRY_FOR_S, "busy", 0.2)
    answers = [busy] * 5
    with pytest.raises(RefusedError, match="Later"):
        await retrying.ask_with_retries(ask, requests.Reveal())


def test_pauses_grow_to_a_ceiling_and_differ_between_clients():
    one, other = ([pause for pause, _ in zip(retrying.pauses(), range(12), strict=False)] for _ in range(2))
    assert one[0] <= 0.1
    assert one[:6] == sorted(one[:6])
    assert all(2.5 <= pause <= 5 for pause in one[6:])
    assert one != other


async def test_a_quick_match_is_waited_for_and_an_export_has_every_game(server, client):
    ada, bo = await client(server), await client(server)
    await ada.race_find(size="easy")
    await bo.race_find(size="easy")
    race = await asyncio.wait_for(ada.wait_for_match(), 30)
    assert {racer.player.id for racer in race.racers} == {ada.player.id, bo.player.id}

    played = set()
    for _ in range(60):
        game = await bo.play(deal="AAAB/BBBA/-/-")
        for pour in best_pours(game.tubes):
            game = await bo.pour(game, *pour)
        played.add(game.game)
    assert played <= {game.summary.game for game in (await bo.export()).games}


async def test_the_wait_for_a_match_ends_when_another_device_cancels_it(server, client):
    ada = await client(server)
    await ada.race_find(size="easy")
    await (await client(server, token=ada.token)).race_cancel()
    with pytest.raises(RefusedError, match="cancelled"):
        await asyncio.wait_for(ada.wait_for_match(), 30)


async def test_closing_ends_events_and_refuses_requests(server, client):
    ada = await client(server)
    with ada.events() as events:
        await ada.close()
        assert [event async for event in events] == []
    with pytest.raises(UnreachableError, match="closed"):
        await ada.stats()


async def test_a_seat_that_is_given_up_for_another_or_for_the_queue_is_forgotten(server, client):
    ada = await client(server)
    await ada.race_create()
    second = await ada.race_create(size="easy")
    assert ada.seat == second.race
    await ada.race_find()
    await eventually(lambda: ada.seat is None)
