"""What a host or a moderator does to an event's entrants and name. It also holds for the events that follow it."""

from collections.abc import Awaitable, Callable, Sequence

from msgspec.structs import replace

from prism_protocol import Refusal
from prism_server.events import limits, opening, store
from prism_server.events.changing import EventChange, changing
from prism_server.events.entrants import Entrant
from prism_server.events.nicknames import MakeUp, Nicknames
from prism_server.events.rules import Event
from prism_server.platform.chores import Chore
from prism_server.platform.database.slices import Slice
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store

# The kind of chore. Its detail is the code of the event whose name the others take.
RENAME_SERIES = "series name"

# Alters an entrant of an event in place.
_Alter = Callable[[Event, Entrant], Awaitable[None]]


async def entrant_with_id(tx: Tx, event: Event, entrant_id: str) -> Entrant:
    number = entrant_id.removeprefix(event.id_prefix)
    is_of_event = number != entrant_id and number.isdecimal() and int(number) <= event.entries
    entrant = await store.entrant(tx, event.code, int(number)) if is_of_event else None
    if entrant is None or entrant.player is None:
        raise Refusal.NOT_IN_EVENT.error()
    return entrant


async def rename_series(tx: Tx, code: str, name: str) -> None:
    """With its reruns."""
    first = await store.load(tx, code)
    await rename_events(tx, [(event, name) for event in (first, *await _following(tx, first))])
    await tx.announce(Chore(RENAME_SERIES, None, code))


async def rename_some_of_series(tx: Tx, chore: Chore, slice_: Slice) -> str | None:
    if (first := (await store.load_all(tx, [chore.detail])).get(chore.detail)) is None:
        return None
    events = await store.some_of_family(tx, first.code, chore.reached, limit := slice_.room_for(store.COST_OF_AN_EVENT))
    name = first.settings.name
    await rename_events(tx, [(event, name) for event in events if event.settings.name != name])
    return events[-1].code if len(events) == limit else None


async def rename_events(tx: Tx, named: Sequence[tuple[Event, str]]) -> None:
    for event, name in named:
        event.settings = replace(event.settings, name=name)
        tx.touch(store.listing_topic(event.code))
    await store.save_all(tx, [(event, ()) for event, _ in named])


async def end_series(tx: Tx, series: str, now: int) -> tuple[Event, bool]:
    """Gives its latest event, and whether that was over already."""
    async with changing(tx, await store.latest_in_series(tx, series), now) as (event, _):
        was_over = event.state == "finished" and not event.suspended
        event.end(now)
    return event, was_over


class Managing:
    """Each method alters the change that it is given, and stores what follows from it for later events."""

    def __init__(self, make_up: MakeUp) -> None:
        self._make_up = make_up

    async def remove(self, tx: Tx, change: EventChange, entrant: Entrant) -> None:
        """Also one who has slipped out just ahead of it, or they could come back."""

        async def remove(_event: Event, each: Entrant) -> None:
            each.removed = True

        await _alter_onwards(tx, change, entrant, remove)

    async def readmit(self, tx: Tx, change: EventChange, entrant: Entrant) -> None:
        async def readmit(event: Event, each: Entrant) -> None:
            was_removed, each.removed = each.removed, False
            if was_removed and each.has_place:
                if await store.places_taken(tx, event.code) >= limits.PLAYERS_PER_EVENT:
                    raise Refusal.EVENT_FULL.error(most=limits.PLAYERS_PER_EVENT)
                # Somebody may have taken it meanwhile.
                await Nicknames(tx, event, self._make_up).give(each, each.nickname, made_up=each.made_up)

        await _alter_onwards(tx, change, entrant, readmit)

    async def rename(self, tx: Tx, change: EventChange, entrant: Entrant, nickname: str) -> None:
        if entrant.hidden_by or (await player_store.load(tx, entrant.player or "")).name_locked:
            raise Refusal.NICKNAME_LOCKED.error()
        if await Nicknames(tx, change.event, self._make_up).is_taken(nickname, entrant.player):
            raise Refusal.NICKNAME_TAKEN.error()

        async def rename(event: Event, each: Entrant) -> None:
            if not each.hidden_by:
                each.named_by_host = True
                await Nicknames(tx, event, self._make_up).give(each, nickname)

        await _alter_onwards(tx, change, entrant, rename)

    async def hide_nickname(self, tx: Tx, change: EventChange, entrant: Entrant, *, hidden: bool) -> None:
        async def hide(event: Event, each: Entrant) -> None:
            each.hidden_by = "action" if hidden else None
            await self.settle_nicknames(tx, event, [each])

        await _alter_onwards(tx, change, entrant, hide)

    async def set_made_up_names(self, tx: Tx, change: EventChange, made_up_names: bool) -> None:
        async def set_in(event: Event) -> list[Entrant]:
            event.settings = replace(event.settings, made_up_names=made_up_names)
            return await self.settle_nicknames(tx, event, await store.entrants(tx, event.code))

        change.entrants.extend(await set_in(change.event))
        for later in await _following(tx, change.event):
            await store.save(tx, later, await set_in(later))

    async def settle_nicknames(self, tx: Tx, event: Event, entrants: Sequence[Entrant]) -> list[Entrant]:
        changed = await Nicknames(tx, event, self._make_up).settle(entrants)
        for entrant in changed:
            tx.touch(player_store.player_topic(entrant.player or ""))
        return changed


async def _alter_onwards(tx: Tx, change: EventChange, entrant: Entrant, alter: _Alter) -> None:
    player, before = entrant.player or "", replace(entrant)
    await alter(change.event, entrant)
    if entrant != before:
        change.entrants.append(entrant)
    for later in await _following(tx, change.event):
        theirs = (await store.entrants_among(tx, later.code, [player])).get(player)
        if theirs is None:
            later.entries += 1
            theirs = opening.carried_over(before, later.entries, left=True)
        await alter(later, theirs)
        await store.save(tx, later, [theirs])
    tx.touch(player_store.player_topic(player))


async def _following(tx: Tx, event: Event) -> list[Event]:
    """The other events of its series and their reruns that are yet to end."""
    return [each for each in await store.family_of(tx, event.code, unfinished_only=True) if each.code != event.code]
