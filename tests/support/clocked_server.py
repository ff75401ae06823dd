"""`prism serve` on a clock that a test can move, through two files of milliseconds.

`clock-offset` is added to the server's finished time, so a test can go to any moment, forward or back.
`clock-step` is added to the clocks that the server follows, this machine's and PostgreSQL's, as if they had been set.
CLOCK_SKEW_MS moves only this process's, as on a machine that is set wrong.
OPEN_FILES is its hard limit on open files.
"""

import os
import resource
import sys
import time
from pathlib import Path

from prism_cli.main import main
from prism_server import app
from prism_server.platform import clock
from prism_server.platform.urls import is_postgres


def serve():
    offset_file, skew_ms = Path(sys.argv.pop(1)), int(os.environ.get("CLOCK_SKEW_MS", "0"))
    step_file, open_node = offset_file.with_name("clock-step"), app.open_node

    def open_moved_node(config, now, schema):
        return open_node(config, lambda: now() + int(offset_file.read_bytes()), schema)

    if files := int(os.environ.get("OPEN_FILES", "0")):
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))
    app.open_node = open_moved_node
    clock.wall_ms = lambda: time.time_ns() // 1_000_000 + int(step_file.read_bytes()) + skew_ms
    if any(map(is_postgres, sys.argv)):
        from prism_server.platform.database.postgres import Postgres

        def stepped(read):
            async def read_stepped(engine, **options):
                return await read(engine, **options) + int(step_file.read_bytes())

            return read_stepped

        Postgres.time_ms, Postgres.begin = stepped(Postgres.time_ms), stepped(Postgres.begin)
    main()


if __name__ == "__main__":
    serve()
