"""What a client may send to learn: trying again, drills, progress, and boards of its own."""

from typing import Annotated, Literal

from msgspec import Meta

from prism_protocol import replies
from prism_protocol.base_request import BaseRequest
from prism_protocol.fields import Count, Number, Reference, Why

Layout = Literal["rows", "columns", "columns-floor-first"]


class TryAgain(BaseRequest, tag="try_again"):
    """Begin a practice game that stands where a reviewed run stood before one of its `steps`."""

    answered_by = (replies.Game,)
    once_only = True

    game: Reference
    step: Count
    run: Count = 0


class GetDrill(BaseRequest, tag="drill"):
    """Give the drill that I have yet to answer, or else a new one. `why` asks for one with that kind of mistake."""

    answered_by = (replies.Drill,)

    why: Why | None = None


class DrillAnswer(BaseRequest, tag="drill_answer"):
    """Answer a drill with a pour. Only the first answer counts."""

    answered_by = (replies.DrillResult,)

    drill: Reference
    src: Number
    dst: Number


class GetProgress(BaseRequest, tag="progress"):
    """Read my mistakes of the last weeks, by kind."""

    answered_by = (replies.Progress,)
    only_reads = True


class ReadBoard(BaseRequest, tag="read_board"):
    """Read a board as `prism solve` does, with its options."""

    answered_by = (replies.WrittenBoard,)
    only_reads = True

    text: str
    top_first: bool = False
    spares: Annotated[int, Meta(ge=0, le=17)] | None = None
    empty: Reference | None = None
    layout: Layout | None = None
    level: Annotated[int, Meta(ge=1, le=9999)] | None = None


class GetSolution(BaseRequest, tag="solution"):
    """Solve a board of my own."""

    answered_by = (replies.Solution,)
    only_reads = True

    deal: str


CoachRequest = TryAgain | GetDrill | DrillAnswer | GetProgress | ReadBoard | GetSolution
