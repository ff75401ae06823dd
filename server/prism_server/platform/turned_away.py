"""Telling the operator when a limit on an address turns people away."""

import logging
import time
from enum import Enum

log = logging.getLogger(__name__)

_LOG_EVERY_S = 60
_CROWD = "For a larger crowd, name its network in --venues. If that is your proxy, name it in --trusted-proxies"
_PROXY = "If that is your proxy, name it in --trusted-proxies"


class AddressLimit(Enum):
    """What there was too much of, and what the operator can do."""

    CONNECTIONS = "connections", _CROWD
    HTTP_SOCKETS = "unfinished requests", _CROWD
    GUESTS = "new players", _CROWD
    CODE_TRIES = "wrong codes and keys", _PROXY
    REPORTS = "reports", _PROXY


class TurnedAway:
    """One line a minute at most for each limit, so that a flood cannot fill the log."""

    def __init__(self) -> None:
        self._quiet_until: dict[AddressLimit, float] = {}

    def note(self, limit: AddressLimit, address: str) -> None:
        if (now := time.monotonic()) >= self._quiet_until.get(limit, 0):
            self._quiet_until[limit] = now + _LOG_EVERY_S
            what, advice = limit.value
            log.warning("turning people away: too many %s from %s. %s", what, address, advice)
