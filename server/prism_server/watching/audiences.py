"""How many people watch each game and race."""

from collections.abc import Mapping
from typing import NamedTuple

from prism_protocol import replies
from prism_server.games.feeds import GameFeeds
from prism_server.games.views import Sight
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.pacing import in_turns
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.races.feeds import RaceFeeds

_SESSIONS_PER_TURN = 200


class _Told(NamedTuple):
    watchers: int
    sessions: set[Session]


class Audiences:
    """Counts this node's watchers, and tells them the sum over all nodes. Both go by a game's id or a race's code."""

    def __init__(self, node: Node, games: GameFeeds, races: RaceFeeds) -> None:
        self._db, self._games, self._races = node.db, games, races
        # By player, of those who watch now. A declared bot is none.
        self._is_person: dict[str, bool] = {}
        self._counted: dict[str, set[Session]] = {}
        self._told: dict[str, _Told] = {}

    async def count(self) -> dict[str, int]:
        """A person with two tabs counts once, and a racer not at all."""
        self._counted = self._watching(with_boards_of_races=True)
        players = {key: {session.player for session in sessions} for key, sessions in self._counted.items()}
        people = await self._people_among(set[str]().union(*players.values()))
        return {key: len(some & people) for key, some in players.items()}

    async def tell(self, totals: Mapping[str, int]) -> None:
        """Those who were counted, and are still there."""
        still, before = self._watching(with_boards_of_races=False), self._told
        self._told = {key: _Told(totals[key], each & still[key]) for key, each in self._counted.items() if key in still}
        for key, (watchers, sessions) in self._told.items():
            owed = sessions - before[key].sessions if key in before and before[key].watchers == watchers else sessions
            push = Push(replies.Audience(key, watchers))
            async for some in in_turns(list(owed), _SESSIONS_PER_TURN):
                for session in some:
                    session.outbox.push(push)

    def _watching(self, *, with_boards_of_races: bool) -> dict[str, set[Session]]:
        """Whoever watches a race counts for each of its games, but is told only of the race."""
        found = {
            feed.header.info.id: {session for session, sight in feed.watchers.items() if sight is not Sight.HIDDEN}
            for feed in self._games.all()
            if feed.watchers
        }
        for feed in self._races.with_watchers():
            racers = {seat.player for seat in feed.race.people}
            audience = found[feed.race.code] = {session for session in feed.watchers if session.player not in racers}
            for game in feed.boards.keys() & found.keys():
                found[game] -= feed.watchers - audience if with_boards_of_races else feed.watchers
        return found

    async def _people_among(self, players: set[str]) -> set[str]:
        known = {player: self._is_person[player] for player in players & self._is_person.keys()}
        async for some in in_turns(list(players - known.keys()), _SESSIONS_PER_TURN):
            profiles = await player_store.find_all(self._db, some)
            known.update((player, not profile.bot) for player, profile in profiles.items())
        self._is_person = known
        return {player for player, is_person in known.items() if is_person}
