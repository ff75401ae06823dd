"""Watching and holding up a local node's SQL."""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from unittest.mock import AsyncMock, patch

# What a node asks on its timers, whoever is there.
_ROUTINE = (
    "FROM changes WHERE id >",
    "WHERE due_at <=",
    "AND seq > column2",
    "nodes",
    "presence",
    "page.player",
    "AND expires_at <=",
    "AND ends_at <=",
    "SUM(slices)",
    "GROUP BY game ORDER BY game LIMIT",
    "WITH RECURSIVE names",
    "ghost_pool < ?",
)


@contextmanager
def statements_of(node):
    """A list that gets every statement but the routine ones."""
    seen, engine = [], node.db.engine

    def noting(run):
        def note(sql, params=()):
            if not any(words in sql for words in _ROUTINE):
                seen.append(sql)
            return run(sql, params)

        return note

    with patch.multiple(engine, read=noting(engine.read), execute=noting(engine.execute)):
        yield seen


@contextmanager
def rows_read_by(node):
    """A list that gets the number of rows that each statement gives, but for the routine ones."""
    counts, engine = [], node.db.engine

    def counting(run):
        async def count(sql, params=()):
            rows = await run(sql, params)
            if not any(words in sql for words in _ROUTINE):
                counts.append(len(rows))
            return rows

        return count

    with patch.multiple(engine, read=counting(engine.read), execute=counting(engine.execute)):
        yield counts


@asynccontextmanager
async def reads_held(node, words):
    """Queries that have these words wait meanwhile. Gives a function that says whether one does."""
    read, begun, go_on = node.db.engine.read, asyncio.Event(), asyncio.Event()

    async def hold(sql, params):
        if words in sql:
            begun.set()
            await go_on.wait()
        return await read(sql, params)

    with patch.object(node.db.engine, "read", hold):
        try:
            yield begun.is_set
        finally:
            go_on.set()


@asynccontextmanager
async def transaction_held(node):
    """Jobs queue up meanwhile."""
    begun, go_on = asyncio.Event(), asyncio.Event()

    async def hold(_tx):
        begun.set()
        await go_on.wait()

    held = node.db.write(hold)
    await begun.wait()
    try:
        yield
    finally:
        go_on.set()
    await held


def queued_for(node, job_name):
    """How many items wait in batches of the job that has this name."""
    lines = [line for line in node.db.jobs._order._lines.values() if job_name in repr(line.kind.job)]
    return sum(len(entries) for line in lines for by_key in line.groups.values() for entries in by_key.values())


@contextmanager
def chores_held(node):
    """They are stored meanwhile, and this node does no slice of any."""
    chores = node.node.chores

    async def do_nothing(_tx, chore, _slice):
        return chore.reached

    with (
        patch.dict(chores.workers, dict.fromkeys(chores.workers, do_nothing)),
        patch.object(chores, "finish", AsyncMock()),
    ):
        yield
