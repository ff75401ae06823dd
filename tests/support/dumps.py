"""A whole database as text."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from prism_server.admin.backups import backup


async def dump(location):
    """SQL statements, one for each row, from either engine."""
    with tempfile.TemporaryDirectory() as folder:
        await backup(str(location), file := str(Path(folder) / "copy.db"))
        with closing(sqlite3.connect(file)) as copy:
            return list(copy.iterdump())
