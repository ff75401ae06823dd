"""Boards in JSON: lists of tubes or of balls, wherever they lie in it."""

import json
import re
from collections import ChainMap, Counter
from typing import Any

from prism_protocol import Refusal
from prism_reader.cutting import Cut, best_cuts, rows_and_columns
from prism_reader.text_lines import check_length
from prism_reader.words import TUBE_WORDS, Cells, Options, colour_key, may_be_mark, normalise, quoted, refused
from prism_solver import CAPACITY

# A board, and the fields of the objects around it. Those that hold levels are there by name alone.
Level = tuple[Any, ChainMap[str, Any]]

_BOARD_KEY = re.compile(rf"(?i)(?:{TUBE_WORDS})e?s|board|deal|puzzle|state|levels")
_SPARES_KEY = re.compile(rf"(?i)(?:n|num)?[_ ]?(?:empty|empties|spare)[_ ]?(?:{TUBE_WORDS})?s?[_ ]?(?:count)?")
_COLOUR_KEY = re.compile(r"(?i)colou?r_?(?:id|index|name)?|type")
_COUNT = re.compile("[0-9]{1,2}")


def json_levels(text: str) -> list[Level]:
    """Empty if the text is not JSON. A code fence or a last comma is forgiven; single quotes are read as brackets."""
    text = re.sub(r"(?m)^```\w*|,(?=\s*[]}])", "", text)
    try:
        # Numbers are names here, and stay as they were written.
        value = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object)
        return _levels(value, is_named=isinstance(value, list | dict))
    except json.JSONDecodeError:
        return []
    except RecursionError:
        raise refused(Refusal.NESTED_TOO_DEEP) from None


def _object(pairs: list[tuple[str, Any]]) -> object:
    """A ball, such as `{"color": "red"}`, becomes its name, and a run of them a tuple of names."""
    if len(fields := dict(pairs)) < len(pairs):
        raise refused(Refusal.KEY_TWICE, key=quoted(Counter(key for key, _ in pairs).most_common(1)[0][0]))
    colour = next((key for key in fields if _COLOUR_KEY.fullmatch(key) and isinstance(fields[key], str)), None)
    # Any other key might say where the ball lies, or that it is hidden.
    if colour is None or {key for key in fields if fields[key] is not False} - {colour, "id", "count"}:
        return fields
    return (fields[colour],) * int(run) if _COUNT.fullmatch(run := str(fields.get("count"))) else fields[colour]


def _levels(value: Any, *, is_named: bool = False) -> list[Level]:
    """The innermost lists that have the shape of a board. Failing those, what `is_named` as one."""
    if isinstance(value, dict):
        nested = {key: field for key, field in value.items() if isinstance(field, list | dict)}
        lists = nested.keys() - {"state"}  # A tube may have one too.
        named = [key for key in value if _BOARD_KEY.fullmatch(key) and (key in lists or "/" in str(value[key]))]
        named = named or [*nested] * (is_named and len(nested) == 1)
        found = {key: _levels(value[key], is_named=bool(named)) for key in named or nested}
        said = {key: None if found.get(key) else field for key, field in value.items()}
        inner = [(items, ChainMap(*own.maps, said)) for levels in found.values() for items, own in levels]
        is_sizes = all(isinstance(field, str) and _COUNT.fullmatch(field) for field in value.values())
        return inner or [(list(value.values()), ChainMap(dict.fromkeys(value)))] * (is_named and not is_sizes)
    items = value if isinstance(value, list) else [value]
    has_tubes = any(list in map(type, item.values() if isinstance(item, dict) else [item]) for item in items)
    counts = list(Counter(item for item in items if isinstance(item, str)).values())
    is_flat = len(items) > 2 * CAPACITY and counts.count(CAPACITY) >= max(2, len(counts) - 1)
    parts = [(item, _levels(item)) for item in items if isinstance(item, list | dict)]
    said = {key: item[key] for item, levels in parts if isinstance(item, dict) and not levels for key in item}
    inner = [(board, ChainMap(*own.maps, said)) for _, levels in parts for board, own in levels]
    return inner or [(items, ChainMap[str, Any]())] * (is_named or has_tubes or is_flat)


def json_cuts(items: list[Any], fields: ChainMap[str, Any], options: Options) -> list[Cut]:
    if all(isinstance(item, str | None) for item in items):
        check_length(lines := [normalise(item or "-") for item in items])
        if skipped := (cuts := best_cuts([lines, ["\t".join(lines)]], "", options))[0].skipped:
            raise refused(Refusal.MORE_THAN_TUBES, words=quoted(skipped[0]))
    else:
        tubes = [_cells(number, item) for number, item in enumerate(items, 1)]
        check_length([",".join(tube) for tube in tubes])
        cuts = rows_and_columns(Cut(tubes), " ".join(key for key in fields if fields[key] is None), options)
    counts = _counts("", dict(fields))
    spares = next((count for key, count in counts if _SPARES_KEY.fullmatch(key)), 0)
    added: list[Cells] = [] if any(all(map(may_be_mark, tube)) for tube in cuts[0].tubes) else [[]] * spares
    said = tuple(f"{key}: {count}" for key, count in counts)
    locked = "locked: true" if re.search('(?i)(?<!un)locked": true', json.dumps(items)) else ""
    return [cut._replace(tubes=cut.tubes + added, unread=said, unclear=locked) for cut in cuts]


def _counts(key: str, field: Any) -> list[tuple[str, int]]:
    """The small numbers among the settings, however deep."""
    if isinstance(field, dict):
        return [count for inner in field.items() for count in _counts(*inner)]
    if isinstance(field, list):
        return [(key, len(field))] if _SPARES_KEY.fullmatch(key) else []
    return [(key, int(field))] if _COUNT.fullmatch(str(field)) else []


def _cells(number: int, tube: Any) -> Cells:
    if isinstance(tube, dict):
        lists = [value for value in tube.values() if isinstance(value, list)]
        tube = lists[0] if len(lists) == 1 else [tube[key] for key in sorted(tube) if key[-1:].isdigit()] or tube
    if tube is None or (isinstance(tube, str) and not colour_key(tube)):
        return []
    if not isinstance(tube, list) or not all(isinstance(ball, str | tuple | None) for ball in tube):
        raise refused(Refusal.NOT_A_TUBE, tube=number)
    balls = [ball for run in tube for ball in (run if isinstance(run, tuple) else [run])]
    return [" ".join(normalise(ball or "-").split()) for ball in balls]
