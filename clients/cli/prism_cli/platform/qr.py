"""QR codes in a terminal."""

from functools import lru_cache
from itertools import zip_longest

from rich.text import Text

NO_ROOM_FOR_QR = "Make the window larger to see the QR code."
# Colours 231 and 16 are pure white and black in every theme, which the first sixteen are not.
_WHITE_ON_BLACK, _ALL_WHITE = "color(231) on color(16)", "color(231) on color(231)"
# By whether the upper and the lower module are dark. The ink is the light part, as on a dark terminal with no colour.
_CELLS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


# Screens are redrawn several times a second.
@lru_cache(maxsize=4)
def qr_lines(link: str) -> list[Text]:
    """Two rows of modules to a line, with the quiet zone. They bring their own colours, so any theme will do."""
    import segno

    rows = list(segno.make_qr(link, error="l").matrix_iter())
    lines = []
    for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=rows[0]):
        line = Text("".join(_CELLS[pair] for pair in zip(upper, lower, strict=True)), _WHITE_ON_BLACK, no_wrap=True)
        # Some fonts leave a gap between the blocks of one line and the next.
        line.highlight_regex("█+", _ALL_WHITE)
        lines.append(line)
    return lines


def printed_qr(link: str) -> list[str]:
    """The lines as standard output should get them: none if it cannot show them whole."""
    from rich.console import Console

    console, lines = Console(no_color=False), qr_lines(link)
    if not console.encoding.startswith("utf") or (console.is_terminal and console.width < len(lines[0])):
        return []
    with console.capture() as capture:
        console.print(*lines, sep="\n", soft_wrap=True)
    return capture.get().splitlines()
