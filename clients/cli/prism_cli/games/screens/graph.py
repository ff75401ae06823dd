"""The graph of Fewest."""

from rich.text import Text

from prism_cli.platform.screens.palette import BAD, GOOD, INK, WARN

EIGHTHS = " ▁▂▃▄▅▆▇█"


def fewest_graph(fewest: list[int | None], par: int, cursor: int, width: int) -> Text:
    """Two rows of bars for Fewest after each step, and a row that points at the present one."""
    column = max(1, min(3, width // len(fewest)))
    shown = max(1, width // column)
    first = max(0, min(cursor - shown // 2, len(fewest) - shown))
    worst = max([par + 2, *(value for value in fewest if value is not None)])
    top, bottom, pointer = Text(), Text(), Text()
    for index, value in list(enumerate(fewest))[first : first + shown]:
        height = 16 if value is None else 3 + 11 * (value - par) // (worst - par)
        colour = BAD if value is None else GOOD if value == par else WARN
        for row, eighths in ((top, max(0, height - 8)), (bottom, min(8, height))):
            glyph = "╳" if value is None else EIGHTHS[eighths]
            row.append((glyph * max(1, column - 1)).ljust(column, " "), colour)
        pointer.append(("▲" if index == cursor else " ").ljust(column), INK)
    return Text("\n").join([top, bottom, pointer])
