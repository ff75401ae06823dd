"""Which new names this server allows, for players, nicknames, groups and events."""

import asyncio
from collections.abc import Sequence

from prism_protocol import Refusal
from prism_server.platform import limits
from prism_server.platform.database.engine import Reader, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.players.blocked_words import BlockedWords
from prism_server.players.names import clean_name, is_like_a_label

_TOPIC = "blocked-words"


class Naming:
    """Keeps the node's copy of the blocked words."""

    def __init__(self, node: Node) -> None:
        self._db = node.db
        self.blocked = BlockedWords()
        node.starting.add(self._load)
        node.bus.subscribe(_TOPIC, lambda _payload: node.tasks.soon(self._load))

    def title(self, typed: str, most: int = limits.NAME_CHARACTERS) -> str:
        """The name of a group or an event as it will be stored, or a refusal with the reason."""
        name = clean_name(typed, most)
        if self.blocked.are_in(name):
            raise Refusal.NAME_BLOCKED.error()
        return name

    def person(self, typed: str) -> str:
        """Likewise for a player's name or nickname."""
        name = self.title(typed)
        if is_like_a_label(name):
            raise Refusal.NAME_IS_LABEL.error()
        return name

    async def _load(self) -> None:
        self.blocked = await asyncio.to_thread(BlockedWords, await stored_words(self._db))


async def stored_words(db: Reader) -> list[str]:
    return [row[0] for row in await db.rows("SELECT word FROM blocked_words ORDER BY word")]


async def replace_words(tx: Tx, words: Sequence[str]) -> None:
    await tx.rows("DELETE FROM blocked_words")
    await with_values(tx, "INSERT INTO blocked_words VALUES {rows}", [(word,) for word in words])
    tx.touch(_TOPIC)
