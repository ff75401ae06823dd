"""What time alone does to races: starts, ghosts' finishes, ends, and the expiry of lobbies. Any node may do it."""

import random
from functools import partial

from prism_server.context import Context
from prism_server.logic import days
from prism_server.logic.game import Action, Deal
from prism_server.logic.race import LOBBY_MS, Race
from prism_server.logic.scripts import bot_script
from prism_server.services.deals import Deals
from prism_server.services.oracle import Oracle
from prism_server.storage import races
from prism_server.storage.transaction import Tx
from prism_server.transactions import racing, starting


class RaceClock:
    def __init__(self, context: Context, deals: Deals, oracle: Oracle) -> None:
        self._context, self._deals, self._oracle = context, deals, oracle

    def advance_soon(self, code: str) -> None:
        self._context.chores.soon(partial(self._advance, code), key=("advance race", code))

    async def sweep(self) -> None:
        """Also reaches races that nobody follows, such as those whose node died."""
        for code in await races.due(self._context.db, self._context.now()):
            self.advance_soon(code)

    def keep_open(self, race: Race) -> None:
        """Put off the expiry of a lobby in which someone is still connected."""

        async def extend(tx: Tx) -> None:
            stored = await races.load(tx, race.code)
            if stored.state == "lobby":
                stored.expires_at = self._context.now() + LOBBY_MS
                await races.save(tx, stored)

        if race.state == "lobby" and race.expires_at - self._context.now() < LOBBY_MS // 2:
            self._context.chores.soon(lambda: self._context.db.write(extend), key=("extend lobby", race.code))

    async def _advance(self, code: str) -> None:
        db, now = self._context.db, self._context.now
        race = await races.load(db, code)
        if race.due_at is None or race.due_at > now():
            return
        start = await self._prepare(race) if race.state == "countdown" else None

        async def step(tx: Tx) -> None:
            stored, begun = await races.load(tx, code), False
            if stored.state == "countdown" and start is not None:
                deal, script = start
                for seat in stored.seats:
                    seat.script = script if seat.kind == "bot" else seat.script
                await starting.begin_race(tx, stored, deal, now())
                begun = True
            if await racing.follow_clock(tx, stored, now()) or begun:
                await races.save(tx, stored)

        await db.write(step)

    async def _prepare(self, race: Race) -> tuple[Deal, list[Action]]:
        """The board, and a bot's script if it needs one. Done first, since a transaction must not wait for the pool."""
        if race.deal is not None:
            return race.deal, []
        if race.size is None:
            deal = await self._deals.daily(days.day_of(self._context.now()))
        else:
            deal = await self._deals.fresh(race.size)
        table = await self._oracle.table(deal)
        has_bot = any(seat.kind == "bot" for seat in race.seats)
        return deal, bot_script(deal, table.fewest, random.Random()) if has_bot else []
