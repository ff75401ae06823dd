"""What races add to a player's replies, and what a change to a player does to their races."""

import json
from collections.abc import Mapping, Sequence

from prism_protocol import replies, requests
from prism_server.games.rules import GameInfo
from prism_server.platform import ids
from prism_server.platform.chores import Chore
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.slices import Slice
from prism_server.platform.database.transaction import Tx
from prism_server.platform.session import Session
from prism_server.players.hooks import PlayerChange
from prism_server.players.rules import Profile, deleted_player
from prism_server.races import limits, seating, standings, store
from prism_server.races.finishing import apply_clock
from prism_server.races.rules import Race

# The kind of chore.
SETTLE_AGAIN = "ratings"


async def fill_welcome(db: Reader, player: str, welcome: replies.Welcome) -> None:
    welcome.race = (await store.racer(db, player)).race


async def fill_rating(db: Reader, player: str, reply: replies.Account | replies.Stats) -> None:
    racer = await store.racer(db, player)
    reply.rating, reply.rated_races = racer.skill.rating, racer.rated_races


async def fill_export(db: Reader, session: Session, _request: requests.GetExport, export: replies.Export) -> None:
    export.races = await store.raced_by(db, session.player, limits.EXPORT_RACES)


async def on_came_or_went(tx: Tx, away: Mapping[str, bool], now: int) -> None:
    changed = []
    for race in await store.seating_any(tx, list(away)):
        # First, so that coming back cannot start a race whose lobby has expired.
        changes = [race.is_gathering and await apply_clock(tx, race, now)]
        # Those who go before those who come, so that no countdown begins between the two.
        seated = sorted(away.keys() & {seat.player for seat in race.people}, key=lambda player: not away[player])
        changes += [race.set_away(player, away[player], now) for player in seated]
        if any(changes):
            changed.append(race)
    await store.save(tx, *changed)


async def on_player_changed(tx: Tx, change: PlayerChange) -> None:
    player = change.after.id
    if change.after.banned:
        await store.set_tickets(tx, {player: None})
        await seating.withdraw(tx, player, change.at)
    elif change.before.banned:
        await standings.update_entries(tx, await store.racers(tx, [player]))
    elif code := (await store.racer(tx, player)).race:
        # So that the frame with the new name has a higher version.
        await store.save(tx, await store.load(tx, code))
    if change.after.bot != change.before.bot:
        await store.set_tickets(tx, {player: None})
    if (change.after.banned, change.after.bot) != (change.before.banned, change.before.bot):
        await tx.announce(Chore(SETTLE_AGAIN, player, json.dumps([change.after.banned, change.after.bot])))


async def settle_some_again(tx: Tx, chore: Chore, slice_: Slice) -> str | None:
    """By the player as the change left them. They may have been erased since, which must not undo a ban's refunds."""
    player, (banned, bot) = chore.player or "", json.loads(chore.detail)
    # Each may also change a rival's rating and entry.
    limit = slice_.room_for(2 * store.COST_OF_A_RACE)
    races = await store.raced_before(tx, player, chore.reached or "~", limit)
    await standings.settle_again(tx, list(races.values()), Profile(player, "", False, banned, 0, 0, bot))
    return min(races) if len(races) == limit else None


async def on_hold_changed(tx: Tx, info: GameInfo, held: bool) -> None:
    """A daily can have been in several races, and names only the last."""
    races = await store.raced_in(tx, info.player, info.id)
    for seat in (seat for race in races for seat in race.people if seat.game == info.id):
        seat.held = held and seat.time_ms is not None
    await store.save(tx, *races)
    await standings.settle_again(tx, races)


async def on_player_erasing(tx: Tx, player: str, now: int) -> None:
    await store.set_tickets(tx, {player: None})
    await seating.withdraw(tx, player, now)
    await _replace(tx, player, await store.unfinished_naming(tx, player), now)


async def clear_some(tx: Tx, player: str, now: int, slice_: Slice) -> None:
    # A node that had not heard of the erasure may have seated them since.
    await seating.withdraw(tx, player, now)
    races = await store.naming(tx, player, slice_.room_for(store.COST_OF_A_RACE))
    await _replace(tx, player, races, now)
    slice_.spend(store.COST_OF_A_RACE * len(races))


async def _replace(tx: Tx, player: str, races: Sequence[Race], now: int) -> None:
    """Their rivals keep the races, with a stand-in in the seat."""
    for race in races:
        if race.state == "lobby":
            race.uninvite(player, now)
            await apply_clock(tx, race, now)
        race.replace_player(player, deleted_player(ids.random_id()).id)
        race.drop_erased_ghost_script()
    await store.save(tx, *races)
    await store.delete_mentions(tx, player, races)
