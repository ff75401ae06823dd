"""What the operator has said about words, in the table `blocked_words`."""

from collections.abc import Sequence
from dataclasses import dataclass

from prism_server.platform.database.engine import Reader, with_values
from prism_server.platform.database.transaction import Tx

TOPIC = "blocked-words"

# `#` begins a comment in the operator's file, so no blocked word has one.
_ALLOWED = "#allow "
_DEFAULT_OFF = "#default off"


@dataclass(frozen=True)
class WordSettings:
    """The operator's own lists, and whether the default one applies too."""

    blocked: Sequence[str] = ()
    allowed: Sequence[str] = ()
    uses_default: bool = True


async def load(db: Reader) -> WordSettings:
    rows = [row[0] for row in await db.rows("SELECT word FROM blocked_words ORDER BY word")]
    return WordSettings(
        blocked=[row for row in rows if not row.startswith("#")],
        allowed=[row.removeprefix(_ALLOWED) for row in rows if row.startswith(_ALLOWED)],
        uses_default=_DEFAULT_OFF not in rows,
    )


async def save(tx: Tx, settings: WordSettings) -> None:
    rows = [*settings.blocked, *(_ALLOWED + word for word in settings.allowed)]
    if not settings.uses_default:
        rows.append(_DEFAULT_OFF)
    await tx.rows("DELETE FROM blocked_words")
    await with_values(tx, "INSERT INTO blocked_words VALUES {rows}", [(row,) for row in rows])
    tx.touch(TOPIC)
