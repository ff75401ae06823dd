"""`prism serve` on a clock that a test can move: the real time plus the offset held in a file.

The offset moves PostgreSQL's clock too. CLOCK_SKEW_MS moves only this process's, as on a machine that is set wrong.
"""

import os
import sys
import time
from pathlib import Path

from prism_cli.main import main
from prism_server.platform import clock
from prism_server.platform.urls import is_postgres


def serve():
    offset_file, skew_ms = Path(sys.argv.pop(1)), int(os.environ.get("CLOCK_SKEW_MS", "0"))
    clock.wall_ms = lambda: time.time_ns() // 1_000_000 + int(offset_file.read_text()) + skew_ms
    if any(map(is_postgres, sys.argv)):
        from prism_server.platform.database.postgres import Postgres

        real_time_ms = Postgres.time_ms

        async def time_ms(engine):
            return await real_time_ms(engine) + int(offset_file.read_text())

        Postgres.time_ms = time_ms
    main()


if __name__ == "__main__":
    serve()
