"""Giving every racer their game at the end of a countdown."""

from collections.abc import Sequence

from prism_server.daily import store as daily_store
from prism_server.daily.results import new_daily
from prism_server.daily.rules import PlayerDay, can_finish_in_time
from prism_server.games import store as game_store
from prism_server.games.hooks import GameHooks, Start
from prism_server.games.lifecycle import new_game, replayed, start_games
from prism_server.games.rules import Action, Deal
from prism_server.platform.database.transaction import Tx
from prism_server.races import standings, store
from prism_server.races.rules import Race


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
                seat.game = f"{race.code}-{seat.kind}"
    await store.unseat(tx, unseated)
    await _give_games(tx, hooks, starting, now)
    await standings.decide_if_rated(tx, [(race, now) for race, _ in starting])


async def _give_games(tx: Tx, hooks: GameHooks, dealt: Sequence[tuple[Race, Deal]], now: int) -> None:
    seats = [(race, seat, deal) for race, deal in dealt for seat in race.people]
    states = await daily_store.days_of_deals(tx, [(seat.player, deal) for _, seat, deal in seats])
    played = await game_store.already_played(tx, [(seat.player, deal.tubes) for _, seat, deal in seats])
    starts, racing = [], {}
    for race, seat, deal in seats:
        state = states[seat.player, deal.day]
        seen = state.seen or (seat.player, deal.tubes) in played
        race.friendly |= seen
        # One who resigned in the countdown is not shown the board, and so keeps their daily for later.
        if seat.resigned:
            continue
        game = _game_to_race(race.code, seat.player, state, deal, now, seen=seen)
        if isinstance(game, Start):
            starts.append(game)
            seat.game = game.info.id
        else:
            await _take_over(tx, game, race.code, now)
            seat.game = game
        racing[seat.player, race.code] = deal.tubes
    await store.set_racing_deals(tx, racing)
    await store.record_seats(tx, list(racing))
    await start_games(tx, hooks, starts)


def _game_to_race(code: str, player: str, state: PlayerDay, deal: Deal, now: int, *, seen: bool) -> Start | str:
    """A new game, or the id of the daily that the player has already begun."""
    # Giving up the rank does not give up the game: it still counts for the streak.
    if deal.day is not None and deal.size is not None and can_finish_in_time(state, deal.day, now):
        return state.game or new_daily(player, state, deal, now, code)
    return new_game(player, "race", deal, now, first_look=not seen, race=code)


async def _take_over(tx: Tx, game_id: str, code: str, now: int) -> None:
    """Reset a daily that was already begun. Its player may be pouring on another node at this moment."""
    while True:
        game = (await replayed(tx, [game_id]))[game_id]
        reset = Action(game.seq + 1, "enter", None, None, game.info.deal.par, max(now, game.last_at))
        if not await game_store.insert_actions(tx, [(game_id, reset)]):
            return await game_store.set_race(tx, game_id, code)
