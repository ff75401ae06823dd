"""What every feed and service works with."""

from dataclasses import dataclass

from prism_server.bus.interface import Bus
from prism_server.chores import Chores
from prism_server.clock import Clock
from prism_server.config import Config
from prism_server.pool.pool import Pool
from prism_server.storage.database import Database


@dataclass(frozen=True, slots=True)
class Context:
    config: Config
    now: Clock
    db: Database
    bus: Bus
    pool: Pool
    chores: Chores
