"""Ready-made rounds for a new event, and how far a host may depart from them."""

from prism_protocol import replies, requests
from prism_server.events import limits
from prism_server.platform.session import Session

_PRESETS = [
    replies.EventPreset("quick", ["easy", "easy", "easy"], round_s=60, break_s=15),
    replies.EventPreset("classic", ["easy", "medium", "hard"], round_s=120, break_s=20),
    replies.EventPreset("long", ["easy", "medium", "medium", "hard", "expert"], round_s=180, break_s=20),
    replies.EventPreset("daily", ["daily"], round_s=300, break_s=20),
]


async def describe(_session: Session, _request: requests.GetEventPresets) -> replies.EventPresets:
    return replies.EventPresets(
        _PRESETS,
        usual="classic",
        most_rounds=limits.ROUNDS_PER_EVENT,
        round_s=(limits.SHORTEST_ROUND_S, limits.LONGEST_ROUND_S),
        break_s=(limits.SHORTEST_BREAK_S, limits.LONGEST_BREAK_S),
        name_characters=limits.EVENT_NAME_CHARACTERS,
    )
