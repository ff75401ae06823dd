"""Where higher features add to my stats."""

from collections.abc import Callable

from prism_protocol.replies import Stats

# Each gives a heading and then lines that fit a width, or nothing.
SECTIONS: list[Callable[[Stats, int], list[str]]] = []


def sections(stats: Stats, width: int) -> list[list[str]]:
    return [lines for section in SECTIONS if (lines := section(stats, width))]
