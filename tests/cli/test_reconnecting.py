"""The client library on a connection that breaks."""

import asyncio

import pytest

from prism_cli.client import Client, Disconnected, Reconnected, SignedOutError, UnansweredError, UnreachableError
from prism_protocol import replies
from tests.cli.command import SMALL_DEAL
from tests.support.wire import eventually


async def hear(events, kind, where=lambda event: True):
    async with asyncio.timeout(40):
        async for event in events:
            if isinstance(event, kind) and where(event):
                return event
    raise AssertionError("the events ended")


async def test_an_undo_whose_answer_is_lost_is_applied_once(server, relay, client, guest):
    ada = await client(relay)
    game = await ada.pour(await ada.pour(await ada.play(deal=SMALL_DEAL), 0, 2), 1, 3)
    witness = await guest(server, token=ada.token)
    await witness.ask("resume", game=game.game)

    relay.deafen()
    undoing = asyncio.create_task(ada.undo(game))
    await witness.push("game", seq=3)
    relay.cut()

    assert (await undoing).moves == 1
    assert (await witness.ask("resume", game=game.game))["seq"] == 3


async def test_a_request_that_is_unsafe_to_repeat_is_never_doubled(server, relay, client):
    ada = await client(relay)
    witness = await client(server, token=ada.token)

    async def made():
        return len((await witness.history()).games), len((await witness.account()).groups)

    async def both_were_made():
        return await made() == (1, 1)

    relay.deafen()
    making = asyncio.gather(ada.play(size="easy"), ada.group_create("Friends"), return_exceptions=True)
    await eventually(both_were_made)
    relay.cut(for_good=True)
    assert [type(error) for error in await making] == [UnansweredError] * 2

    unsent = asyncio.create_task(ada.play(size="easy"))
    relay.mend()
    await unsent
    assert await made() == (2, 1)


async def test_a_link_that_goes_silent_is_noticed_and_replaced(relay, client):
    ada = await client(relay, heartbeat=0.5)
    game = await ada.play(deal=SMALL_DEAL)
    with ada.events() as events:
        relay.deafen()
        assert (await ada.pour(game, 0, 2)).moves == 1
        await hear(events, Disconnected)
        await hear(events, Reconnected)


async def test_games_watches_follows_and_the_queue_outlive_a_killed_server(server, client, guest):
    ada, bo = await client(server), await guest(server)
    mine = await ada.play(deal=SMALL_DEAL)
    watched, dropped = await bo.ask("play", size="easy"), await bo.ask("play", size="easy")
    await ada.watch_game(watched["game"])
    await ada.watch_game(dropped["game"])
    await ada.unwatch(game=dropped["game"])
    await ada.leaderboard(follow=True)
    await ada.race_find(size="hard")

    with ada.events() as events:
        server.kill()
        await hear(events, Disconnected)
        assert not ada.connected
        await asyncio.to_thread(server.start)
        await hear(events, Reconnected)

        bo, ada_elsewhere = await guest(server, token=bo.token), await guest(server, token=ada.token)
        await bo.finish(dropped)
        await bo.finish(watched)
        await hear(events, replies.Game, lambda game: game.game == watched["game"] and game.status == "won")
        await ada_elsewhere.ask("pour", game=mine.game, seq=1, src=0, dst=2)
        await hear(events, replies.Game, lambda game: game.game == mine.game and game.moves == 1)
        await bo.finish(await bo.ask("play"))
        await hear(events, replies.Leaderboard, lambda page: page.total == 1)
        await bo.ask("race_find", size="hard")
        await hear(events, replies.Race, lambda race: race.size == "hard")
    assert ada.latest_game(dropped["game"]).moves == 0


async def test_a_race_that_ends_while_away_is_heard_of(server, relay, client):
    ada, bo = await client(relay), await client(server)
    code = (await ada.race_create(size="easy")).race
    await bo.race_join(code)
    await asyncio.gather(ada.race_ready(code), bo.race_ready(code))
    server.advance(3000)
    await ada.wait_for_start(code)

    relay.cut(for_good=True)
    server.advance(11 * 60_000)
    await bo.wait_for_end(code)
    relay.mend()
    assert (await asyncio.wait_for(ada.wait_for_end(code), 40)).state == "finished"
    assert ada.seat is None


@pytest.mark.parametrize("while_away", [False, True])
async def test_a_client_that_is_signed_out_stops(server, relay, client, while_away):
    ada = await client(server)
    other = await client(relay, code=(await ada.device_code()).code)
    with other.events() as events:
        if while_away:
            relay.cut(for_good=True)
        await ada.sign_out_others()
        relay.mend()
        with pytest.raises(SignedOutError, match="signed out"):
            await hear(events, Reconnected)
    with pytest.raises(SignedOutError):
        await other.stats()


async def test_a_client_whose_player_is_deleted_says_so(server, client):
    ada = await client(server)
    other = await client(server, token=ada.token)
    with other.events() as events:
        await ada.delete_me()
        with pytest.raises(SignedOutError, match=r"^This player has been deleted"):
            await hear(events, Reconnected)


async def test_the_account_and_today_are_still_followed_after_a_break(server, relay, client):
    ada = await client(relay)
    phone = await client(server, token=ada.token)
    await ada.account(follow=True)
    await ada.today(follow=True)
    await ada.today()
    with ada.events() as events:
        relay.cut()
        await hear(events, Reconnected)
        await phone.group_create("Friends")
        await hear(events, replies.Account, lambda account: account.groups)
        await phone.play()
        await hear(events, replies.Today, lambda today: today.game)


async def test_patience_runs_out(relay, client):
    ada = await client(relay, patience=0.3)
    relay.cut(for_good=True)
    with pytest.raises(UnreachableError, match="has not come back"):
        await ada.stats()


async def test_a_redirect_is_not_followed_with_the_token(server, client):
    async def redirect(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(f"HTTP/1.1 302 Found\r\nLocation: {server.ws_url}\r\nContent-Length: 0\r\n\r\n".encode())
        writer.close()

    token = (await client(server)).token
    async with await asyncio.start_server(redirect, "127.0.0.1", 0) as signpost:
        with pytest.raises(UnreachableError, match="redirects to another address"):
            await Client(f"127.0.0.1:{signpost.sockets[0].getsockname()[1]}", token=token).connect()
