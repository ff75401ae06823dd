"""Registers the `qr` request."""

import time

from prism_protocol import Refusal, replies, requests
from prism_server.platform.buckets import Buckets
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.qr import limits


class QrCodes:
    """Encodes links. One takes up to 15 ms of the event loop, hence a rate limit of its own."""

    def __init__(self, node: Node) -> None:
        self._allowances = Buckets(limits.QR_CODES_PER_PLAYER, enforced=node.config.rate_limits)
        node.router.add(requests.GetQr, self.encode)

    async def encode(self, session: Session, request: requests.GetQr) -> replies.Qr:
        import segno

        if not self._allowances.take(session.player, time.monotonic()):
            raise Refusal.TOO_MANY_QR_CODES.error()
        code = segno.make_qr(request.link, error="m")
        return replies.Qr(["".join(map(str, row)) for row in code.matrix_iter()])
