"""Reading a group's league: its members, their day and their season."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple

from prism_protocol import replies
from prism_server.daily import store as daily_store
from prism_server.daily.rules import PlayerDay, Result
from prism_server.groups import rules, store, views
from prism_server.groups.rules import Group, Season, Totals
from prism_server.platform.database.engine import Reader


class Figures(NamedTuple):
    """What one member has played. Any change to it touches their topic."""

    today: PlayerDay
    todays_results: list[Result]
    totals: Totals | None


ReadFigures = Callable[[Reader, Sequence[str], Season, str], Awaitable[Mapping[str, Figures]]]


async def read_figures(db: Reader, players: Sequence[str], season: Season, today: str) -> dict[str, Figures]:
    states = await daily_store.player_days(db, players, today)
    results = await daily_store.results_of(db, players, today, today)
    totals = await store.totals(db, players, season)
    return {player: Figures(states[player], results[player], totals.get(player)) for player in players}


async def read_league(
    db: Reader, group: Group, asked: Season | None, today: str, figures_of: ReadFigures = read_figures
) -> replies.League:
    """As its owner sees it."""
    season = asked or group.season or rules.month_of(today)
    members = {member.player.id: member for member in await store.members(db, group.code) if not member.banned}
    figures = await figures_of(db, list(members), season, today)
    totals = {player: sums for player in members if (sums := figures[player].totals)}
    return replies.League(
        group=group.link,
        id=group.code,
        name=group.name,
        owner=group.owner,
        day=today,
        members=[
            views.member_today(member, figures[player].today, figures[player].todays_results)
            for player, member in members.items()
        ],
        first_day=season.first_day,
        last_day=season.last_day,
        table=views.season_table([member.player for member in members.values()], totals),
        season=group.season,
        removed=await store.removed_from(db, group.code),
    )
