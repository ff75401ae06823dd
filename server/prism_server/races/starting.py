"""Giving every racer their game at the end of a countdown."""

from collections.abc import Sequence

from prometheus_client import Counter

from prism_server.daily.shared_boards import games_on
from prism_server.games import store as game_store
from prism_server.games.hooks import GameHooks
from prism_server.games.lifecycle import restart_games, start_games
from prism_server.games.rules import Deal
from prism_server.platform.database.transaction import Tx
from prism_server.races import standings, store
from prism_server.races.rules import Race

_STARTED = Counter("prism_races_started", "Races that this node has started.")


async def begin_races(tx: Tx, hooks: GameHooks, dealt: Sequence[tuple[Race, Deal]], now: int) -> None:
    """Nothing starts while a racer is away, who could not see their clock run. The caller saves the races."""
    starting, unseated = [], []
    for race, deal in dealt:
        if any(seat.away and not seat.resigned for seat in race.seats):
            unseated += [(player, race.code) for player in race.back_to_lobby(now)]
            continue
        starting.append((race, deal))
        race.begin(deal, now)
        for seat in race.seats:
            if seat.kind != "person":
                seat.game = f"{race.code}-{seat.kind}{seat.strength or ''}"
    tx.after_commit(lambda: _STARTED.inc(len(starting)))
    await store.unseat(tx, unseated)
    await _give_games(tx, hooks, starting, now)
    await standings.decide_if_rated(tx, [(race, now) for race, _ in starting])


async def _give_games(tx: Tx, hooks: GameHooks, dealt: Sequence[tuple[Race, Deal]], now: int) -> None:
    seats = [(race, seat, deal) for race, deal in dealt for seat in race.people]
    # A ghost's board may be of any age.
    dealt_at = 0 if any(seat.kind == "ghost" for race, _ in dealt for seat in race.seats) else now
    games = await games_on(tx, hooks.modes, "race", [(seat.player, deal) for _, seat, deal in seats], now, dealt_at)
    starts, begun_before, racing = [], [], {}
    for (race, seat, deal), game in zip(seats, games, strict=True):
        race.friendly |= game.seen
        # One who resigned in the countdown is not shown the board, and so keeps their daily for later.
        if seat.resigned:
            continue
        if game.start is None:
            begun_before.append(game.id)
            await game_store.set_race(tx, game.id, race.code)
        else:
            game.start.info.race = race.code
            starts.append(game.start)
        seat.game, racing[seat.player, race.code] = game.id, deal.tubes
    await store.set_racing_deals(tx, racing)
    own_games = {start.info.id for start in starts if start.info.kind == "race"}
    await store.record_seats(tx, [race for race, _ in dealt], own_games, now)
    await restart_games(tx, begun_before, now)
    await start_games(tx, hooks, starts)
