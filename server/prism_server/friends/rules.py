"""Who beat whom, and which notices are sent and shown."""

import math
from collections.abc import Iterable
from itertools import permutations

from prism_server.friends import limits
from prism_server.friends.records import Notice, Pair
from prism_server.platform.days import DAY_MS
from prism_server.players.rules import is_deleted
from prism_server.races.rules import Race

NOTICE_MS = limits.NOTICE_DAYS * DAY_MS
DUEL_MS = limits.DUEL_DAYS * DAY_MS


def winners_and_losers(race: Race) -> list[Pair]:
    """So far. A ghost stands for its player, and a shared place is nobody's win."""
    seats = [(seat.played_by, seat.place or math.inf) for seat in race.seats if seat.played_by]
    placed = [(player, place) for player, place in seats if not is_deleted(player)]
    return [(one, other) for (one, place), (other, behind) in permutations(placed, 2) if place < behind]


def is_live(race: Race) -> bool:
    return all(seat.kind != "ghost" for seat in race.seats)


def answer_in(race: Race) -> tuple[str, str, str] | None:
    """If it answers another player's challenge or duel: its racer, that player and the deal."""
    if race.answers is None or race.deal is None:
        return None
    racer, sender = race.seats[0].player, race.seats[1].ghost_of
    if sender is None or sender == racer or is_deleted(sender) or is_deleted(racer):
        return None
    return racer, sender, race.deal.tubes


def is_one_too_many(new: Notice, stored: Iterable[Notice]) -> bool:
    alike = (each for each in stored if (each.player, each.kind) == (new.player, new.kind) and each.from_stranger)
    return (
        bool(new.from_stranger) and sum(each.at > new.at - DAY_MS for each in alike) >= limits.STRANGERS_NOTICES_PER_DAY
    )


def still_invites(notice: Notice, race: Race | None) -> bool:
    if race is None or race.state != "lobby" or len(race.seats) >= race.capacity:
        return False
    is_awaited = race.seat_of(notice.player) is None and notice.player not in race.declined
    return is_awaited and race.seat_of(notice.other) is not None
