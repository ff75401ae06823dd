"""Boards in JSON: a list of tubes, alone or inside an object."""

import json
import re

from prism_cli.solving.choosing import choose_tubes
from prism_cli.solving.splitting import Cells
from prism_cli.solving.text_lines import check_length
from prism_cli.solving.words import TUBE_WORDS, is_empty_mark, normalise, quoted
from prism_solver import BoardError

_BOARD_KEY = re.compile(rf"(?:{TUBE_WORDS})e?s|board|deal|puzzle|state", re.IGNORECASE)
_SPARES_KEY = re.compile(r"empt|spare", re.IGNORECASE)


def read_json_tubes(text: str) -> list[Cells] | None:
    """None if the text is not JSON. Near misses, with single quotes or a last comma, are read as brackets."""
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        # Numbers are names here, and stay as they were written.
        return _tubes(json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object))
    except json.JSONDecodeError:
        return None
    except RecursionError:
        raise BoardError("The brackets are nested far deeper than a board's.") from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise BoardError(f"The JSON has {quoted(key)} twice.")
        found[key] = value
    return found


def _tubes(value: object) -> list[Cells]:
    if isinstance(value, dict):
        return _tubes_in_object(value)
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, list | dict) for item in items):
        return [_cells(number, item) for number, item in enumerate(items, 1)]
    lines = [normalise(str(item or "-")) for item in items]
    check_length(lines)
    tubes, skipped = choose_tubes([lines])
    if skipped:
        raise BoardError(f"The JSON list holds more than tubes. {skipped[0]}")
    return tubes


def _tubes_in_object(fields: dict[str, object]) -> list[Cells]:
    boards = [value for key, value in fields.items() if _BOARD_KEY.fullmatch(key)]
    boards = boards or [value for value in fields.values() if isinstance(value, list) and list in map(type, value)]
    if len(boards) > 1:
        raise BoardError("The JSON holds more than one board. Give one list of tubes.")
    if not boards:
        return _tubes(list(fields.values()))
    tubes = _tubes(boards[0])
    for key, count in fields.items():
        if _SPARES_KEY.search(key) and isinstance(count, str) and re.fullmatch("[0-9]{1,2}", count) and all(tubes):
            tubes += [[] for _ in range(int(count))]
    return tubes


def _cells(number: int, tube: object) -> Cells:
    if isinstance(tube, dict) and len(lists := [value for value in tube.values() if isinstance(value, list)]) == 1:
        tube = lists[0]
    if tube is None or (isinstance(tube, str) and is_empty_mark(tube)):
        return []
    if not isinstance(tube, list) or not all(ball is None or isinstance(ball, str) for ball in tube):
        raise BoardError(f"Tube {number} is not a list of colour names or numbers.")
    return [" ".join(normalise(ball or "-").split()) for ball in tube]
