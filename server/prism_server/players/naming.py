"""Which new names this server allows, for players, nicknames, groups and events."""

import asyncio

from prism_protocol import Refusal
from prism_server.platform.node import Node
from prism_server.players import limits, word_store
from prism_server.players.blocked_words import AllowedWords, BlockedWords
from prism_server.players.default_words import default_words
from prism_server.players.names import clean_name, is_like_a_label
from prism_server.players.word_store import WordSettings


class WordFilter:
    """The default list and the operator's, less what the operator allows."""

    def __init__(self, settings: WordSettings) -> None:
        self._allowed, self._own = AllowedWords(settings.allowed), BlockedWords(settings.blocked)
        self._default = default_words() if settings.uses_default else BlockedWords()

    def are_in(self, name: str) -> bool:
        rest = self._allowed.cut_from(name)
        return self._own.are_in(rest) or self._default.are_in(rest)


class Naming:
    """Keeps the node's copy of the blocked words."""

    def __init__(self, node: Node) -> None:
        self._db = node.db
        # The node of `prism admin` never starts, so the operator can give any name.
        self.blocked = WordFilter(WordSettings(uses_default=False))
        node.starting.add(self._load)
        node.bus.subscribe(word_store.TOPIC, lambda _payload: node.tasks.soon(self._load))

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
        self.blocked = await asyncio.to_thread(WordFilter, await word_store.load(self._db))
