"""The limits of QR codes."""

from prism_server.platform.limits import Rate

# Then `rate_limited`.
QR_CODES_PER_PLAYER = Rate(per_second=0.2, burst=20)
