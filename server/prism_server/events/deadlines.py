"""What time alone does to events: countdowns, starts, and the ends of rounds. Any node may do it."""

from collections.abc import Awaitable
from functools import partial
from typing import cast

from prism_protocol.fields import Size
from prism_server.daily.deals import DailyDeals
from prism_server.events import limits, scoring, store
from prism_server.events.changing import changing
from prism_server.events.rules import Event
from prism_server.events.settings import DAILY
from prism_server.games.rules import Deal
from prism_server.games.solving import Solver
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.slices import Slice, until_done
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.outages import TimeMoved
from prism_server.players.presence import Presence
from prism_server.races import limits as race_limits


def lacks_fresh_deal(event: Event) -> bool:
    is_fresh = event.state == "countdown" and event.settings.rounds[event.round - 1] != DAILY
    return is_fresh and event.rounds[-1].deal is None


async def move_in_time(tx: Tx, moved: TimeMoved) -> None:
    for event in await store.unfinished(tx):
        if event.state != "lobby":
            event.move_in_time(moved)
            await store.save(tx, event)


class Deadlines:
    """Moves an event on when its time has come, unless another node has already done so."""

    def __init__(self, node: Node, solver: Solver, dailies: DailyDeals, presence: Presence) -> None:
        self._presence = presence
        self._node, self._solver, self._dailies = node, solver, dailies

    def advance_soon(self, code: str) -> None:
        self._node.tasks.soon(partial(self.advance, code), key=("advance event", code))

    async def sweep(self) -> None:
        """Also reaches events that nobody follows, such as those whose node died."""
        for code in await store.due(self._node.db, self._node.now()):
            self.advance_soon(code)

    async def delete_unused(self) -> None:
        def delete_some(tx: Tx, slice_: Slice) -> Awaitable[None]:
            return store.delete_unused(tx, self._node.settled_now() - race_limits.UNUSED_DAYS * days.DAY_MS, slice_)

        await until_done(self._node.db, delete_some)

    async def advance(self, code: str) -> None:
        """What takes long is done before the transaction: dealing, and reading a round's logs."""
        db, now = self._node.db, self._node.now
        event = await store.load(db, code)
        if lacks_fresh_deal(event):
            drawn = await self._solver.fresh_deal(cast(Size, event.settings.rounds[event.round - 1]))
            event = await db.write(partial(self._keep_deal, event, drawn))
        if not await self._is_due(db, event):
            return
        deal, boards = None, {}
        if event.state == "countdown":
            # Today's board is not fixed ahead, since the day may yet turn.
            deal = event.rounds[-1].deal or await self._dailies.of(days.day_of(now()))
        elif event.state == "running":
            boards = await scoring.boards_at_close(db, event, await store.entrants(db, code), {})
        await db.write(partial(self._move_on, event, deal, boards))

    async def _is_due(self, db: Reader, event: Event) -> bool:
        """A start that only a doubted jump of the clock has brought is believed if players are there for it."""
        node = self._node
        if event.is_due(node.now(), node.settled_now()):
            return True
        if event.state != "lobby" or event.start_due_at(node.now()) is None:
            return False
        if node.jump_held_ms < limits.CLOCK_HOLDS_FOR_A_START_MS:
            return False
        players = {each.player for each in await store.entrants(db, event.code) if each.player and each.is_playing}
        return players != await self._presence.away_among(db, players)

    async def _keep_deal(self, as_read: Event, deal: Deal, tx: Tx) -> Event:
        """It is stored before the round, so that each node can survey it during the countdown."""
        async with changing(tx, as_read.code, self._node.now()) as (event, _):
            if event.round == as_read.round and lacks_fresh_deal(event):
                event.rounds[-1].deal = deal
        return event if event.round == as_read.round else as_read

    async def _move_on(self, as_read: Event, deal: Deal | None, boards: scoring.Boards, tx: Tx) -> None:
        now = self._node.now()
        async with changing(tx, as_read.code, now) as (event, changed):
            is_as_read = (event.state, event.round, event.due_at) == (as_read.state, as_read.round, as_read.due_at)
            if not (is_as_read and await self._is_due(tx, event)):
                return
            if deal is not None:
                event.begin_round(deal, now, tx.clock_steps)
            elif event.state == "running":
                changed += await scoring.score_unfinished(tx, event, boards)
                event.end_round(now)
            elif event.state == "lobby":
                event.leave_lobby_on_time(now)
            else:
                event.count_down(now)
