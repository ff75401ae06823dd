"""How many finished how far over par."""

from rich.text import Text

from prism_cli.leaderboards.words import DISTRIBUTION
from prism_cli.platform.screens.palette import ACCENT, LIT_GLASS, MUTED


def bars(counts: list[tuple[str, int]], width: int, mine: int | None) -> Text:
    most = max([1, *(count for _, count in counts)])
    lines = [
        Text.assemble(
            (f"{label:>3} ", MUTED),
            ("▇" * -(-count * width // most), ACCENT if index == mine else LIT_GLASS),
            f" {count}" if count else "",
            (" you" if index == mine else "", ACCENT),
        )
        for index, (label, count) in enumerate(counts)
    ]
    return Text("\n").join([Text(DISTRIBUTION, f"bold {MUTED}"), *lines])
