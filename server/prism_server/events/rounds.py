"""What a node does for a round that it follows: getting ready, measuring the lanes, and seeing that all are done."""

from functools import partial

from prism_server.events import limits
from prism_server.events.audience import GAP_TICKS
from prism_server.events.changing import changing
from prism_server.events.deadlines import Deadlines, lacks_fresh_deal
from prism_server.events.dealing import Dealer
from prism_server.events.feed import EventFeed
from prism_server.events.rules import Event
from prism_server.events.standings import Distance
from prism_server.games import store as game_store
from prism_server.games.feature import Games
from prism_server.games.rules import Deal
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.players.presence import Presence

# For fewer, a search after each pour costs little more than a survey, and keeps no table in memory.
_PLAYERS_FOR_A_SURVEY = 16


class Rounds:
    """Acts on each change to a feed, and twice a tick."""

    def __init__(self, node: Node, presence: Presence, games: Games, deadlines: Deadlines, dealer: Dealer) -> None:
        self._node, self._presence, self._games = node, presence, games
        self._deadlines, self._dealer = deadlines, dealer

    def on_change(self, feed: EventFeed, before: Event | None) -> None:
        event = feed.event
        if before is None or (before.state, before.round) != (event.state, event.round):
            feed.undealt, feed.deserted_at = set(feed.playing if event.state == "running" else ()), None
            for session in feed.playing if event.state == "countdown" else ():
                self._presence.confirm_soon(session)
            self._dealer.deal_soon(feed)
        if lacks_fresh_deal(event):
            self._deadlines.advance_soon(event.code)
        self._survey_soon(feed)
        if not feed.order.awaited:
            self._close_soon(feed)

    async def tend(self, feed: EventFeed) -> None:
        event, now = feed.event, self._node.now()
        if event.state == "running":
            self._dealer.deal_soon(feed)
            self._survey_soon(feed)
            await self._measure(feed)
            await self._close_if_deserted(feed)
        # A frame sent now would hold back the one that says that the round has begun.
        hush_ms = GAP_TICKS * self._node.config.tick_s * 1000
        if event.state != "countdown" or event.rounds[-1].starts_at - now > hush_ms:
            feed.audience.catch_up()

    def _survey_soon(self, feed: EventFeed) -> None:
        event, solver = feed.event, self._games.solver
        deal = event.rounds[-1].deal if event.state in ("countdown", "running") else None
        if deal is not None and len(feed.playing) >= _PLAYERS_FOR_A_SURVEY and solver.survey_of(deal) is None:
            self._node.tasks.soon(partial(self._survey, feed, deal), key=("survey", feed))

    async def _survey(self, feed: EventFeed, deal: Deal) -> None:
        feed.survey = await self._games.solver.survey(deal)

    async def _measure(self, feed: EventFeed) -> None:
        """On a timer, so that a pour does no work for its event. Games that are loaded here need no query."""
        order, distances, elsewhere = feed.order, {}, {}
        for number, game_id in order.unfinished.items():
            if game_id is not None and (game := self._games.feeds.current(game_id)) is not None:
                distances[number] = Distance(game.last_remaining, game.remaining is None)
            elif game_id is not None:
                elsewhere[game_id] = number
        for game_id, end in (await game_store.log_ends(self._node.db, list(elsewhere))).items():
            distances[elsewhere[game_id]] = Distance(end.remaining, end.is_dead)
        if order.measure({number: each for number, each in distances.items() if number in order.unfinished}):
            feed.audience.tell(feed.view)

    async def _close_if_deserted(self, feed: EventFeed) -> None:
        """A round waits a little for those who drop out of it, and longer for those whom a restart cut off."""
        event, order = feed.event, feed.order
        if event.state != "running" or not order.finishers or self._node.now() < event.rounds[-1].outage.all_back_at:
            return
        awaited = dict(order.awaited)
        # One who is on another page, and so has no board, has the first seconds to come for it.
        if self._node.now() - event.rounds[-1].starts_at > limits.ROUND_WAITS_FOR_UNDEALT_MS:
            awaited = {number: player for number, player in awaited.items() if number in order.unfinished}
        away = await self._presence.away_among(self._node.db, awaited.values())
        if feed.event is not event:
            return
        now = self._node.steady_now()
        feed.deserted_at = None if len(away) < len(awaited) else feed.deserted_at or now
        if feed.deserted_at is None:
            return
        waits_until = max(
            feed.deserted_at + limits.ROUND_WAITS_FOR_AWAY_MS, feed.loaded_at + limits.ROUND_WAITS_AFTER_RESTART_MS
        )
        if now >= waits_until or not awaited.keys() & order.unfinished.keys():
            self._close_soon(feed)

    def _close_soon(self, feed: EventFeed) -> None:
        """With no finisher it runs its time, since a latecomer may yet come."""
        event = feed.event
        if feed.order.finishers and event.is_open(event.round, self._node.now()):
            close = partial(self._node.db.write, partial(self._close, event))
            self._node.tasks.soon(close, key=("close round", event.code))

    async def _close(self, as_read: Event, tx: Tx) -> None:
        now = self._node.now()
        async with changing(tx, as_read.code, now) as (event, _):
            # Otherwise somebody may have joined meanwhile.
            if event.version == as_read.version:
                event.close_round(event.round, now)
