"""Placing racers, and ending a race exactly once."""

from collections.abc import Sequence

from prism_server.games import holds
from prism_server.games.lifecycle import replayed
from prism_server.games.mode import Win
from prism_server.games.views import colours_in
from prism_server.platform.database.transaction import Tx
from prism_server.platform.outages import TimeMoved
from prism_server.players.rules import is_deleted
from prism_server.races import standings, store
from prism_server.races.rules import Progress, Race, RacesEnded
from prism_server.races.views import scripted_progress


async def place_wins(tx: Tx, wins: Sequence[Win]) -> None:
    races = await store.load_all(tx, [win.info.race for win in wins if win.info.race is not None])
    last_win_at: dict[str, int] = {}
    done, placed = {}, []
    for win in wins:
        info, finish, race = win.info, win.finish, races.get(win.info.race or "")
        if race is None or race.state != "running" or (seat := race.seat_of(info.player)) is None or seat.place:
            continue
        _place_scripts(race, finish.at)
        progress = Progress(finish.moves, finish.pours, finish.moves, colours_in(info.deal.tubes))
        race.record_finish(seat, progress, finish.at, waited=race.outage.held_up(finish.at, win.connected_ms))
        last_win_at[race.code] = max(finish.at, last_win_at.get(race.code, 0))
        if seat.done:
            done[info.player, race.code] = finish.run
            placed.append((race, seat, win))
    # Only the winner's, or a loser could call off the rating by pouring evenly.
    await holds.hold_inhuman(tx, [win for race, seat, win in placed if race.rated and seat.place == 1])
    for _, seat, win in placed:
        seat.held = win.held is not None
    await store.set_racing_deals(tx, dict.fromkeys(done))
    await store.record_placed_runs(tx, done)
    await apply_clocks(tx, [(races[code], at) for code, at in last_win_at.items()])
    await store.save(tx, *(races[code] for code in last_win_at))


async def move_in_time(tx: Tx, moved: TimeMoved) -> None:
    for race in (races := await store.unfinished(tx)):
        race.move_in_time(moved)
    await store.save(tx, *races)


async def apply_clock(tx: Tx, race: Race, now: int) -> bool:
    """True if the caller must save the race."""
    return bool(await apply_clocks(tx, [(race, now)]))


async def apply_clocks(tx: Tx, timed: Sequence[tuple[Race, int]]) -> set[str]:
    """Place ghosts that have finished, deal with absent hosts and racers, end races. Gives the codes to be saved."""
    changed = {race.code for race, now in timed if _place_scripts(race, now) or race.hand_over(now)}
    freed = [(player, race.code) for race, now in timed for player in race.free_absent_seats(now)]
    await store.unseat(tx, freed)
    if ending := [(race, now) for race, now in timed if race.should_end(now)]:
        await _end(tx, ending)
    return changed | {code for _, code in freed} | {race.code for race, _ in ending}


async def _end(tx: Tx, timed: Sequence[tuple[Race, int]]) -> None:
    if never_dealt := [(race, now) for race, now in timed if race.state == "countdown"]:
        await standings.decide_if_rated(tx, never_dealt)
        await store.record_seats(tx, [race for race, _ in never_dealt], (), max(now for _, now in never_dealt))
    unfinished = []
    for race, now in timed:
        race.end(now)
        for seat in race.seats:
            if seat.final is None and seat.game is not None:
                if seat.kind != "person":
                    seat.final = scripted_progress(race, seat, race.ends_at or now)
                elif not is_deleted(seat.player):
                    unfinished.append((seat, seat.game))
        race.drop_erased_ghost_script()
    games = await replayed(tx, [game_id for _, game_id in unfinished])
    for seat, game_id in unfinished:
        seat.final = Progress.of(games[game_id])
    await store.unseat(tx, [(seat.player, race.code) for race, _ in timed for seat in race.people])
    await standings.rate(tx, [(race, now) for race, now in timed if race.rated])
    if placed := [race for race, _ in timed if race.starts_at is not None]:
        await tx.announce(RacesEnded(placed, max(now for _, now in timed)))


def _place_scripts(race: Race, now: int) -> bool:
    due = race.scripted_finishes_by(min(now, race.ends_at or now)) if race.state == "running" else []
    for at, seat in due:
        race.record_finish(seat, scripted_progress(race, seat, at), at)
    return bool(due)
