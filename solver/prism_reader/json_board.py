"""Boards in JSON: a list of tubes, alone or inside an object."""

import json
import re
from typing import Any

from prism_protocol import Refusal
from prism_reader.choosing import Cut, choose_tubes
from prism_reader.splitting import Cells
from prism_reader.text_lines import check_length
from prism_reader.words import TUBE_WORDS, is_empty_mark, normalise, quoted, refused
from prism_solver.notation import MAX_TUBES

_BOARD_KEY = re.compile(rf"(?:{TUBE_WORDS})e?s|board|deal|puzzle|state", re.IGNORECASE)
_SPARES_KEY = re.compile(
    rf"(?:n|num)?[_ ]?(?:empty|empties|spare)[_ ]?(?:{TUBE_WORDS})?s?[_ ]?(?:count)?", re.IGNORECASE
)
_COUNT = re.compile("[0-9]{1,2}")


def read_json_tubes(text: str, empty: str | None) -> Cut | None:
    """None if the text is not JSON. Near misses, with single quotes or a last comma, are read as brackets."""
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        # Numbers are names here, and stay as they were written.
        value = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object)
        return _in_object(value, empty) if isinstance(value, dict) else _in_list(value, empty)
    except json.JSONDecodeError:
        return None
    except RecursionError:
        raise refused(Refusal.NESTED_TOO_DEEP) from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise refused(Refusal.KEY_TWICE, key=quoted(key))
        found[key] = value
    return found


def _in_list(items: list[object], empty: str | None) -> Cut:
    if any(isinstance(item, list | dict) for item in items):
        return Cut([_cells(number, item) for number, item in enumerate(items, 1)])
    if len(items) > MAX_TUBES:
        raise refused(Refusal.FLAT_LIST)
    lines = [normalise(str(item or "-")) for item in items]
    check_length(lines)
    if (cut := choose_tubes([lines], empty)).skipped:
        raise refused(Refusal.MORE_THAN_TUBES, words=quoted(cut.skipped[0]))
    return cut


def _in_object(fields: dict[str, object], empty: str | None) -> Cut:
    nested: list[Any] = [value for value in fields.values() if isinstance(value, list | dict)]
    boards = [value for key, value in fields.items() if _BOARD_KEY.fullmatch(key)]
    boards = boards or [value for value in nested if list in map(type, value)] or nested * (len(nested) == 1)
    if len(boards) > 1:
        raise refused(Refusal.SEVERAL_BOARDS)
    board = boards[0] if boards else list(fields.values())
    cut = (
        _in_object(board, empty)
        if isinstance(board, dict)
        else _in_list(board if isinstance(board, list) else [board], empty)
    )
    numbers = {key: int(value) for key, value in fields.items() if isinstance(value, str) and _COUNT.fullmatch(value)}
    spares = next((count for key, count in numbers.items() if _SPARES_KEY.fullmatch(key) and all(cut.tubes)), 0)
    return Cut(cut.tubes + [[]] * spares, unread=(*cut.unread, *(f"{key}: {count}" for key, count in numbers.items())))


def _cells(number: int, tube: object) -> Cells:
    if isinstance(tube, dict) and len(lists := [value for value in tube.values() if isinstance(value, list)]) == 1:
        tube = lists[0]
    if tube is None or (isinstance(tube, str) and is_empty_mark(tube)):
        return []
    if not isinstance(tube, list) or not all(ball is None or isinstance(ball, str) for ball in tube):
        raise refused(Refusal.NOT_A_TUBE, tube=number)
    return [" ".join(normalise(ball or "-").split()) for ball in tube]
