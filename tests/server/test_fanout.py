"""A crowd is pushed to a few at a time, so a game can change in mid-round."""

import asyncio
from types import SimpleNamespace

from prism_server.feeds.game import GameFeed
from prism_server.logic.views import Sight
from prism_server.storage import actions, games
from tests.support.wire import best_line


class Watcher:
    def __init__(self):
        self.seqs = []
        self.outbox = SimpleNamespace(push=lambda push: self.seqs.append(push.message.seq))


async def test_a_state_that_a_round_sends_before_it_is_announced_is_not_sent_again(node, ada):
    game = await ada.ask("play", size="easy")
    await ada.pour(game, *best_line(game)[:3])
    context = node.node.context
    first, second, third = await actions.log_of(context.db, game["game"], after=0)
    feed = GameFeed(await games.header(context.db, game["game"]), context.now)
    crowd = [Watcher() for _ in range(40)]
    feed.watchers = dict.fromkeys(crowd, Sight.OPEN)

    async def finish_round():
        # Each turn of the loop serves at least one.
        for _ in crowd:
            await asyncio.sleep(0)

    feed.advance([first])
    feed.announce()
    feed.advance([second])
    await finish_round()
    feed.announce()
    await finish_round()
    feed.advance([third])
    feed.announce()
    await finish_round()
    assert {tuple(watcher.seqs) for watcher in crowd} == {(1, 2, 3), (2, 3)}
