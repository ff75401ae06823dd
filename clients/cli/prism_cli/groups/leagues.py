"""Finding my groups, and their leagues in words and rows, the same in both clients."""

from collections.abc import Iterable

from prism_cli.client import Client
from prism_cli.games import counted_time
from prism_cli.games import words as game_words
from prism_cli.platform import words
from prism_cli.platform.errors import CommandError
from prism_cli.platform.tables import Table
from prism_protocol import Player
from prism_protocol.addresses import quoted
from prism_protocol.replies import (
    Group,
    League,
    Member,
)

NO_GROUP = "You are in no group. `prism group create NAME` makes one."
LINK_COPIED = "Copied. Whoever has this link can join."
REPLACING_LINK = "Every link to the group stops working. Its members stay."
# Up to so many members know each other, and ask first who has played today.
SMALL_GROUP = 10


async def one_of_my_groups(client: Client, name_or_code: str | None) -> Group:
    """With no name, my only group. Names need not be unique, and a guess could change the wrong group."""
    groups = (await client.account()).groups
    if name_or_code is not None:
        groups = [each for each in groups if name_or_code.casefold() in (each.name.casefold(), each.group.casefold())]
    if len(groups) > 1:
        raise CommandError(f"Say which group: {', '.join(f'{each.name} ({each.group})' for each in groups)}.")
    if not groups:
        raise CommandError(NO_GROUP if name_or_code is None else f"You are in no group {quoted(name_or_code)}.")
    return groups[0]


def player_among(players: Iterable[Player], name_or_id: str, whom: str) -> Player:
    for player in players:
        if name_or_id.casefold() in (player.name.casefold(), player.id):
            return player
    raise CommandError(f"{quoted(name_or_id)} is not among {whom}.")


def cost_of_leaving(group: Group, me: str) -> str | None:
    if group.members == 1:
        return "You are its last member, so leaving deletes the group and its link."
    return "You own this group, so whoever has been a member longest takes over." if group.owner == me else None


def removing(player: Player) -> str:
    return f"{player.name} leaves the group's tables, and no link lets them in again until you allow it."


def handing_over(player: Player) -> str:
    return f"{player.name} becomes the owner. You stay a member, and only they can hand it back."


def season(league: League) -> str:
    return f"{league.first_day} to {league.last_day}"


def played_today(league: League) -> str:
    return f"{sum(member.played for member in league.members)} of {len(league.members)} played"


def why_empty(league: League) -> str:
    return (
        "These days are still to come." if league.first_day > league.day else "Nobody has a ranked daily in these days."
    )


def season_table(league: League, me: str) -> Table:
    rows = [
        [
            str(row.rank),
            words.named(row.player, "you" if row.player.id == me else None, row.mark),
            *map(str, (row.days, row.hints, row.over_par, row.pours)),
            counted_time.clock(row),
        ]
        for row in league.table
    ]
    return Table(["Rank", "Player", "Days", "Hints", "Over par", "Pours", "Time"], rows)


def members_table(league: League, me: str) -> Table:
    def name(member: Member) -> str:
        roles = [role for role, holder in (("you", me), ("owner", league.owner)) if member.player.id == holder]
        return words.named(member.player, *roles, member.mark)

    return Table(["Member", "Today"], [[name(member), _progress(member)] for member in league.members])


def _progress(member: Member) -> str:
    if not member.played:
        return "begun" if member.begun else "not yet"
    if member.over_par is None:
        return "sorted, unranked"
    return game_words.against_par(member.over_par) + (f", {words.count(member.hints, 'hint')}" if member.hints else "")


def group_invitation(group: Group) -> str:
    who = f"{group.inviter.name} invites you" if group.inviter else "You are invited"
    return f"{who} to the group {group.name} ({words.count(group.members, 'member')}), which has its own leaderboards."
