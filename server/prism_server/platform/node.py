"""One server process's shared parts, with which features register their requests, timers and subscriptions."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from prism_server.platform.allowances import Allowances
from prism_server.platform.bus.interface import Bus
from prism_server.platform.bus.local import LocalBus
from prism_server.platform.chores import Chores
from prism_server.platform.clock import Clock, wall_ms
from prism_server.platform.compaction import Compaction
from prism_server.platform.config import Config
from prism_server.platform.database import journal
from prism_server.platform.database.database import Database
from prism_server.platform.database.migrations import Step
from prism_server.platform.database.slices import in_slices
from prism_server.platform.database.transaction import Tx
from prism_server.platform.hooks import Hook
from prism_server.platform.networks import Venues
from prism_server.platform.outages import TimeMoved
from prism_server.platform.pool.pool import Pool
from prism_server.platform.router import Router
from prism_server.platform.subscriptions import SubscriptionRegistry
from prism_server.platform.tasks import BackgroundTasks, Work
from prism_server.platform.turned_away import TurnedAway

_HOUR_MS = 3_600_000


class Node:
    """What every feature works with. Nothing runs on a timer until `start`."""

    def __init__(self, config: Config, now: Clock, db: Database, bus: Bus, pool: Pool) -> None:
        self.config, self.now, self.db, self.bus, self.pool = config, now, db, bus, pool
        self.tasks = BackgroundTasks(config.tick_s, db.pacer)
        self.chores = Chores(db, self.tasks)
        self.venues, self.turned_away = Venues(config.venues), TurnedAway()
        self.allowances = Allowances(self.venues, enforced=config.rate_limits)
        self.router = Router()
        # What features add to the page's files, with the path of each.
        self.page_files: list[tuple[str, bytes]] = []
        self.subscriptions = SubscriptionRegistry()
        # Run before the first connection is taken.
        self.starting: Hook[[], None] = Hook()
        # Run once the last connection and task have ended, while the database is still open.
        self.stopping: Hook[[], None] = Hook()
        self.on_stop: list[Callable[[], None]] = []
        # The sum of all steps of the clock, and how much of its forward jumps has yet to hold for long enough.
        self.clock_steps = self.doubted_ms = 0
        # How long the last of those jumps has held, and the latest time that was ever beyond doubt.
        self.jump_held_ms = self.time_reached = 0
        # Run after a step or an outage, before any other write.
        self.time_moved: Hook[[Tx, TimeMoved], None] = Hook()
        # Run on every node, once it has seen a step.
        self.clock_was_set: Hook[[], None] = Hook()
        self.compaction = Compaction(self.settled_now)
        self._timers: list[tuple[float, Work]] = []
        self._hourly: list[Work] = []
        self._hour: int | None = None
        self._last_change = self._trim_up_to = 0
        self.every_tick(self._read_journal)
        self.every_tick(self._check_hour)
        self.every_tick(self.chores.resume_if_stalled)
        self.every_hour(self._trim_journal)
        self.every_hour(self.compaction.run)

    def steady_now(self, clock_steps: int = 0) -> int:
        """The time by a clock that has not been set since the steps added up to `clock_steps`. For durations."""
        return self.now() - self.clock_steps + clock_steps

    def settled_now(self) -> int:
        """The time without recent forward jumps, which may be mistakes. For whatever cannot be undone."""
        return self.now() - self.doubted_ms

    def latest_now(self) -> int:
        """For when somebody was last seen. It is not set back with the clock, which would make them look idle."""
        return max(self.now(), self.time_reached)

    def every_tick(self, work: Work, *, times: int = 1) -> None:
        """Each runs on its own, so that one that waits for Redis or the pool does not hold up the rest."""
        self._timers.append((self.config.tick_s / times, work))

    def every_hour(self, work: Work) -> None:
        """On the first tick, and then on the hour, which includes the moment when the day turns."""
        self._hourly.append(work)

    async def start(self) -> None:
        self._last_change = await journal.latest(self.db)
        self.db.jobs.on_touched = self._publish
        await self.starting.run()
        for seconds, work in self._timers:
            self.tasks.every(seconds, work)

    async def stop(self) -> None:
        await self.tasks.close()
        for stop in self.on_stop:
            stop()
        await self.stopping.run()

    def _publish(self, topics: Iterable[str]) -> None:
        for topic in topics:
            self.bus.publish(topic)

    async def _read_journal(self) -> None:
        """Pass on what other nodes and `prism admin` changed, in case the bus did not."""
        if not (changes := await journal.since(self.db, self._last_change)):
            return
        touched = {topic for change in changes if change.node != self.db.jobs.node for topic in change.topics.split()}
        # A gap: this node was cut off for longer than the journal reaches back.
        for topic in self.bus.topics() if changes[0].id > self._last_change + 1 else touched:
            self.bus.deliver(topic)
        self._last_change = changes[-1].id

    async def _trim_journal(self) -> None:
        """Topics tell who did something, so they are kept only for as long as a node could need them."""
        newest = await journal.latest(self.db)
        await in_slices(self.db, lambda tx, slice_: journal.trim(tx, self._trim_up_to, slice_.room_for(0.25)))
        self._trim_up_to = newest

    async def _check_hour(self) -> None:
        if (hour := self.now() // _HOUR_MS) != self._hour:
            self._hour = hour
            for work in self._hourly:
                self.tasks.soon(work)


@asynccontextmanager
async def open_node(config: Config, now: Clock, schema: Sequence[Step]) -> AsyncIterator[Node]:
    async with AsyncExitStack() as stack:
        db = await Database.open(config.db, schema)
        stack.push_async_callback(db.close)
        bus = await _open_bus(config.redis, db.instance)
        stack.push_async_callback(bus.close)
        pool = Pool(config.workers)
        stack.push_async_callback(pool.close)
        node = Node(config, now, db, bus, pool)
        stack.push_async_callback(node.stop)
        yield node


def offline_node(location: str, db: Database) -> Node:
    """One that is never started, and can only change the database. Running nodes learn of that from the journal."""
    return Node(Config(location), wall_ms, db, LocalBus(), Pool(workers=0))


async def _open_bus(url: str | None, instance: str) -> Bus:
    if url is None:
        return LocalBus()
    from prism_server.platform.bus.redis_bus import RedisBus
    from prism_server.platform.bus.redis_link import RedisLink

    return RedisBus(await RedisLink.open(url, instance))
