"""Token buckets for rate limits. Times are seconds on any steady clock."""

from cachetools import LRUCache

from prism_server.platform import limits
from prism_server.platform.limits import Rate


class Bucket:
    """The allowance of one connection, address or player."""

    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._tokens, self._at = rate, rate.burst, now

    def take(self, now: float, tokens: float = 1) -> bool:
        self._tokens = min(self._rate.burst, self._tokens + max(0, now - self._at) * self._rate.per_second)
        self._at = now
        if self._tokens < tokens:
            return False
        self._tokens -= tokens
        return True

    def charge(self, tokens: float) -> None:
        """Settle a cost that was only known afterwards; it may leave a debt, or be a refund."""
        self._tokens -= tokens

    def spend(self, now: float, tokens: float) -> None:
        """As `take`, but it may leave a debt."""
        if not self.take(now, tokens):
            self.charge(tokens)

    def debt_s(self, now: float) -> float:
        """How long until it is out of debt."""
        return 0 if self.take(now, 0) else -self._tokens / self._rate.per_second


class Buckets:
    """A bucket for each key. When there are too many, the one unused for longest is forgotten."""

    def __init__(self, rate: Rate, *, enforced: bool) -> None:
        self._rate, self._enforced = rate, enforced
        self._buckets: LRUCache[str, Bucket] = LRUCache(limits.REMEMBERED_BUCKETS)

    def take(self, key: str, now: float, factor: int = 1) -> bool:
        """A key with a `factor` gets that many times the burst and the rate."""
        if not self._enforced:
            return True
        return self._buckets.setdefault(key, Bucket(self._rate, now)).take(now, 1 / factor)

    def charge(self, key: str, tokens: float) -> None:
        if bucket := self._buckets.get(key):
            bucket.charge(tokens)
