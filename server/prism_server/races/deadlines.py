"""What time alone does to races: starts, ghosts' finishes, ends, new hosts and expired lobbies. Any node may do it."""

import random
from functools import partial

from prism_server.daily.deals import DailyDeals
from prism_server.games.feature import Games
from prism_server.games.rules import Action, Deal
from prism_server.games.scripts import bot_script
from prism_server.platform import days
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.races import store
from prism_server.races.finishing import apply_clock
from prism_server.races.rules import LOBBY_MS, Race
from prism_server.races.starting import begin_race


class Deadlines:
    """Moves a race on when its time has come, unless another node has already done so."""

    def __init__(self, node: Node, games: Games, dailies: DailyDeals) -> None:
        self._node, self._games, self._dailies = node, games, dailies

    def advance_soon(self, code: str) -> None:
        self._node.tasks.soon(partial(self._advance, code), key=("advance race", code))

    async def sweep(self) -> None:
        """Also reaches races that nobody follows, such as those whose node died."""
        for code in await store.due(self._node.db, self._node.now()):
            self.advance_soon(code)

    def keep_open(self, race: Race) -> None:
        """Put off the expiry of a lobby in which someone is still connected."""

        async def extend(tx: Tx) -> None:
            stored = await store.load(tx, race.code)
            if stored.state == "lobby":
                stored.expires_at = self._node.now() + LOBBY_MS
                await store.save(tx, stored)

        if race.state == "lobby" and race.host is not None and race.expires_at - self._node.now() < LOBBY_MS // 2:
            self._node.tasks.soon(lambda: self._node.db.write(extend), key=("extend lobby", race.code))

    async def _advance(self, code: str) -> None:
        db, now = self._node.db, self._node.now
        race = await store.load(db, code)
        if race.due_at is None or race.due_at > now():
            return
        start = await self._prepare(race) if race.state == "countdown" else None

        async def step(tx: Tx) -> None:
            stored, begun = await store.load(tx, code), False
            # Another node may have called off this countdown, and a later one begun.
            if stored.state == "countdown" and start is not None and stored.starts_at == race.starts_at:
                deal, script = start
                for seat in stored.seats:
                    seat.script = script if seat.kind == "bot" else seat.script
                await begin_race(tx, self._games.hooks, stored, deal, now())
                begun = True
            if await apply_clock(tx, stored, now()) or begun:
                await store.save(tx, stored)

        await db.write(step)

    async def _prepare(self, race: Race) -> tuple[Deal, list[Action]]:
        """The board, and a bot's script if it needs one. Done first, since a transaction must not wait for the pool."""
        if race.deal is not None:
            return race.deal, []
        if race.size is None:
            deal = await self._dailies.of(days.day_of(self._node.now()))
        else:
            deal = await self._games.solver.fresh_deal(race.size)
        surveyed = await self._games.solver.survey_of(deal)
        has_bot = any(seat.kind == "bot" for seat in race.seats)
        return deal, bot_script(deal, surveyed.fewest, random.Random()) if has_bot else []
