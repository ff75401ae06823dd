"""What a client may send about levels, besides `play`."""

from prism_protocol import replies
from prism_protocol.base_request import BaseRequest
from prism_protocol.fields import Count, Number


class GetLevels(BaseRequest, tag="levels"):
    """Read my stars, and where to go on. `follow` pushes every change of them."""

    answered_by = (replies.Levels,)
    only_reads = True

    follow: bool | None = None


class LevelSorted(BaseRequest, tag="level_sorted"):
    """Hand in a level that was sorted with no network. A null step is an undo; `after` is the `seq` they follow."""

    answered_by = (replies.Game,)

    level: Number
    steps: list[tuple[Number, Number] | None]
    after: Count = 0
