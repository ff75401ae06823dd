"""Who meets whom in a quick match."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from prism_protocol.fields import Size

OFFER_AFTER_MS = 10_000
_FIRST_RATING_GAP = 150
_RATING_GAP_PER_SECOND = 75
# Only this many of the nearest ratings are tried, which keeps a long queue cheap.
_NEIGHBOURS = 8


class Ticket(Struct, frozen=True):
    """A place in the queue. `size` is None for today's board, and `seen` says whether the player has seen that."""

    id: str
    player: str
    size: Size | None
    seen: bool
    rating: int
    since: int
    bot: bool = False
    # Of a person: whether they have agreed to meet a declared bot.
    takes_bot: bool = False
    # Players whom they will not meet.
    avoids: frozenset[str] = frozenset()

    def is_kept_from(self, other: "Ticket") -> bool:
        return other.player in self.avoids or self.player in other.avoids


def pair_up(tickets: Iterable[Ticket], now: int) -> list[tuple[Ticket, Ticket]]:
    """People meet people; bots meet bots, or a person who is left over and has agreed to one."""
    newest = {ticket.player: ticket for ticket in sorted(tickets, key=lambda ticket: ticket.since)}.values()
    pairs = _closest([ticket for ticket in newest if not ticket.bot], now)
    paired = {ticket for pair in pairs for ticket in pair}
    return pairs + _closest([each for each in newest if (each.bot or each.takes_bot) and each not in paired], now)


def bot_for(ticket: Ticket, unpaired: Sequence[Ticket]) -> str | None:
    """A declared bot that a person could meet, if they agreed to."""
    bots = (each.player for each in unpaired if each.bot and (each.size, each.seen) == (ticket.size, ticket.seen))
    return None if ticket.bot else min(bots, default=None)


def _closest(tickets: Sequence[Ticket], now: int) -> list[tuple[Ticket, Ticket]]:
    """The closest ratings first; the gap allowed grows with the longer of the two waits."""
    free = {ticket.player: ticket for ticket in tickets}
    queue = sorted(tickets, key=lambda ticket: (ticket.size or "", ticket.seen, ticket.rating, ticket.since))
    candidates = [
        (low, high)
        for index, low in enumerate(queue)
        for high in queue[index + 1 : index + 1 + _NEIGHBOURS]
        if _may_meet(low, high, now) and not low.is_kept_from(high)
    ]
    candidates.sort(key=lambda pair: (pair[1].rating - pair[0].rating, pair[0].since, pair[1].since))
    pairs = []
    for low, high in candidates:
        if low.player in free and high.player in free:
            pairs.append((free.pop(low.player), free.pop(high.player)))
    return pairs


def meeting_size(ticket: Ticket, unpaired: Sequence[Ticket], todays_size: Size) -> Size | None:
    """For one who waits for today's board in vain: a size on which they would meet someone else who is waiting."""
    others = [other for other in unpaired if other.player != ticket.player and other.bot == ticket.bot]
    if ticket.size is not None:
        return None
    if sizes := [other.size for other in others if other.size is not None]:
        return min(sizes)
    return todays_size if any(other.seen != ticket.seen for other in others) else None


def _may_meet(low: Ticket, high: Ticket, now: int) -> bool:
    waited_s = max(0, now - min(low.since, high.since)) / 1000
    allowed = _FIRST_RATING_GAP + _RATING_GAP_PER_SECOND * waited_s
    # A race with a bot is not rated, so ratings do not keep it waiting.
    return (low.size, low.seen) == (high.size, high.seen) and (
        low.bot or high.bot or high.rating - low.rating <= allowed
    )
