"""`prism serve` on a clock that a test can move: the real time plus the offset held in a file."""

import sys
import time
from pathlib import Path

from prism_cli.main import main
from prism_server import clock

if __name__ == "__main__":
    offset_file = Path(sys.argv.pop(1))
    clock.wall_ms = lambda: time.time_ns() // 1_000_000 + int(offset_file.read_text())
    main()
