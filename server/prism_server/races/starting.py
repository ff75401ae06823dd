"""Giving every racer their game at the end of a countdown."""

from prism_server.daily import store as daily_store
from prism_server.daily.results import has_seen, new_daily
from prism_server.daily.rules import can_finish_in_time
from prism_server.games import store as game_store
from prism_server.games.hooks import GameHooks, Start
from prism_server.games.lifecycle import new_game, start_games
from prism_server.games.rules import Action, Deal
from prism_server.platform.database.transaction import Tx
from prism_server.races import standings, store
from prism_server.races.rules import Race


async def begin_race(tx: Tx, hooks: GameHooks, race: Race, deal: Deal, now: int) -> None:
    """Nothing starts while a racer is away, who could not see their clock run. The caller saves `race`."""
    if any(seat.away and not seat.resigned for seat in race.seats):
        for player in race.back_to_lobby(now):
            await store.unseat(tx, player, race.code)
        return
    race.begin(deal, now)
    starts = []
    for seat in race.seats:
        if seat.kind != "person":
            seat.game = f"{race.code}-{seat.kind}"
            continue
        seen = await has_seen(tx, seat.player, deal)
        race.friendly |= seen
        # One who resigned in the countdown is not shown the board, and so keeps their daily for later.
        if seat.resigned:
            continue
        game = await _game_to_race(tx, race.code, seat.player, deal, now, seen=seen)
        if isinstance(game, Start):
            starts.append(game)
            seat.game = game.info.id
        else:
            await _take_over(tx, game, race.code, now)
            seat.game = game
        await store.set_racing_deal(tx, seat.player, race.code, deal.tubes)
        await store.record_seat(tx, seat.player, race.code)
    await start_games(tx, hooks, starts)
    await standings.decide_if_rated(tx, race, now)


async def _game_to_race(tx: Tx, code: str, player: str, deal: Deal, now: int, *, seen: bool) -> Start | str:
    """A new game, or the id of the daily that the player has already begun."""
    if deal.day is not None and deal.size is not None:
        state = await daily_store.player_day(tx, player, deal.day)
        # Giving up the rank does not give up the game: it still counts for the streak.
        if can_finish_in_time(state, deal.day, now):
            return state.game or new_daily(player, state, deal, now, code)
    return new_game(player, "race", deal, now, first_look=not seen, race=code)


async def _take_over(tx: Tx, game_id: str, code: str, now: int) -> None:
    """Reset a daily that was already begun. Its player may be pouring on another node at this moment."""
    while True:
        game = await game_store.replayed(tx, game_id)
        reset = Action(game.seq + 1, "enter", None, None, game.info.deal.par, max(now, game.last_at))
        if not await game_store.insert_actions(tx, [(game_id, reset)]):
            return await game_store.set_race(tx, game_id, code)
