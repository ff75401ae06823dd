"""Racing a recording of somebody's game."""

import random

from prism_protocol import RefusedError, replies, requests
from prism_protocol.fields import Size
from prism_server.context import Context
from prism_server.logic import days
from prism_server.logic.race import LONGEST_MS, Race, Seat
from prism_server.logic.scripts import script_of
from prism_server.services.deals import Deals
from prism_server.services.lobbies import Lobbies
from prism_server.session import Session
from prism_server.storage import actions, finishes, games
from prism_server.storage.transaction import Tx


class Ghosts:
    def __init__(self, context: Context, lobbies: Lobbies, deals: Deals) -> None:
        self._context, self._lobbies, self._deals = context, lobbies, deals

    async def offer(self, player: str, size: Size | None) -> replies.Offer:
        """A rival for someone who has waited alone: a ghost if there is one, else a bot."""
        today = days.day_of(self._context.now())
        if found := await finishes.ghosts(self._context.db, size or today, player, unplayed=size is not None):
            return (await self._describe(random.choice(found)))[1]
        return replies.Offer("bot", size or days.size_of(today), None if size else today, None, None, None, None)

    async def challenge(self, _session: Session, request: requests.GetChallenge) -> replies.Offer:
        return (await self._describe(request.game))[1]

    async def race(self, session: Session, request: requests.RaceGhost) -> replies.Race:
        header, _ = await self._describe(request.game)
        info = header.info
        # On today's own deal the racer plays their real daily; on any other copy of it, it would be a rehearsal.
        daily = info.deal.size is not None and info.deal.day == days.day_of(self._context.now())
        if not daily:
            await self._deals.check_not_rehearsing(session.player, info.deal)
        log = await actions.log_of(self._context.db, info.id)
        script = [action for action in script_of(log, info.started_at) if action.at <= LONGEST_MS]

        async def set_up(_tx: Tx, race: Race, now: int) -> None:
            race.deal, race.daily = info.deal, daily
            race.seats.append(Seat(f"ghost-{race.code}", "ghost", ghost_of=info.player, script=script))
            race.count_down(now)

        return await self._lobbies.open_race(session, info.deal.size, set_up)

    async def _describe(self, game_id: str) -> tuple[games.Header, replies.Offer]:
        header = await games.header(self._context.db, game_id)
        if header.private:
            raise RefusedError("forbidden", "That game is private.")
        if (finish := await finishes.first_finish(self._context.db, game_id)) is None:
            raise RefusedError("forbidden", "That game has no ghost until it is finished.")
        deal = header.info.deal
        return header, replies.Offer("ghost", deal.size, deal.day, game_id, header.player, *finish)
