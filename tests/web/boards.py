"""Boards that put the page in a known state."""

SMALL = {"deal": "ABCA/BBCA/CABC/-/-"}
# One slip from a perfect line can kill it.
TRAPPY = {"deal": "CDDB/CADB/CACD/BAAB/-/-"}
