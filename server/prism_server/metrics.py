"""What /metrics reports."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import REGISTRY, Counter, Gauge, Histogram
from prometheus_client.metrics_core import HistogramMetricFamily
from prometheus_client.registry import Collector

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class _LoopHistogram(Collector):
    """For what is observed on every request: only the loop touches it, so it needs none of the library's locks."""

    def __init__(self, name: str, meaning: str) -> None:
        self._name, self._meaning = name, meaning
        self._counts, self._sum = [0] * (len(_SECONDS) + 1), 0.0
        REGISTRY.register(self)

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(_SECONDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> Iterator[HistogramMetricFamily]:
        bounds = [*(str(float(bound)) for bound in _SECONDS), "+Inf"]
        buckets = list(zip(bounds, accumulate(self._counts), strict=True))
        yield HistogramMetricFamily(self._name, self._meaning, buckets, self._sum)


CONNECTIONS = Gauge("prism_connections", "Open WebSocket connections.")
GAMES = Gauge("prism_games", "Games that this node's clients play or watch.")
RACES = Gauge("prism_races", "Races that this node's clients sit in or watch.")
SOLVER_QUEUE = Gauge("prism_solver_queue", "Jobs waiting for a solver process.")
REPLY_SECONDS = _LoopHistogram("prism_reply_seconds", "From reading a request to writing its reply.")
SOLVER_SECONDS = Histogram("prism_solver_seconds", "Time that a solver process spent on a batch.", buckets=_SECONDS)
LOOP_LAG_SECONDS = Histogram("prism_loop_lag_seconds", "How late the event loop ran a timer.", buckets=_SECONDS)
COMMIT_BATCH = Histogram(
    "prism_commit_batch", "Actions or jobs in one commit.", buckets=(1, 2, 5, 10, 25, 50, 100, 500)
)
REFUSALS = Counter("prism_refusals", "Requests refused.", ["code"])
DROPS = Counter("prism_drops", "Connections that the server refused or ended.", ["reason"])
