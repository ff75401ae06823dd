"""Giving out an event's nicknames: chosen ones, made-up ones, and made-up ones that stand in for chosen ones."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count

from prism_server.events import store
from prism_server.events.entrants import Entrant, numbered
from prism_server.events.rules import Event
from prism_server.platform.database.transaction import Tx
from prism_server.platform.lookalikes import look_key
from prism_server.players.names import name_key

# Makes up a name that ends in a number of so many digits.
MakeUp = Callable[[int], str]

_TRIES_PER_DIGIT = 3


class Nicknames:
    """Who holds those that have been read, or taken in this transaction. One also holds all that look like it."""

    def __init__(self, tx: Tx, event: Event, make_up: MakeUp) -> None:
        self._tx, self._event, self._make_up = tx, event, make_up
        self._read: set[str] = set()
        self._by_name: dict[str, str] = {}
        self._by_look: dict[str, str] = {}

    async def read(self, nicknames: Collection[str]) -> None:
        """Many at once, to spare `is_taken` a query for each."""
        unread, code = set(nicknames) - self._read, self._event.code
        self._read |= unread
        self._by_name |= await store.holders_of_names(self._tx, code, list(map(name_key, unread)))
        self._by_look |= await store.holders_of_looks(self._tx, code, list(map(look_key, unread)))

    async def is_taken(self, nickname: str, asker: str | None) -> bool:
        await self.read([nickname])
        holders = self._by_name.get(name_key(nickname), asker), self._by_look.get(look_key(nickname), asker)
        return holders != (asker, asker)

    async def give(self, entrant: Entrant, nickname: str, *, made_up: bool = False) -> None:
        """If it is taken, they get another made-up one, or this with a number."""
        others: Iterator[str] = (
            self._make_up(tries // _TRIES_PER_DIGIT) if made_up else numbered(nickname, tries + 2) for tries in count()
        )
        given = nickname
        while await self.is_taken(given, entrant.player):
            given = next(others)
        if given != entrant.nickname:
            entrant.named_at = self._event.version + 1
        entrant.nickname, entrant.made_up = given, made_up
        entrant.chosen = entrant.chosen if made_up else None
        self._by_name[name_key(given)] = self._by_look[look_key(given)] = entrant.player or ""

    async def settle(self, entrants: Sequence[Entrant]) -> list[Entrant]:
        """Put made-up nicknames on those who must have one, and give the rest their own. Gives those who changed."""
        wanted = {}
        for entrant in entrants:
            is_hidden = entrant.hidden_by or (self._event.settings.made_up_names and not entrant.named_by_host)
            if is_hidden and not entrant.made_up and entrant.player is not None:
                entrant.chosen, wanted[entrant.number] = entrant.nickname, (self._make_up(0), True)
            elif not is_hidden and entrant.chosen is not None:
                wanted[entrant.number] = entrant.chosen, False
        await self.read([nickname for nickname, _ in wanted.values()])
        changed = [entrant for entrant in entrants if entrant.number in wanted]
        for entrant in changed:
            nickname, made_up = wanted[entrant.number]
            await self.give(entrant, nickname, made_up=made_up)
        return changed
