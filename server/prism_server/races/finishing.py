"""Placing racers, and ending a race exactly once."""

from collections.abc import Sequence

from prism_server.games import store as game_store
from prism_server.games.hooks import Win
from prism_server.games.views import colours_in
from prism_server.platform.database.transaction import Tx
from prism_server.players.rules import is_deleted
from prism_server.races import standings, store
from prism_server.races.rules import Progress, Race
from prism_server.races.views import scripted_progress


async def place_wins(tx: Tx, wins: Sequence[Win]) -> None:
    for win in wins:
        if win.info.race is not None:
            await _place(tx, await store.load(tx, win.info.race), win)


async def apply_clock(tx: Tx, race: Race, now: int) -> bool:
    """Place ghosts that have finished, replace an absent host, end the race. True if the caller must save it."""
    changed = _place_scripts(race, now) or race.hand_over(now)
    if not race.should_end(now):
        return changed
    if race.state == "countdown":
        await standings.decide_if_rated(tx, race, now)
    race.end(now)
    for seat in race.seats:
        if seat.final is None and seat.game is not None:
            if seat.kind != "person":
                seat.final = scripted_progress(race, seat, race.ends_at or now)
            elif not is_deleted(seat.player):
                seat.final = Progress.of(await game_store.replayed(tx, seat.game))
    race.drop_erased_ghost_script()
    for seat in race.people:
        await store.unseat(tx, seat.player, race.code)
    if race.rated:
        await standings.rate(tx, race, now)
    return True


async def _place(tx: Tx, race: Race, win: Win) -> None:
    info, finish = win.info, win.finish
    if race.state != "running" or (seat := race.seat_of(info.player)) is None or seat.place:
        return
    _place_scripts(race, finish.at)
    race.record_finish(seat, Progress(finish.moves, finish.pours, finish.moves, colours_in(info.deal.tubes)), finish.at)
    if seat.done:
        await store.set_racing_deal(tx, info.player, race.code, None)
    await apply_clock(tx, race, finish.at)
    await store.save(tx, race)


def _place_scripts(race: Race, now: int) -> bool:
    due = race.scripted_finishes_by(min(now, race.ends_at or now)) if race.state == "running" else []
    for at, seat in due:
        race.record_finish(seat, scripted_progress(race, seat, at), at)
    return bool(due)
