"""The thousand boards. They are stored data: players' stars and links rely on their numbers."""

import json
from importlib.resources import files

from prism_protocol import Refusal
from prism_protocol.fields import Lesson
from prism_server.games.rules import Deal

_FILE = (files("prism_server.levels") / "list.json").read_bytes()
_LIST = json.loads(_FILE)
_DEALS = [Deal(tubes, par, None) for tubes, par in _LIST["levels"]]

PAGE_FILE = "/levels.json", _FILE
COUNT = len(_DEALS)
LESSONS: list[Lesson] = _LIST["lessons"]
number_of = {deal.tubes: number for number, deal in enumerate(_DEALS, 1)}.get


def deal_of(level: int) -> Deal:
    if not 1 <= level <= COUNT:
        raise Refusal.NOT_A_LEVEL.error(level=level, most=COUNT)
    return _DEALS[level - 1]


def lesson_of(level: int) -> Lesson:
    return LESSONS[(level - 1) * len(LESSONS) // COUNT]
