"""The bus of several nodes: Redis pub/sub. A node's own listeners are served directly, so they never depend on it."""

import asyncio
import logging
from contextlib import suppress

import msgpack
from redis.asyncio.connection import AbstractConnection

from prism_server.platform import ids, limits
from prism_server.platform.bus.interface import Listener
from prism_server.platform.bus.listeners import Listeners
from prism_server.platform.bus.redis_link import FAILURES, REST_S, TIMEOUT_S, RedisLink
from prism_server.platform.bus.redis_shared import RedisBulletins, RedisRankings
from prism_server.platform.errors import BusyError
from prism_server.platform.tasks import BackgroundTasks

log = logging.getLogger(__name__)

# The batch arrives as one MessagePack value, which is far cheaper to send than two arguments a message.
# A refusal is given as text: as an error, it would make the rankings rest too.
_PUBLISH = """
local batch = cmsgpack.unpack(ARGV[3])
for i = 1, #batch, 2 do
    local sent = redis.pcall('PUBLISH', ARGV[1] .. batch[i], ARGV[2] .. batch[i + 1])
    if type(sent) == 'table' then return sent.err end
end
"""
_MESSAGES_PER_SCRIPT = 1_000


class RedisBus(Listeners):
    """Publishes in batches, and keeps one connection subscribed to every topic that this node listens to."""

    reaches_other_nodes = True

    def __init__(self, link: RedisLink) -> None:
        super().__init__()
        self._link = link
        self._node = ids.random_id().encode()
        self.rankings = RedisRankings(link, self.subscribe)
        self.bulletins = RedisBulletins(link, self._node.decode())
        self._outgoing: list[str | bytes] = []
        self._changed_topics: set[str] = set()
        self._resubscribe = asyncio.Event()
        self._heard = self._cut_off = self._may_not_publish = False
        self._tasks = BackgroundTasks(REST_S)
        self._tasks.soon(self._stay_subscribed)

    def subscribe(self, topic: str, listener: Listener) -> None:
        if topic not in self._listeners:
            self._topic_changed(topic)
        super().subscribe(topic, listener)

    def unsubscribe(self, topic: str, listener: Listener) -> None:
        super().unsubscribe(topic, listener)
        if topic not in self._listeners:
            self._topic_changed(topic)

    def publish(self, topic: str, payload: bytes = b"") -> None:
        self._deliver_soon(topic, payload)
        self.publish_to_others(topic, payload)

    def publish_to_others(self, topic: str, payload: bytes) -> None:
        if not self._outgoing:
            self._tasks.soon(self._send)
        if len(self._outgoing) < 2 * limits.QUEUED_PUBLISHES:
            self._outgoing += topic, payload

    async def close(self) -> None:
        await self._tasks.close()
        with suppress(*FAILURES):
            await self._link.client.aclose()

    def _topic_changed(self, topic: str) -> None:
        self._changed_topics.add(topic)
        self._resubscribe.set()

    async def _send(self) -> None:
        """What cannot be sent is dropped: the other nodes find it in SQL."""
        while self._outgoing:
            size = 2 * _MESSAGES_PER_SCRIPT
            batch, self._outgoing = self._outgoing[:size], self._outgoing[size:]
            with suppress(BusyError):
                # Redis's unpacker predates MessagePack's binary type.
                packed = msgpack.packb(batch, use_bin_type=False)
                refusal = await self._link.script(_PUBLISH, [], self._link.prefix, self._node, packed)
                if refusal and not self._may_not_publish:
                    log.warning("cannot publish; other nodes learn through the database: %s", refusal.decode())
                self._may_not_publish = bool(refusal)

    async def _stay_subscribed(self) -> None:
        while True:
            connection = self._link.client.connection_pool.make_connection()  # type: ignore[no-untyped-call]
            self._changed_topics = set(self._listeners)
            self._resubscribe.set()
            try:
                async with asyncio.timeout(2 * TIMEOUT_S):
                    await connection.connect()
                # Silence is normal here; `_check_alive` decides when it has gone on too long.
                connection.socket_timeout = None
                async with asyncio.TaskGroup() as tasks:
                    for duty in (self._read, self._send_subscriptions, self._check_alive):
                        tasks.create_task(duty(connection))
            except* FAILURES as failures:
                self._note_cut(failures.exceptions[0])
            finally:
                with suppress(*FAILURES):
                    await connection.disconnect(nowait=True)
            await asyncio.sleep(REST_S)

    def _note_cut(self, error: Exception) -> None:
        """Rankings and bulletins have connections of their own, and may work all the same."""
        if not self._cut_off and not self._link.is_failing:
            reason = str(error) or "no answer"
            log.warning("pub/sub is cut; other nodes' changes arrive through the database: %s", reason)
        self._cut_off = True

    async def _read(self, connection: AbstractConnection) -> None:
        prefix_length, node_length = len(self._link.prefix), len(self._node)
        while True:
            reply = await connection.read_response()
            self._heard = True
            if reply[0] == b"message" and not reply[2].startswith(self._node):
                self.deliver(reply[1][prefix_length:].decode(), reply[2][node_length:])
            elif self._cut_off and reply[0] == b"subscribe":
                self._cut_off = False
                log.warning("pub/sub works again")

    async def _send_subscriptions(self, connection: AbstractConnection) -> None:
        while True:
            await self._resubscribe.wait()
            self._resubscribe.clear()
            changed, self._changed_topics = self._changed_topics, set()
            wanted = changed & self._listeners.keys()
            for command, topics in (("SUBSCRIBE", wanted), ("UNSUBSCRIBE", changed - wanted)):
                if topics:
                    await _send_command(connection, command, *(self._link.prefix + topic for topic in topics))

    async def _check_alive(self, connection: AbstractConnection) -> None:
        while True:
            self._heard = False
            await _send_command(connection, "PING")
            await asyncio.sleep(TIMEOUT_S)
            if not self._heard:
                raise TimeoutError


async def _send_command(connection: AbstractConnection, *words: str) -> None:
    # Left to itself, redis-py would reconnect here, to a connection that is subscribed to nothing.
    if not connection.is_connected:
        raise ConnectionError("the subscriber's connection was lost")
    await connection.send_command(*words, check_health=False)
