"""Handing a round's board to the connections that have joined. Each node deals to its own."""

from collections.abc import Sequence
from functools import partial

from prism_server.daily.shared_boards import games_on
from prism_server.events import store
from prism_server.events.entrants import Played
from prism_server.events.feed import EventFeed
from prism_server.games import store as game_store
from prism_server.games.feature import Games
from prism_server.games.lifecycle import full_headers, restart_games, start_games
from prism_server.games.rules import Header
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.pacing import chunks, in_turns
from prism_server.platform.session import Session
from prism_server.players.presence import Presence
from prism_server.players.store import player_topic

_GAMES_PER_TRANSACTION = 250
_BOARDS_PER_TURN = 50


class Dealer:
    """Begins games for those who are present, and sends a game again to one who comes back."""

    def __init__(self, node: Node, presence: Presence, games: Games) -> None:
        self._node, self._presence, self._games = node, presence, games

    def deal_soon(self, feed: EventFeed) -> None:
        if feed.undealt:
            self._node.tasks.soon(partial(self._deal, feed), key=("deal", feed))

    async def _deal(self, feed: EventFeed) -> None:
        code, number = feed.event.code, feed.event.round
        if not feed.event.is_open(number, self._node.now()):
            return
        waiting: dict[str, list[Session]] = {}
        for session in list(feed.undealt):
            entrant = feed.standings.of(session.player)
            if entrant is None or not entrant.is_playing or not self._presence.counts(session):
                continue
            if (played := entrant.played.get(number)) is None:
                waiting.setdefault(session.player, []).append(session)
            elif played.game is not None:
                self._reopen_soon(feed, session, played.game)
        for players in chunks(list(waiting), _GAMES_PER_TRANSACTION):
            begun = await self._node.db.write(partial(self._begin_games, code, number, players))
            async for headers in in_turns(begun, _BOARDS_PER_TURN):
                for header in headers:
                    for session in waiting[header.info.player] if feed.event.round == number else ():
                        self._hand_over(feed, session, header)

    async def _begin_games(self, code: str, number: int, players: Sequence[str], tx: Tx) -> list[Header]:
        event, now = await store.load(tx, code), self._node.now()
        if (deal := event.running_deal) is None or not event.is_open(number, now):
            return []
        found = await store.entrants_among(tx, code, players)
        entrants = {player: each for player, each in found.items() if each.is_playing and number not in each.played}
        dealt, dealt_at = (
            [(player, deal) for player in entrants],
            event.rounds[-1].starts_at - event.rounds[-1].outage.ms,
        )
        games = await games_on(tx, self._games.modes, "event", dealt, now, dealt_at)
        starts, begun_before = [], []
        for (player, entrant), game in zip(entrants.items(), games, strict=True):
            entrant.played[number] = Played(game.id, game.seen)
            if game.start is None:
                begun_before.append(game.id)
                tx.touch(game_store.game_topic(game.id))
                tx.touch(player_topic(player))
            else:
                game.start.info.event, game.start.info.round = code, number
                starts.append(game.start)
        await start_games(tx, self._games.hooks, starts)
        await restart_games(tx, begun_before, now)
        await game_store.set_event(tx, begun_before, code, number)
        if entrants:
            await store.save(tx, event, entrants.values())
        return list((await full_headers(tx, self._games.hooks, [game.id for game in games])).values())

    def _hand_over(self, feed: EventFeed, session: Session, header: Header) -> None:
        if session not in feed.undealt:
            return
        if (game := self._games.feeds.open_new(session, header)) is None:
            self._reopen_soon(feed, session, header.info.id)
        else:
            self._note_dealt(feed, session, header.info.id)
            game.push_to(session)

    def _reopen_soon(self, feed: EventFeed, session: Session, game_id: str) -> None:
        async def reopen() -> None:
            with unless_deleted():
                game = await self._games.feeds.open_own(session, game_id, fresh=True)
                if feed.playing.get(session) == game_id:
                    self._games.refused_steps.on_dealt(session, game_id)
                    game.push_to(session)

        self._note_dealt(feed, session, game_id)
        self._node.tasks.soon(reopen)

    def _note_dealt(self, feed: EventFeed, session: Session, game_id: str) -> None:
        """The last round's game is let go, so that a player costs no more memory in round ten than in round one."""
        own = self._games.feeds.own
        last = own.get(session, feed.playing[session])
        # A daily that is not yet won goes on after its round.
        if last is not None and (last.header.info.kind != "daily" or last.game.won) and last.header.info.id != game_id:
            own.end(session, last.header.info.id)
        feed.playing[session] = game_id
        feed.undealt.discard(session)
