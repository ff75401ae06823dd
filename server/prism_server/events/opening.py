"""Making an event: a new one, the next in a series, or the same again."""

from collections.abc import Sequence

from msgspec.structs import replace

from prism_server.events import limits, store
from prism_server.events.entrants import Entrant
from prism_server.events.rules import Event
from prism_server.events.settings import Settings
from prism_server.groups import store as group_store
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store
from prism_server.players.store import player_topic

_CODE_LENGTH = 6


async def new_event(tx: Tx, settings: Settings, now: int) -> Event:
    """Not yet stored."""
    while await store.load_all(tx, [code := ids.spoken_code(_CODE_LENGTH)]):
        pass
    return Event(code, settings, now, code, settings.first_at, repeats=settings.repeat is not None)


def carried_over(entrant: Entrant, number: int, *, left: bool) -> Entrant:
    """Into a later event. One who has `left` is not shown there until they join."""
    return replace(entrant, number=number, played={}, left=left, named_at=0)


async def open_event(
    tx: Tx, event: Event, origin: store.Origin, hosts: Sequence[str], entrants: Sequence[Entrant] = ()
) -> None:
    event.entries = len(entrants)
    await store.insert(tx, event, origin)
    await store.add_hosts(tx, event.code, hosts)
    await store.save(tx, event, entrants)
    await announce(tx, event, origin.group, [*hosts, *(each.player or "" for each in entrants if each.is_playing)])


async def announce(tx: Tx, event: Event, group: str | None, players: Sequence[str]) -> None:
    """To those whose lists it is new in."""
    members = [] if group is None else [member.player.id for member in await group_store.members(tx, group)]
    for player in (*players, *members):
        tx.touch(player_topic(player))
    if event.public:
        tx.touch(store.PUBLIC_TOPIC)


async def open_again(tx: Tx, finished: Event, now: int) -> str:
    """With those who were still playing."""
    event = await new_event(tx, finished.settings.unscheduled(), now)
    event.locked = finished.locked
    entrants = await store.as_they_are_now(tx, await store.entrants(tx, finished.code))
    playing = [each for each in entrants if each.is_playing]
    origin = await store.origin(tx, finished.code)
    # Hosts who have left a group put nothing new on its list.
    members = [] if origin.group is None else await group_store.members(tx, origin.group)
    if {member.player.id for member in members}.isdisjoint(await store.hosts(tx, finished.code)):
        origin = origin._replace(group=None)
    await _open_after(tx, finished, event, origin, playing, [each for each in entrants if not each.is_playing])
    return event.code


async def open_next_in_series(tx: Tx, finished: Event, now: int) -> None:
    """A public series goes on until its operator ends it; any other stops once nobody comes."""
    entrants = await store.entrants(tx, finished.code)
    event = await new_event(tx, finished.settings, now)
    event.series, event.public, event.version = finished.series, finished.public, finished.version
    if finished.scheduled_at is not None and finished.scheduled_at > now:
        event.settings = event.settings.skipping(finished.scheduled_at)
    # A host may have started it early. A clock that has just jumped ahead may be wrong.
    event.scheduled_at = finished.settings.start_after(max(now - tx.doubted_ms, finished.scheduled_at or 0))
    if event.start_due_at(now) is not None and finished.rounds:
        # A host has just run a missed one in its place.
        event.scheduled_at = finished.settings.start_after(now)
    event.empty_runs = 0 if any(each.played for each in entrants) else finished.empty_runs + 1
    if event.public or event.empty_runs < limits.EMPTY_RUNS_OF_A_SERIES:
        await _open_after(tx, finished, event, await store.origin(tx, finished.code), [], entrants)


async def _open_after(
    tx: Tx, finished: Event, event: Event, origin: store.Origin, playing: list[Entrant], others: list[Entrant]
) -> None:
    """Of the others it remembers those who were removed or renamed, so that both hold."""
    # One whose name a moderator has locked since would bring an old nickname along, and so must join anew.
    profiles = await player_store.find_all(tx, [each.player for each in playing + others if each.player])
    locked = {player for player, profile in profiles.items() if profile.name_locked}

    def may_come(entrant: Entrant) -> bool:
        return bool(entrant.hidden_by) or entrant.player not in locked

    playing = list(filter(may_come, playing))
    kept = [each for each in others if each.player and (each.removed or (may_come(each) and not each.has_own_nickname))]
    kept = sorted(kept, key=lambda each: each.removed)[-limits.PLAYERS_PER_EVENT :]
    entrants = [carried_over(each, number, left=number > len(playing)) for number, each in enumerate(playing + kept, 1)]
    await open_event(tx, event, origin, await store.hosts(tx, finished.code), entrants)
