"""`prism serve`, but it kills itself right after committing a finish of the game named in the file DOOM_FILE."""

import os
import signal
from pathlib import Path

from prism_server.platform.database.postgres import Postgres
from prism_server.platform.database.sqlite import Sqlite
from tests.support.clocked_server import serve


def doom(engine_type, doom_file):
    execute, doomed = engine_type.execute, False

    async def execute_and_maybe_die(engine, sql, params=()):
        nonlocal doomed
        rows = await execute(engine, sql, params)
        if "INSERT INTO finishes" in sql and doom_file.exists():
            doomed |= doom_file.read_text() in repr(params)
        elif sql == "COMMIT" and doomed:
            os.kill(os.getpid(), signal.SIGKILL)
        return rows

    engine_type.execute = execute_and_maybe_die


if __name__ == "__main__":
    for engine_type in (Sqlite, Postgres):
        doom(engine_type, Path(os.environ["DOOM_FILE"]))
    serve()
