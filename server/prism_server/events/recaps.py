"""How a round went: the winner's line, and where most of the room went wrong. Both are read from the logs."""

from collections import Counter
from typing import NamedTuple

from cachetools import LRUCache

from prism_protocol import Refusal, replies, requests
from prism_server.events import limits
from prism_server.events.feeds import EventFeeds
from prism_server.events.rules import Round
from prism_server.events.scoring import GAMES_PER_TURN
from prism_server.events.standings import RoundOrder
from prism_server.events.views import finisher_lane
from prism_server.games import store as game_store
from prism_server.games.feature import Games
from prism_server.games.lifecycle import replayed
from prism_server.games.rules import Departure, Game
from prism_server.games.views import colours_in
from prism_server.platform.batcher import Batcher
from prism_server.platform.database.engine import Reader
from prism_server.platform.node import Node
from prism_server.platform.pacing import in_turns
from prism_server.platform.session import Session
from prism_solver import format_board


class _Room(NamedTuple):
    """The games of a round's players who had not seen its board, and the last moment that counts in them."""

    games: tuple[str, ...]
    cutoff: int


class Recaps:
    """Answers `event_recap`. A room's mistake is counted once, however many ask."""

    def __init__(self, node: Node, feeds: EventFeeds, games: Games) -> None:
        self._db, self._feeds, self._solver, self._modes = node.db, feeds, games.solver, games.modes
        self._mistakes: LRUCache[_Room, replies.Mistake | None] = LRUCache(limits.CACHED_RECAPS)
        self._counts: Batcher[_Room, None, replies.Mistake | None] = Batcher(
            self._count_once, node.db.pacer, most=limits.PLAYERS_PER_EVENT
        )
        node.stopping.add(self._counts.close)

    async def recap(self, session: Session, request: requests.GetEventRecap) -> replies.EventRecap:
        async with self._feeds.asked_for(session, request.event) as feed:
            event, number, entrants = feed.event, request.round, dict(feed.standings.entrants)
        if not 1 <= number <= event.rounds_ended or (deal := event.rounds[number - 1].deal) is None:
            raise Refusal.ROUND_NOT_OVER.error()
        order = RoundOrder(number, deal.par, entrants.values())
        played = [each.played[number] for each in entrants.values() if each.is_listed and number in each.played]
        room = _Room(tuple(each.game for each in played if each.game and not each.seen), event.steady_cutoff(number))
        recap = replies.EventRecap(
            event=event.code,
            round=number,
            size=deal.size,
            day=deal.day,
            deal=deal.tubes,
            par=deal.par,
            colours=colours_in(deal.tubes),
            players=order.dealt,
            finished=len(order.finishers),
            on_par=sum(each.moves == deal.par for each in played),
            winner=None,
            mistake=await self._counts.ask(room, None),
        )
        for winner in (entrants[each] for each in order.finishers.numbers(0, 1)):
            won = winner.played[number]
            recap.winner = finisher_lane(event, winner, won)
            recap.steps = await _winning_line(self._db, won.game, event.rounds[number - 1])
        # Whoever may not see a game on this board, such as one who can still rank on it, may not see this either.
        return _blinded(recap) if await self._modes.blind_viewers(self._db, [session.player], deal) else recap

    async def _count_once(self, room: _Room, asked: list[None]) -> list[replies.Mistake | None]:
        if room not in self._mistakes:
            self._mistakes[room] = await self._commonest_mistake(room)
        return [self._mistakes[room]] * len(asked)

    async def _commonest_mistake(self, room: _Room) -> replies.Mistake | None:
        departures: Counter[Departure] = Counter()
        async for some in in_turns(room.games, GAMES_PER_TURN):
            for game in (await replayed(self._db, some, until=room.cutoff)).values():
                if game.departure is not None:
                    departures[game.departure] += 1
                    info = game.info
        if not departures:
            return None
        (move, board, pour), players = min(departures.items(), key=lambda each: (-each[1], each[0]))
        best = await self._solver.best_pour(info, board, info.player)
        return replies.Mistake(move, players, format_board(board), pour, best)


async def _winning_line(db: Reader, game_id: str | None, played: Round) -> list[replies.RecapStep]:
    """The pours that stood at the win, each with when it was made. None are left of an erased player's."""
    header = (await game_store.headers(db, [game_id])).get(game_id) if game_id else None
    if header is None:
        return []
    game, steps = Game(header.info), list[replies.RecapStep]()
    for action in await game_store.log_of(db, header.info.id):
        game.apply(action)
        if action.kind == "pour":
            at_ms = played.elapsed_ms(action.at - header.info.clock_steps + played.clock_steps)
            steps.append(replies.RecapStep(at_ms, action.remaining or 0, action.pour, format_board(game.board)))
        del steps[game.moves :]
        if game.won:
            break
    return steps


def _blinded(recap: replies.EventRecap) -> replies.EventRecap:
    recap.deal = None
    recap.steps = [replies.RecapStep(step.at_ms, step.remaining) for step in recap.steps]
    if recap.mistake is not None:
        recap.mistake = replies.Mistake(recap.mistake.move, recap.mistake.players)
    return recap
