"""Opening games, and today's board from the outside."""

from functools import partial

from prism_protocol import RefusedError, replies, requests
from prism_server import topics
from prism_server.context import Context
from prism_server.feeds.games import GameFeeds
from prism_server.logic import days
from prism_server.logic.game import Deal
from prism_server.logic.streak import streak_on
from prism_server.net.outbox import Push
from prism_server.services.actions import check_owner
from prism_server.services.deals import Deals
from prism_server.services.patience import after_commit
from prism_server.session import Session
from prism_server.storage import dailies
from prism_server.storage.transaction import Tx
from prism_server.transactions import starting


class Playing:
    def __init__(self, context: Context, feeds: GameFeeds, deals: Deals) -> None:
        self._context, self._feeds, self._deals = context, feeds, deals
        self._awaiting_midnight: dict[Session, str] = {}

    async def play(self, session: Session, request: requests.Play) -> replies.Game:
        db, now, player = self._context.db, self._context.now, session.player
        if deal := await self._practice_deal(player, request):
            game_id = await db.write(lambda tx: starting.begin_practice(tx, player, deal, now()))
        else:
            game_id = await self._daily_game(player)
        return await after_commit(session, lambda: self.resume(session, requests.Resume(game_id)))

    async def resume(self, session: Session, request: requests.Resume) -> replies.Game:
        async with self._feeds.using(request.game, fresh=True) as feed:
            check_owner(session, feed)
            self._feeds.add_owner(session, feed)
            session.refused.pop(request.game, None)
            return feed.own_frame()

    async def today(self, session: Session, _request: requests.GetToday | None = None) -> replies.Today:
        db, day = self._context.db, days.day_of(self._context.now())
        state = await dailies.player_day(db, session.player, day)
        streak = streak_on(day, await dailies.finished_days(db, session.player))
        if not session.ended:
            self._awaiting_midnight[session] = day
        next_day_at = days.start_of(day) + days.DAY_MS
        return replies.Today(day, days.size_of(day), next_day_at, state.game, state.finished, state.revealed, streak)

    async def reveal(self, session: Session, _request: requests.Reveal) -> replies.Ok:
        async def give_up_rank(tx: Tx) -> None:
            await dailies.reveal(tx, session.player, days.day_of(self._context.now()))
            tx.touch(topics.player(session.player))

        await self._context.db.write(give_up_rank)
        # Now, and not only when the bus says so: the next reply about these games must not call them ranked.
        for feed in list(session.own_games.values()):
            if feed.header.info.kind == "daily":
                await after_commit(session, partial(self._feeds.refresh, feed))
        return replies.Ok()

    async def announce_new_day(self) -> None:
        today = days.day_of(self._context.now())
        for session in [session for session, day in self._awaiting_midnight.items() if day != today]:
            session.outbox.push(Push(await self.today(session)))

    def forget(self, session: Session) -> None:
        self._awaiting_midnight.pop(session, None)

    async def _daily_game(self, player: str) -> str:
        db, now = self._context.db, self._context.now
        day = days.day_of(now())
        if game_id := (await dailies.player_day(db, player, day)).game:
            return game_id
        deal = await self._deals.daily(day)
        return await db.write(lambda tx: starting.begin_daily(tx, player, deal, now()))

    async def _practice_deal(self, player: str, request: requests.Play) -> Deal | None:
        choices = sum(field is not None for field in (request.size, request.day, request.deal))
        if choices > 1:
            raise RefusedError("bad_frame", "Give at most one of `size`, `day` and `deal`.")
        if choices:
            # Also before the board is made, so that a player who will be refused costs the solver nothing.
            await starting.check_room_for_practice(self._context.db, player, self._context.now())
        if request.size is not None:
            return await self._deals.fresh(request.size)
        if request.deal is not None:
            return await self._deals.supplied(request.deal, player)
        if request.day is None:
            return None
        deal = await self._deals.daily(days.parse_day(request.day, self._context.now()))
        await self._deals.check_not_rehearsing(player, deal)
        return deal
