"""What time alone does to races: starts, ghosts' finishes, ends, new hosts and expired lobbies. Any node may do it."""

from collections.abc import Awaitable
from functools import partial
from typing import NamedTuple

from cachetools import TTLCache

from prism_server.daily.deals import DailyDeals
from prism_server.games.feature import Games
from prism_server.games.rules import Action, Deal
from prism_server.platform import days
from prism_server.platform.database.slices import Slice, until_done
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.races import limits, store
from prism_server.races.bots.playing import bot_script
from prism_server.races.finishing import apply_clocks
from prism_server.races.rules import LOBBY_MS, Race
from prism_server.races.starting import begin_races

_BOARDS_DEALT_AHEAD = 20_000
_KEEP_BOARD_S = 60


class _Board(NamedTuple):
    """What a countdown ends with: the deal, and each bot's script by its seat's id."""

    deal: Deal
    scripts: dict[str, list[Action]]


class Deadlines:
    """Moves a race on when its time has come, unless another node has already done so."""

    def __init__(self, node: Node, games: Games, dailies: DailyDeals) -> None:
        self._node, self._games, self._dailies = node, games, dailies
        # By code and start, since a countdown that is called off may begin again with other bots.
        self._dealt_ahead: TTLCache[tuple[str, int | None], _Board] = TTLCache(_BOARDS_DEALT_AHEAD, _KEEP_BOARD_S)

    def deal_ahead(self, race: Race) -> None:
        """During the countdown, so that the start need not wait for the solver."""
        if _can_deal_ahead(race) and (race.code, race.starts_at) not in self._dealt_ahead:
            self.advance_soon(race.code)

    def advance_soon(self, code: str) -> None:
        self._node.tasks.soon(partial(self._advance, code), key=("advance race", code))

    async def sweep(self) -> None:
        """Also reaches races that nobody follows, such as those whose node died."""
        for code in await store.due(self._node.db, self._node.now()):
            self.advance_soon(code)

    async def delete_unused(self) -> None:
        def delete_some(tx: Tx, slice_: Slice) -> Awaitable[None]:
            return store.delete_unused(tx, self._node.settled_now() - limits.UNUSED_DAYS * days.DAY_MS, slice_)

        await until_done(self._node.db, delete_some)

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
        countdown = code, race.starts_at
        if _can_deal_ahead(race) and countdown not in self._dealt_ahead:
            self._dealt_ahead[countdown] = await self._board_for(race)
        if race.due_at is None or race.due_at > now():
            return
        board = None
        # Before the transaction, which must not wait for the pool.
        if race.state == "countdown":
            board = self._dealt_ahead.get(countdown) or await self._board_for(race)
        await db.write_in_batch(self._advance_together, (race, board), key=code)
        self._dealt_ahead.pop(countdown, None)

    async def _advance_together(self, tx: Tx, due: list[tuple[Race, _Board | None]]) -> None:
        races, now = await store.load_all(tx, [race.code for race, _ in due]), self._node.now()
        dealt = []
        for as_read, board in due:
            race = races[as_read.code]
            # Another node may have called off this countdown, and a later one begun.
            if race.state == "countdown" and board is not None and race.starts_at == as_read.starts_at:
                for seat in race.bots:
                    seat.script = board.scripts[seat.player]
                dealt.append((race, board.deal))
        await begin_races(tx, self._games.hooks, dealt, now)
        changed = await apply_clocks(tx, [(race, now) for race in races.values()]) | {race.code for race, _ in dealt}
        await store.save(tx, *(races[code] for code in changed))

    async def _board_for(self, race: Race) -> _Board:
        if race.deal is not None:
            return _Board(race.deal, {})
        if race.size is None:
            deal = await self._dailies.of(days.day_of(self._node.now()))
        else:
            deal = await self._games.solver.fresh_deal(race.size)
        # A countdown that an upgrade fell into has a bot with no strength.
        scripts = {
            seat.player: await bot_script(self._node, deal, seat.strength or 1, on_par=race.goal == "par")
            for seat in race.bots
        }
        return _Board(deal, scripts)


def _can_deal_ahead(race: Race) -> bool:
    """A daily's day may yet turn."""
    return race.state == "countdown" and race.size is not None and race.deal is None
