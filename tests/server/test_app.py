"""The features, wired together."""

import re

import pytest

from prism_protocol import requests
from prism_protocol.codec import REQUESTS
from prism_server.games.mode import Mode
from tests.support.events import event_with
from tests.support.play import start_race
from tests.support.processes import ROOT
from tests.support.wire import eventually


async def test_every_request_has_a_handler_and_none_can_be_given_two(node):
    router = node.node.router
    assert set(router._routes) == set(REQUESTS.values()) - {requests.Hello, requests.Ping}
    with pytest.raises(ValueError, match="exactly one handler"):
        router.add(requests.GetToday, print)


@pytest.mark.parametrize("ending", ["close", "hello"])
async def test_the_end_of_a_session_ends_all_that_it_followed(node, guest, ada, bo, cy, clock, ending):
    topics = set(node.node.bus.topics())
    code, (hers, _) = await start_race([ada, bo], clock, size="easy")
    followed = [{"t": "watch", "race": code}, {"t": "watch", "game": hers["game"]}, {"t": "tv"}]
    followed += [{"t": t, "follow": True} for t in ("leaderboard", "live", "today", "account", "events")]
    event = await event_with(ada)
    followed += [{"t": "watch", "event": event, "screen": True}, {"t": "event_join", "event": event}]
    for wire in (ada, bo, cy):
        for request in [*followed, {"t": "play"}]:
            await wire.ask(**request)
    await cy.ask("race_find")
    assert len(node.node.subscriptions) > 3 * len(followed)

    for wire in (ada, bo):
        await wire.close()
    await (cy.close() if ending == "close" else cy.hello())
    signed_in = int(ending == "hello")
    # A session that follows nothing still has two: its player's topic, and its presence.
    await eventually(lambda: len(node.node.subscriptions) == 2 * signed_in)
    await node.flush()
    assert (len(node.app.games.feeds), len(node.app.races.feeds), len(node.app.events.feeds)) == (0, 0, 0)
    assert len(set(node.node.bus.topics()) - topics) == signed_in
    assert await node.db.rows("SELECT ticket FROM racers WHERE ticket NOT LIKE 'race %'") == []


async def test_the_worked_example_in_the_architecture_page_runs(node, ada, monkeypatch):
    page = (ROOT / "docs/programmers/architecture.md").read_text("utf-8")
    message_type, feature = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    declared, defined = dict(vars(requests)), {}
    exec(message_type, declared)
    monkeypatch.setattr(requests, "GetGroup", declared["GetGroup"], raising=False)
    monkeypatch.setitem(REQUESTS, "group", declared["GetGroup"])
    exec(feature, defined)
    defined["GroupLookup"](node.node)
    code = (await ada.ask("group_create", name="Club"))["group"]
    assert (await ada.ask("group", group=code))["name"] == "Club"
    assert await ada.refusal("group", group="NONE") == "not_found"


async def test_starts_and_finishes_reach_modes_as_lists_inside_their_transaction(node, ada, bo, clock):
    heard = []

    async def note(tx, batch):
        stored = await tx.rows("SELECT COUNT(*) FROM games")
        heard.append(([each.info.player for each in batch], stored[0][0]))

    mode = Mode()
    mode.on_start = mode.on_finish = note
    node.app.games.modes.add(mode)
    _, (hers, _) = await start_race([ada, bo], clock, size="easy")
    await ada.finish(hers)
    assert heard == [([ada.player["id"], bo.player["id"]], 2), ([ada.player["id"]], 2)]
