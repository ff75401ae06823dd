"""Token buckets for rate limits. Times are seconds on any steady clock."""

from prism_server import limits
from prism_server.limits import Rate


class Bucket:
    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._tokens, self._at = rate, rate.burst, now

    def take(self, now: float) -> bool:
        self._tokens = min(self._rate.burst, self._tokens + max(0, now - self._at) * self._rate.per_second)
        self._at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def charge(self, tokens: float) -> None:
        """Settle a cost that was only known afterwards; it may leave a debt, or be a refund."""
        self._tokens -= tokens


class Buckets:
    """A bucket for each key. When there are too many, the one unused for longest is forgotten."""

    def __init__(self, rate: Rate, *, enforced: bool) -> None:
        self._rate, self._enforced = rate, enforced
        self._buckets: dict[str, Bucket] = {}

    def take(self, key: str, now: float) -> bool:
        if not self._enforced:
            return True
        bucket = self._buckets.pop(key) if key in self._buckets else Bucket(self._rate, now)
        self._buckets[key] = bucket
        if len(self._buckets) > limits.REMEMBERED_BUCKETS:
            del self._buckets[next(iter(self._buckets))]
        return bucket.take(now)

    def charge(self, key: str, tokens: float) -> None:
        if bucket := self._buckets.get(key):
            bucket.charge(tokens)
