"""What the server sends about levels."""

from prism_protocol.fields import Lesson, Message, Record


class LevelTotals(Record):
    """How far a player is with the levels. `next` is null once all are sorted."""

    next: int | None
    sorted: int
    stars: int


class Levels(Message, tag="levels"):
    """My best `stars`, a digit for each level; the one to play `next`, and the one that I sorted `last`."""

    next: int | None
    last: int | None
    stars: str
    lessons: list[Lesson]
    totals: LevelTotals
