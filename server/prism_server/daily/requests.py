"""`today`, `reveal`, and `play` on a daily's board."""

import asyncio
from functools import partial

from prism_protocol import replies, requests
from prism_server.daily import rules, store
from prism_server.daily.deals import DailyDeals
from prism_server.daily.results import new_daily
from prism_server.daily.streak import FinishedDays, alive_since, changed_by, streak_on
from prism_server.games import holds
from prism_server.games.feature import Games
from prism_server.games.lifecycle import start_games
from prism_server.games.rules import Deal
from prism_server.platform import days
from prism_server.platform.after_commit import read_after_commit
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.pacing import chunks
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.players.feature import Players
from prism_server.players.followed import FollowedReply
from prism_server.players.store import player_topic

_ANNOUNCEMENTS_AT_ONCE = 100
_HOLD_IS_NEWS_DAYS = 7


class DailyRequests:
    """Describes and opens dailies, and tells those who asked when the day turns."""

    def __init__(self, node: Node, players: Players, games: Games, deals: DailyDeals) -> None:
        self._db, self._now, self._games, self._deals = node.db, node.now, games, deals
        # The day that each session was last told of.
        self._told_day: Subscriptions[str] = node.subscriptions.new_kind()
        self._today = FollowedReply(node, players.hooks, self._describe_today)

    async def today(self, session: Session, request: requests.GetToday) -> replies.Today:
        return await self._today.answer(session, request.follow)

    async def play(self, session: Session, request: requests.Play) -> replies.Game:
        if request.day is None:
            return await self._games.requests.open_begun(session, await self._daily_game(session.player))
        await self._games.requests.check_room_for_practice(session.player)
        deal = await self._deals.of(days.parse_day(request.day, self._now()))
        await self._games.modes.check_practice(self._db, session.player, deal)
        seen = await self._games.modes.have_seen(self._db, [(session.player, deal)])
        return await self._games.requests.practise(session, deal, first_look=not seen)

    async def reveal(self, session: Session, request: requests.Reveal) -> replies.Ok:
        async def give_up_rank(tx: Tx) -> None:
            now = self._now()
            day = days.day_of(now) if request.day is None else days.parse_day(request.day, now)
            if rules.can_still_rank(await store.player_day(tx, session.player, day), day, now):
                await store.reveal(tx, session.player, day)
                tx.touch(player_topic(session.player))

        await self._db.write(give_up_rank)
        # Now, and not only when the bus says so: the next reply about these games must not call them ranked.
        feeds = self._games.feeds
        for feed in list(feeds.own.of(session).values()):
            if feed.header.info.kind == "daily":
                await read_after_commit(session, partial(feeds.refresh, feed))
        return replies.Ok()

    async def announce_new_day(self) -> None:
        today = days.day_of(self._now())
        behind = [session for session, day in self._told_day.all() if day != today]
        for sessions in chunks(behind, _ANNOUNCEMENTS_AT_ONCE):
            await asyncio.gather(*map(self._announce, sessions))

    async def _announce(self, session: Session) -> None:
        session.outbox.push(Push(await self._today.answer(session, None)))

    async def _describe_today(self, session: Session) -> replies.Today:
        day = days.day_of(self._now())
        state = await store.player_day(self._db, session.player, day)
        finished = await store.finished_days(self._db, session.player, alive_since(day))
        catch_up = await self._catch_up(session.player, day, finished)
        self._told_day.add(session, day)
        size, next_day_at, streak = rules.size_of(day), days.start_of(day) + days.DAY_MS, streak_on(day, finished)
        since = days.start_of(day) - _HOLD_IS_NEWS_DAYS * days.DAY_MS
        all_held = await holds.of_player(self._db, self._games.hooks.own_results, session.player)
        held = next((hold.game for hold in all_held if hold.at >= since), None)
        removed = await store.latest_removed(self._db, session.player, days.day_of(since))
        return replies.Today(
            day, size, next_day_at, state.game, state.finished, state.revealed, streak, catch_up, held, removed
        )

    async def _catch_up(self, player: str, today: str, finished: FinishedDays) -> replies.CatchUp | None:
        """Yesterday's board, for one who left it half played or has a streak that needs it."""
        day = days.shift(today, -1)
        if day in finished:
            return None
        begun = await store.game_of_day(self._db, player, day)
        if begun is None and days.shift(day, -1) not in finished:
            return None
        streak = streak_on(today, finished | changed_by(day, self._now(), finished))
        return replies.CatchUp(day, rules.size_of(day), begun, streak, rules.counts_until(day))

    async def _daily_game(self, player: str) -> str:
        """The player's one game of today; it may exist already."""
        day = days.day_of(self._now())
        if game_id := (await store.player_day(self._db, player, day)).game:
            return game_id
        return await self._db.write_in_batch(self._begin_dailies, (player, await self._deals.of(day)), key=player)

    async def _begin_dailies(self, tx: Tx, asked: list[tuple[str, Deal]]) -> list[str]:
        now, states = self._now(), await store.days_of_deals(tx, asked)
        game_ids, starts = [], []
        for player, deal in asked:
            state = states[player, deal.day]
            if state.game is None:
                starts.append(new_daily(player, state, deal, now))
            game_ids.append(state.game or starts[-1].info.id)
        await start_games(tx, self._games.hooks, starts)
        return game_ids
