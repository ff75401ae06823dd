"""From what a person wrote to a board: one level's text, then lines, cells, balls and a checked board."""

from prism_protocol import Refusal
from prism_reader.claims import check_direction_and_height
from prism_reader.cutting import Cut
from prism_reader.json_board import json_cuts, json_levels
from prism_reader.text_lines import text_cuts, titled_levels
from prism_reader.typed_board import TypedBoard, build_board
from prism_reader.words import Options, normalise, quoted, refused
from prism_solver import CAPACITY, BoardError


def read_board(text: str, options: Options) -> TypedBoard:
    """Tries each reading, and answers if just one is a board. Raises BoardError, whose `reason` is a `Refusal`'s."""
    levels = json_levels(text := normalise(text)) or titled_levels(text)
    if not 1 <= (number := options.level or 1) <= len(levels):
        raise refused(Refusal.NO_SUCH_LEVEL, level=number, count=len(levels))
    if len(levels) > 1 and not options.level:
        raise refused(Refusal.SEVERAL_BOARDS, count=len(levels))
    level, layout = levels[number - 1], options.layout
    says_floor_first = check_direction_and_height(str(level).replace("'", ""), top_first=options.top_first)
    cuts = text_cuts(level, options) if isinstance(level, str) else json_cuts(*level, options)
    tried = [(cut, _try(cut, options)) for cut in cuts if not layout or cut.is_columns == (layout != "rows")]
    if not tried:
        raise refused(Refusal.NOT_COLUMNS)
    cut, first = next(((cut, each) for cut, each in tried if _may_be_board(each)), tried[0])
    if isinstance(first, BoardError):
        raise first
    is_part_full = any(0 < len(tube) < CAPACITY for tube in first.board)
    # Part-full rows that grow shorter are also columns with their floor first.
    if is_part_full and not (layout or options.top_first or cut.is_columns):
        tried += [(cut, _try(cut, options._replace(layout="columns-floor-first"))) for cut in cuts if cut.is_columns]
    if any(_may_be_board(other) and getattr(other, "board", None) != first.board for _, other in tried):
        raise refused(Refusal.ROWS_OR_COLUMNS)
    # Empty places lie above balls, so a part-full tube shows which end is the top.
    if layout or options.top_first or not cut.is_columns or is_part_full:
        return first
    # `Bottom to top` may give the order of the rows, or the way to read a drawing.
    if says_floor_first or not cut.is_drawing:
        raise refused(Refusal.COLUMNS_WHICH_END)
    return first._replace(top_row_assumed=True)


def _may_be_board(tried: TypedBoard | BoardError) -> bool:
    """Whether it is one, or would be once a doubt is settled."""
    return isinstance(tried, TypedBoard) or tried.reason in ("empty_or_colour", "spares_unclear", "blank_rows")


def _try(cut: Cut, options: Options) -> TypedBoard | BoardError:
    try:
        return build_board(cut, options)
    except BoardError as error:
        if cut.is_columns and error.reason == "upside_down":
            return refused(Refusal.COLUMNS_UPSIDE_DOWN)
        if error.reason == "spares_unclear" or not (skipped := ", ".join(map(quoted, cut.skipped))):
            return error
        # The message counts tubes, so it has to say which lines were not counted.
        return BoardError(f"{error} Skipped {skipped}.", error.reason, **error.params, skipped=skipped)
