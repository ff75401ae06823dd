"""The options of `prism serve`."""

from dataclasses import dataclass, field

from prism_server.platform.site import Site


@dataclass(frozen=True)
class Config:
    """How one node is set up."""

    db: str
    host: str = "127.0.0.1"
    port: int = 0
    redis: str | None = None
    workers: int = 2
    rate_limits: bool = True
    trusted_proxies: tuple[str, ...] = ()
    metrics_from: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()
    venues: tuple[str, ...] = ()
    site: Site = field(default_factory=Site)
    drain_s: float = 1.0
    # How often the node checks the clock and looks for what the bus lost.
    tick_s: float = 1.0
