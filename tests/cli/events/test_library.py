"""Events through the client library."""

import pytest

from prism_cli.client import Reconnected, RefusedError
from prism_protocol import replies
from tests.cli.events.rooms import board, count_down, entrant, make, reaches, sort
from tests.cli.test_reconnecting import hear


@pytest.mark.slow
async def test_each_round_is_handed_over_also_after_a_break_in_the_connection(server, relay, client):
    host, ada = await client(server), await client(relay)
    code = await make(host)
    await ada.event_join(f"{code[:3]}-{code[3:]}".lower(), nickname="Countess")
    await host.event_start(code)
    await count_down(server, host, code, 1)
    first = await sort(ada, await board(ada, code.lower()))
    await reaches(ada, code, "break")
    assert ada.round_game(code) is None

    relay.cut(for_good=True)
    await host.event_end_break(code, 1)
    await count_down(server, host, code, 2)
    relay.mend()
    second = await sort(ada, await board(ada, code, after=1))

    assert (first.round, second.round) == (1, 2)
    assert await board(ada, code, after=2) is None
    results = await ada.wait_for_results(code)
    assert results.me.player.name == "Countess"
    assert results.me.points == sum((await ada.event_standings(code)).rows[0].rounds) > 1000


async def test_reconnecting_keeps_the_screen_and_the_list_and_does_not_undo_a_leave(server, relay, client):
    host, ada = await client(server), await client(relay)
    code = await make(host)
    await ada.event_list(follow=True)
    await ada.watch_event(code, screen=True)
    await ada.event_join(code)

    with ada.events() as news:
        relay.cut(for_good=True)
        await (await client(server, token=ada.token)).event_leave(code)
        relay.mend()
        await hear(news, Reconnected)
        await host.event_join(code, nickname="Host")
        screen = await hear(news, replies.EventScreen, lambda screen: screen.arrivals)
        assert [player.name for player in screen.arrivals] == ["Host"]
        hosted = await make(await client(server, token=ada.token))
        await hear(news, replies.Events, lambda listed: hosted in [each.event for each in listed.events])
    with pytest.raises(RefusedError, match="not in this event"):
        await board(ada, code)


async def test_an_event_that_was_unwatched_deals_no_board_after_reconnecting(server, relay, client):
    host, ada = await client(server), await client(relay)
    code = await make(host, players=[host, ada])
    await ada.unwatch(event=code.lower())
    with ada.events() as news:
        relay.cut()
        await hear(news, Reconnected)
    await host.event_start(code)
    await count_down(server, host, code, 1)
    await board(host, code)
    assert (await ada.history()).games == []


async def test_a_removal_ends_the_wait_for_a_round(server, client):
    host, ada = await client(server), await client(server)
    code = await make(host, players=[ada])
    await host.event_remove(code, entrant(ada, code))
    with pytest.raises(RefusedError) as refusal:
        await board(ada, code)
    assert refusal.value.reason == "removed_from_event"


async def test_hosting_many_events_does_not_cost_the_one_that_is_played(server, relay, client):
    host, ada = await client(server), await client(relay)
    code = await make(host, players=[ada])
    for _ in range(9):
        await make(ada)
    with ada.events() as news:
        relay.cut()
        assert isinstance(await hear(news, Reconnected | replies.Error), Reconnected)
    await host.event_start(code)
    await count_down(server, host, code, 1)
    assert (await board(ada, code)).event == code
