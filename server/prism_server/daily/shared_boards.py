"""Which game a player plays when a race or an event deals them a board: on today's, it is their real daily."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol.fields import GameKind
from prism_server.daily import store
from prism_server.daily.results import new_daily
from prism_server.daily.rules import can_finish_in_time
from prism_server.games.lifecycle import new_game
from prism_server.games.mode import Start
from prism_server.games.modes import Modes
from prism_server.games.rules import Deal
from prism_server.platform.database.engine import Reader


class DealtGame(NamedTuple):
    """`start` is for the caller to store. It is None for a daily that was begun before, which must be restarted."""

    id: str
    seen: bool
    start: Start | None


async def games_on(
    db: Reader, modes: Modes, kind: GameKind, dealt: Sequence[tuple[str, Deal]], now: int, dealt_at: int
) -> list[DealtGame]:
    """One for each pair of a player and a deal. A game that is not a daily is of this `kind`."""
    states = await store.days_of_deals(db, dealt)
    known = await modes.have_seen(db, dealt, dealt_at)
    games = []
    for player, deal in dealt:
        state = states[player, deal.day]
        seen = (player, deal) in known
        # Giving up the rank does not give up the game: it still counts for the streak.
        is_daily = deal.day is not None and deal.size is not None and can_finish_in_time(state, deal.day, now)
        if is_daily and state.game is not None:
            games.append(DealtGame(state.game, seen, None))
            continue
        start = (
            new_daily(player, state, deal, now) if is_daily else new_game(player, kind, deal, now, first_look=not seen)
        )
        games.append(DealtGame(start.info.id, seen, start))
    return games
