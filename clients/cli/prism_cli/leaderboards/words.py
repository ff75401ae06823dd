"""Leaderboards in words, the same in both clients."""

from prism_cli.leaderboards.kinds import KINDS
from prism_cli.platform.words import count, ordinal
from prism_protocol.replies import Leaderboard

DISTRIBUTION = "Moves against par"


def leaderboard_title(page: Leaderboard) -> str:
    par = "" if page.par is None else f", par {page.par}"
    players = (
        count(page.total, "player") if page.members is None else f"{page.total} of {count(page.members, 'member')}"
    )
    players = f"{page.total} of {page.members} among friends" if page.friends else players
    players = count(page.total, "bot") if page.only_bots else players
    return f"{KINDS[page.board].title.format(day=page.day)}{par}, {players}"


def my_standing(page: Leaderboard) -> str | None:
    if page.me is None:
        return None
    if page.me.mark == "held":
        return f"You are {ordinal(page.me.rank)} of {page.total}, since a result is held. `prism account` says why."
    ahead = f", better than {page.percentile}% of the others" if page.total > 1 and page.percentile else ""
    return f"You are {ordinal(page.me.rank)} of {page.total}{ahead}."
