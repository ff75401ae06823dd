"""Run every benchmark, or those named: python -m tests.bench [NAME...]. They read /proc, so they need Linux."""

import subprocess
import sys

NAMES = (
    "solver",
    "actions",
    "players",
    "watchers",
    "big_database",
    "old_games",
    "long_play",
    "rankings",
    "finishes",
    "fair_writes",
    "visits",
    "drills",
    "levels",
    "rush",
    "bots",
    "friends",
    "leagues",
    "result_pages",
    "page_load",
    "race_crowds",
    "events",
    "viewers",
    "heavy_requests",
    "erasures",
    "garbage",
    "soak",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No benchmark is called {', '.join(sorted(unknown))}. There are: {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.bench.{name}"], check=True, timeout=1800)
