"""Beginning games: a daily, a practice game, and every racer's at the end of a countdown."""

from prism_protocol import RefusedError
from prism_protocol.fields import GameKind
from prism_server import ids, limits, topics
from prism_server.logic import days
from prism_server.logic.game import Action, Deal, GameInfo
from prism_server.logic.race import Race
from prism_server.logic.views import can_still_rank
from prism_server.storage import actions, dailies, games, players, races
from prism_server.storage.engine import Reader
from prism_server.storage.transaction import Tx


async def begin_daily(tx: Tx, player: str, deal: Deal, now: int, race: str | None = None) -> str:
    """The player's one game of the deal's day; it may exist already."""
    day = deal.day or ""
    state = await dailies.player_day(tx, player, day)
    if state.game is not None:
        return state.game
    game_id = await _begin(tx, player, "daily", deal, race, now, first_look=not state.revealed)
    await dailies.set_game(tx, player, day, game_id)
    return game_id


async def check_room_for_practice(db: Reader, player: str, now: int) -> None:
    if await games.open_practice(db, player, now - limits.GAME_COUNTS_AS_OPEN_MS) >= limits.OPEN_GAMES:
        message = f"You have begun {limits.OPEN_GAMES} games in the last hour without finishing them. Go on with one."
        raise RefusedError("rate_limited", message)


async def begin_practice(tx: Tx, player: str, deal: Deal, now: int) -> str:
    await check_room_for_practice(tx, player, now)
    return await _begin(tx, player, "practice", deal, None, now, first_look=deal.size is not None and deal.day is None)


async def begin_race(tx: Tx, race: Race, deal: Deal, now: int) -> None:
    """The caller saves `race`."""
    race.begin(deal, now)
    for seat in race.seats:
        if seat.kind != "person":
            seat.game = f"{race.code}-{seat.kind}"
            continue
        seen = await has_seen(tx, seat.player, deal)
        race.friendly |= seen
        # One who resigned in the countdown is not shown the board, and so keeps their daily for later.
        if not seat.resigned:
            seat.game = await _racing_game(tx, race, seat.player, deal, now, seen=seen)
            await players.set_racing(tx, seat.player, race.code, deal.tubes)
            await races.record_seat(tx, seat.player, race.code)
            tx.touch(topics.player(seat.player))
    if race.quick and not race.friendly:
        meetings = await races.count_meeting(tx, days.day_of(now), *(seat.player for seat in race.people))
        race.rated = meetings <= limits.RATED_RACES_PER_PAIR_AND_DAY


async def has_seen(tx: Tx, player: str, deal: Deal) -> bool:
    if deal.day is not None and (await dailies.player_day(tx, player, deal.day)).seen:
        return True
    return await games.has_played(tx, player, deal.tubes)


async def _racing_game(tx: Tx, race: Race, player: str, deal: Deal, now: int, *, seen: bool) -> str:
    if deal.day is not None and deal.size is not None:
        state = await dailies.player_day(tx, player, deal.day)
        # Giving up the rank does not give up the game: it still counts for the streak.
        if can_still_rank(state._replace(revealed=False).viewer, deal.day, now):
            if state.game is None:
                return await begin_daily(tx, player, deal, now, race.code)
            await _enter(tx, state.game, race.code, now)
            return state.game
    return await _begin(tx, player, "race", deal, race.code, now, first_look=not seen)


async def _enter(tx: Tx, game_id: str, code: str, now: int) -> None:
    """Reset a daily that was already begun. Its player may be pouring on another node at this moment."""
    while True:
        game = await games.replayed(tx, game_id)
        reset = Action(game.seq + 1, "enter", None, None, game.info.deal.par, max(now, game.last_at))
        if not await actions.insert(tx, [(game_id, reset)]):
            return await games.enter_race(tx, game_id, code)


async def _begin(
    tx: Tx, player: str, kind: GameKind, deal: Deal, race: str | None, now: int, *, first_look: bool
) -> str:
    info = GameInfo(ids.game_id(now), player, kind, deal, race, now)
    await games.insert(tx, info, first_look=first_look)
    return info.id
