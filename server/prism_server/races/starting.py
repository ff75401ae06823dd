"""Giving every racer their game at the end of a countdown."""

from prism_server.daily import store as daily_store
from prism_server.daily.results import new_daily
from prism_server.daily.rules import can_still_finish
from prism_server.games import store as game_store
from prism_server.games.hooks import GameHooks, Start
from prism_server.games.lifecycle import new_game, start_games
from prism_server.games.rules import Action, Deal
from prism_server.platform import days, limits
from prism_server.platform.database.transaction import Tx
from prism_server.players.rules import is_deleted
from prism_server.races import store
from prism_server.races.rules import Race


async def begin_race(tx: Tx, hooks: GameHooks, race: Race, deal: Deal, now: int) -> None:
    """The caller saves `race`."""
    race.begin(deal, now)
    starts = []
    for seat in race.seats:
        if seat.kind != "person":
            seat.game = f"{race.code}-{seat.kind}"
            continue
        seen = await _has_seen(tx, seat.player, deal)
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
    race.rated = race.quick and not race.friendly and await _count_meeting(tx, race, now)


async def _has_seen(tx: Tx, player: str, deal: Deal) -> bool:
    if deal.day is not None and (await daily_store.player_day(tx, player, deal.day)).seen:
        return True
    return await game_store.has_played(tx, player, deal.tubes)


async def _game_to_race(tx: Tx, code: str, player: str, deal: Deal, now: int, *, seen: bool) -> Start | str:
    """A new game, or the id of the daily that the player has already begun."""
    if deal.day is not None and deal.size is not None:
        state = await daily_store.player_day(tx, player, deal.day)
        # Giving up the rank does not give up the game: it still counts for the streak.
        if can_still_finish(state, deal.day, now):
            return state.game or new_daily(player, state, deal, now, code)
    return new_game(player, "race", deal, now, first_look=not seen, race=code)


async def _take_over(tx: Tx, game_id: str, code: str, now: int) -> None:
    """Reset a daily that was already begun. Its player may be pouring on another node at this moment."""
    while True:
        game = await game_store.replayed(tx, game_id)
        reset = Action(game.seq + 1, "enter", None, None, game.info.deal.par, max(now, game.last_at))
        if not await game_store.insert_actions(tx, [(game_id, reset)]):
            return await game_store.set_race(tx, game_id, code)


async def _count_meeting(tx: Tx, race: Race, now: int) -> bool:
    """False if the two have had their share of rated races today."""
    pair = [seat.player for seat in race.people]
    if any(map(is_deleted, pair)):
        return True
    return await store.count_meeting(tx, days.day_of(now), *pair) <= limits.RATED_RACES_PER_PAIR_AND_DAY
