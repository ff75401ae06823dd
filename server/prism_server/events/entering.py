"""Joining and leaving."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import Refusal, RefusedError
from prism_server.events import limits, store
from prism_server.events.changing import EventChange
from prism_server.events.entrants import Entrant
from prism_server.events.nicknames import MakeUp, Nicknames
from prism_server.events.rules import Event, may_choose_nickname
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store


class Applicant(NamedTuple):
    """`nickname` is clean, or None if they chose none."""

    code: str
    player: str
    nickname: str | None


def changes_nothing(event: Event, entrant: Entrant | None, nickname: str | None) -> bool:
    """Whether a join is only a return. A nickname that is fixed is no fault, since a client may be sending it again."""
    if entrant is None or not entrant.is_listed:
        return False
    keeps_nickname = nickname in (None, entrant.nickname) or not may_choose_nickname(event, entrant)
    return event.state == "finished" or (keeps_nickname and not entrant.left)


async def admit(make_up: MakeUp, tx: Tx, applicants: Sequence[Applicant]) -> list[RefusedError | None]:
    """All to one event, and no two of one player."""
    event = (await store.load_all(tx, [code := applicants[0].code])).get(code)
    refusals = {} if event is None else await _admit_to(tx, event, applicants, make_up)
    return [refusals.get(applicant.player) for applicant in applicants]


async def leave(tx: Tx, change: EventChange, player: str) -> None:
    entrant = (await store.entrants_among(tx, change.event.code, [player])).get(player)
    if entrant is not None and entrant.is_playing and change.event.state != "finished":
        entrant.left = True
        change.entrants.append(entrant)
        tx.touch(player_store.player_topic(player))


def _refusal(event: Event, entrant: Entrant | None, places_taken: int) -> RefusedError | None:
    if entrant is not None and entrant.removed:
        return Refusal.REMOVED_FROM_EVENT.error()
    if event.state == "finished":
        return Refusal.EVENT_OVER.error()
    if entrant is not None and entrant.has_place:
        return None
    if event.locked:
        return Refusal.EVENT_LOCKED.error()
    if places_taken >= limits.PLAYERS_PER_EVENT or (entrant is None and event.entries >= limits.ENTRIES_PER_EVENT):
        return Refusal.EVENT_FULL.error(most=limits.PLAYERS_PER_EVENT)
    return None


async def _admit_to(tx: Tx, event: Event, applicants: Sequence[Applicant], make_up: MakeUp) -> dict[str, RefusedError]:
    players = [applicant.player for applicant in applicants]
    known, profiles = await store.entrants_among(tx, event.code, players), await player_store.find_all(tx, players)
    chosen: dict[str, str | None] = {}
    wanted: dict[str, str] = {}
    for _, player, nickname in applicants:
        entrant = known.get(player)
        if player in profiles and not changes_nothing(event, entrant, nickname):
            chosen[player] = nickname if may_choose_nickname(event, entrant) else None
            wanted[player] = chosen[player] or (make_up(0) if entrant is None else entrant.nickname)
    nicknames = Nicknames(tx, event, make_up)
    await nicknames.read(wanted.values())
    places_taken = await store.places_taken(tx, event.code)
    refusals = {player: Refusal.JUST_DELETED.error() for player in players if player not in profiles}
    admitted = []
    for player, nickname in wanted.items():
        entrant = known.get(player)
        is_new_choice = chosen[player] is not None and (entrant is None or nickname != entrant.nickname)
        if refusal := _refusal(event, entrant, places_taken):
            refusals[player] = refusal
        elif is_new_choice and profiles[player].name_locked and nickname != profiles[player].name:
            refusals[player] = Refusal.NAME_LOCKED.error()
        elif chosen[player] and await nicknames.is_taken(nickname, player):
            refusals[player] = Refusal.NICKNAME_TAKEN.error()
        else:
            places_taken += entrant is None or not entrant.has_place
            if entrant is None:
                event.entries += 1
                entrant = Entrant(event.entries, "", player, bot=profiles[player].bot, made_up=True)
            await nicknames.give(entrant, nickname, made_up=entrant.made_up and not is_new_choice)
            entrant.left = False
            admitted.append(entrant)
            tx.touch(player_store.player_topic(player))
    if admitted:
        await store.save(tx, event, admitted)
    return refusals
