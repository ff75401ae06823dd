"""Telling a client that a reply which names other players is out of date."""

from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from contextlib import suppress

from prism_protocol import Player, RefusedError, replies
from prism_server.platform.bus.topic_set import TopicSet
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.players import limits, store
from prism_server.players.rules import shown_as


class Outdating:
    """For replies that cost too much to read again at every touch of a player's topic, as `FollowedReply` does."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._followed: Subscriptions[TopicSet] = node.subscriptions.new_kind(
            lambda _session, topics: topics.close(), watching=True, most=limits.FOLLOWED_REVIEWS_AND_HISTORIES
        )

    def follow(
        self, session: Session, key: Hashable, players: Iterable[str], is_current: Callable[[], Awaitable[bool]]
    ) -> None:
        """`is_current` is asked whenever something about one of the players changes. A refusal counts as no."""

        async def check() -> None:
            with suppress(RefusedError):
                if await is_current():
                    return
            if self._followed.get(session, key) is topics:
                self._followed.end_all(session)
                session.outbox.push(Push(replies.Outdated()))

        topics = TopicSet(self._node.bus, lambda: self._node.tasks.soon(check, key=topics))
        if self._followed.add(session, topics, key):
            topics.listen_to(set(map(store.player_topic, players)))
        else:
            topics.close()

    def follow_names(self, session: Session, key: Hashable, shown: Mapping[str, Player]) -> None:
        """`shown` has the players as the reply names them, by id."""

        async def are_current() -> bool:
            profiles = await store.find_all(self._node.db, shown)
            return all(shown_as(each, profiles.get(each)) == player for each, player in shown.items())

        self.follow(session, key, shown, are_current)
