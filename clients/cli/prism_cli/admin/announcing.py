"""What `prism serve` prints once it listens."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prism_server.platform.net.sharing import Sharing


def announce(first_line: str, sharing: "Sharing", *, with_qr: bool) -> None:
    """Programs read the first line. It is all one write, since such a program may then close the pipe."""
    from prism_server.platform.net.sharing import ONLY_LOOPBACK

    lines = [first_line]
    if sharing.urls:
        best, *others = sharing.urls
        lines.append(f"Others can join at {best}")
        if others:
            lines.append(f"If they cannot, try {' or '.join(others)}, and name the right one with --public-url.")
        if with_qr:
            from prism_cli.platform.qr import printed_qr

            lines += printed_qr(best)
    # A server that was started for this machine alone has handed out no link yet.
    if sharing.warning not in (None, ONLY_LOOPBACK):
        lines.append(str(sharing.warning))
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    sys.stdout.flush()
