"""Bringing a database up to date through numbered steps."""

import asyncio
import random
import re
from collections.abc import Awaitable, Callable, Sequence

from prism_server.platform import ids
from prism_server.platform.database.engine import Engine, Executor
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import OperatorError

# Any Python that takes the schema and its data from one version to the next, inside the transaction that it is given.
Step = Callable[[Tx], Awaitable[None]]

_LOOKS_FOR_OLDER_SERVERS = 30
_VERSION_TABLE = "CREATE TABLE IF NOT EXISTS prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL)"


async def run_script(tx: Tx, script: str) -> None:
    """Run statements parted by `;`, with TEXT and `{clustered}` written as the engine needs them."""
    script = script.format(clustered=tx.dialect.clustered)
    for statement in re.sub(r"\bTEXT\b", tx.dialect.text, script).split(";"):
        await tx.rows(statement)


async def create_tables(empty: Executor, steps: Sequence[Step]) -> None:
    """Give an empty database the tables of a version, with no rows, ready for a copy of another."""
    await empty.execute(_VERSION_TABLE)
    for step in steps:
        await step(Tx(empty))


def check_known(version: int, steps: Sequence[Step]) -> None:
    if version > len(steps):
        raise OperatorError(
            f"The database is from a newer Prism Sort (schema {version}; this one knows {len(steps)}). Upgrade."
        )


async def refuse_under_older_server(is_outdated_and_in_use: Callable[[], Awaitable[bool]]) -> None:
    """It looks for some seconds, since the other may be a node that has just stopped, or one that starts with us."""
    for _ in range(_LOOKS_FOR_OLDER_SERVERS):
        if not await is_outdated_and_in_use():
            return
        await asyncio.sleep(random.uniform(0.05, 0.15))
    raise OperatorError(
        "An older Prism Sort is using this database, and could not go on once it is migrated."
        " Stop every server and program that has it open, then try again."
    )


async def migrate(engine: Engine, steps: Sequence[Step], *, create: bool = True) -> str:
    """Bring the schema up to date in one transaction, and give the id that tells this database from others."""
    try:
        await engine.begin(no_timeout=True)
        await engine.execute(_VERSION_TABLE)
        rows = await engine.execute("SELECT version, instance FROM prism_schema")
        if not rows and not create:
            raise OperatorError("That database is not one of Prism Sort's. Name the right one with --db or PRISM_DB.")
        version, instance = rows[0] if rows else (0, ids.random_id())
        check_known(version, steps)
        if version < len(steps):
            for step in steps[version:]:
                await step(Tx(engine))
            await engine.execute("DELETE FROM prism_schema")
            await engine.execute("INSERT INTO prism_schema VALUES (?, ?)", (len(steps), instance))
        await engine.execute("COMMIT")
    except BaseException:
        await engine.rollback()
        raise
    return str(instance)
