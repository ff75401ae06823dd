"""Which nicknames are free in an event."""

from collections.abc import Collection
from itertools import count

from prism_server.events import store
from prism_server.events.entrants import numbered
from prism_server.platform.database.transaction import Tx
from prism_server.platform.lookalikes import look_key
from prism_server.players.names import name_key


class Nicknames:
    """Who holds those that have been read, or taken in this transaction. One also holds all that look like it."""

    def __init__(self, tx: Tx, code: str) -> None:
        self._tx, self._code = tx, code
        self._by_name: dict[str, str] = {}
        self._by_look: dict[str, str] = {}

    async def read(self, nicknames: Collection[str]) -> None:
        self._by_name |= await store.holders_of_names(self._tx, self._code, list(map(name_key, nicknames)))
        self._by_look |= await store.holders_of_looks(self._tx, self._code, list(map(look_key, nicknames)))

    def is_taken(self, nickname: str, asker: str) -> bool:
        holders = self._by_name.get(name_key(nickname), asker), self._by_look.get(look_key(nickname), asker)
        return holders != (asker, asker)

    def take(self, nickname: str, player: str) -> None:
        self._by_name[name_key(nickname)] = self._by_look[look_key(nickname)] = player

    async def with_free_number(self, name: str, asker: str) -> str:
        for nickname in (numbered(name, number) for number in count(2)):
            await self.read([nickname])
            if not self.is_taken(nickname, asker):
                break
        return nickname
