"""What anyone may know of a player. It holds no board, so it needs no blind view."""

from functools import partial

import msgspec

from prism_protocol import Refusal, replies, requests
from prism_server.games import store as game_store
from prism_server.games.feature import Games
from prism_server.games.history import latest_rows
from prism_server.games.kinds import traits_of
from prism_server.games.views import colours_in
from prism_server.platform.errors import unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.players.feature import Players
from prism_server.races import store as race_store
from prism_server.watching import limits, store
from prism_server.watching.rules import LIVE_FOR_MS
from prism_solver import sorted_tubes


class Profiles:
    """Answers `profile`."""

    def __init__(self, node: Node, players: Players, games: Games) -> None:
        self._db, self._presence, self._feeds = node.db, players.presence, games.feeds
        self._steady_now, self._hooks, self._fill = node.steady_now, games.hooks, players.hooks

    async def read(self, session: Session, request: requests.GetProfile) -> replies.Profile:
        match request.player, request.name:
            case str(player), None:
                found = await player_store.find(self._db, player)
            case None, str(name):
                found = await player_store.by_name(self._db, name.strip())
            case _:
                raise Refusal.PROFILE_OF_ONE.error()
        if found is None or found.banned:
            raise Refusal.NO_SUCH_PLAYER.error()
        if found.private and found.id != session.player:
            profile = replies.Profile(found.player, private=True, totals=None, playing=None, results=[])
        else:
            totals, playing = await self._totals(found.id), await self._playing(found.id)
            profile = replies.Profile(found.player, found.private, totals, playing, await self._results(found.id))
            await self._fill.profile.run(self._db, found.id, profile)
        await self._fill.profile_for_viewer.run(self._db, session.player, profile)
        return profile

    async def _totals(self, player: str) -> replies.Totals:
        """The daily fills in its own."""
        racer = await race_store.racer(self._db, player)
        return replies.Totals(
            streak=0,
            best_streak=0,
            solved=0,
            on_par=0,
            rating=racer.skill.rating if racer.rated_races else None,
            rated_races=racer.rated_races,
            provisional=racer.is_provisional,
        )

    async def _playing(self, player: str) -> replies.Playing | None:
        latest = await game_store.last_played(self._db, player)
        if latest is None or self._steady_now() - latest[1] >= LIVE_FOR_MS:
            return None
        if await self._presence.away_among(self._db, {player}):
            return None
        with unless_deleted():
            async with self._feeds.using(latest[0], fresh=True) as feed:
                game, info, deal = feed.game, feed.header.info, feed.header.info.deal
                if not game.is_over:
                    figures = game.moves, game.fewest, sorted_tubes(game.board), colours_in(deal.tubes)
                    board = info.kind, deal.size, deal.day, info.race, deal.par
                    playing = replies.Playing(info.id, *board, *figures)
                    self._hooks.modes.label_summary(deal.tubes, playing)
                    return playing
        return None

    async def _results(self, player: str) -> list[replies.Result]:
        # One more than is shown, since the newest may be a race that is still being run.
        limit = limits.PROFILE_RESULTS + 1
        read_games = partial(store.latest_finished, self._db, player)
        (by_key, _), _ = await latest_rows(self._db, self._hooks, player, read_games, None, limit)
        rows = by_key.values()
        decided = [
            row
            for row in rows
            if (row.size or traits_of(row.kind).deals_own_boards) and (row.raced is None or row.raced.outcome)
        ]
        return [_result(row) for row in decided[: limits.PROFILE_RESULTS]]


def _result(row: replies.PastGame) -> replies.Result:
    """Rivals are counted and not named, since they may be private."""
    result = msgspec.convert(row, replies.Result, from_attributes=True)
    if (raced := row.raced) is not None:
        result.racers, result.against, result.rating_change = len(raced.rivals) + 1, raced.against, raced.rating_change
        result.place, result.resigned = raced.place, raced.resigned
        result.outcome, result.joint = raced.outcome, raced.joint
    return result
