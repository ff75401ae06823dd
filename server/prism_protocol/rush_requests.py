"""What a client may send about Rush."""

from prism_protocol import replies
from prism_protocol.base_request import BaseRequest
from prism_protocol.fields import Reference


class RushStart(BaseRequest, tag="rush_start"):
    """Begin a Rush now, or take up the one that I have running. It and its boards are pushed from then on."""

    answered_by = (replies.Rush,)


class GetRush(BaseRequest, tag="rush"):
    """Read anybody's Rush, or with no id my latest. `follow` pushes my latest and its boards, as `rush_start` does."""

    answered_by = (replies.Rush,)
    only_reads = True

    rush: Reference | None = None
    follow: bool | None = None


class RushEnd(BaseRequest, tag="rush_end"):
    """End a Rush of mine now, with the score that it has."""

    answered_by = (replies.Rush,)

    rush: Reference
