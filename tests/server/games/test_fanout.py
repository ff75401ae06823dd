"""A crowd is pushed to a few at a time, so a game can change in mid-round."""

import asyncio
from types import SimpleNamespace

from prism_server.games import store as game_store
from prism_server.games.feed import GameFeed
from prism_server.games.views import Sight
from tests.support.wire import best_line


class Watcher:
    def __init__(self):
        self.seqs = []
        self.outbox = SimpleNamespace(push=lambda push: self.seqs.append(push.message.seq))


async def test_a_state_that_a_round_sends_before_it_is_announced_is_not_sent_again(node, ada):
    game = await ada.ask("play", size="easy")
    await ada.pour(game, *best_line(game)[:3])
    first, second, third = await game_store.log_of(node.db, game["game"], after=0)
    feed = GameFeed(await game_store.header(node.db, game["game"]), node.node.now)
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
