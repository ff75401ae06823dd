"""What `prism group` does and prints."""

from pathlib import Path

from prism_cli.games import counted_time
from prism_cli.groups import destinations as to
from prism_cli.groups import leagues
from prism_cli.platform import words
from prism_cli.platform.files import save_file
from prism_cli.platform.plain.console import confirm, read_lines, say, say_link, say_table
from prism_cli.platform.plain.naming import offer_name
from prism_cli.platform.session import Session
from prism_cli.players import my_groups
from prism_protocol import Player
from prism_protocol.replies import Group, League


def say_league(league: League, me: str) -> None:
    first, second = (
        (_say_today, _say_season) if len(league.members) <= leagues.SMALL_GROUP else (_say_season, _say_today)
    )
    first(league, me)
    say("")
    second(league, me)


def _say_season(league: League, me: str) -> None:
    say(f"League: {league.name}, {leagues.season(league)}")
    if league.table:
        say_table(leagues.season_table(league, me))
        say(counted_time.note(league.table))
    else:
        say(leagues.why_empty(league))


def _say_today(league: League, me: str) -> None:
    say(f"Today, {league.day}: {leagues.played_today(league)}")
    say_table(leagues.members_table(league, me))
    say(f"Removed: {', '.join(player.name for player in league.removed)}" if league.removed else None)


async def list_groups(session: Session) -> None:
    groups = (await session.client.account()).groups
    for group in groups:
        say_group(session, group)
    if not groups:
        say(leagues.NO_GROUP)


async def create(session: Session, name: str) -> None:
    group = await session.client.group_create(name)
    await offer_name(session, read_lines())
    say_group(session, group)


async def join(session: Session, wanted: to.JoinGroup) -> None:
    invitation = await session.client.group_invitation(wanted.group, by=wanted.by)
    group = await session.client.group_join(wanted.group)
    say(f"{leagues.group_invitation(invitation)} You have joined.")
    say_group(session, group)


async def leave(session: Session, name_or_code: str) -> None:
    if (group := await my_groups.my_group(session.client, name_or_code)) is None:
        say(f"You are in no group {name_or_code}.")
        return
    cost = leagues.cost_of_leaving(group, session.client.player.id)
    if cost is None or await confirm(read_lines(), cost):
        await session.client.group_leave(group.group)
        say(f"You have left {name_or_code}.")
        say("You were its last member, so it has been deleted." if group.members == 1 else None)


async def save_csv(session: Session, wanted: to.League, path: Path | None) -> None:
    group = await leagues.one_of_my_groups(session.client, wanted.group)
    file = await session.client.league_csv(group.group, first_day=wanted.first_day, last_day=wanted.last_day)
    say(f"Saved {save_file(file, path)}.")


async def rename(session: Session, name_or_code: str, name: str) -> None:
    group = await leagues.one_of_my_groups(session.client, name_or_code)
    say_group(session, await session.client.group_rename(group.group, name))


async def replace_link(session: Session, name_or_code: str) -> None:
    group = await leagues.one_of_my_groups(session.client, name_or_code)
    if await _owner_agrees(session, group.owner, leagues.REPLACING_LINK):
        say_group(session, await session.client.group_replace_link(group.group))


async def set_season(session: Session, name_or_code: str, first_day: str | None, last_day: str | None) -> None:
    group = await leagues.one_of_my_groups(session.client, name_or_code)
    await session.client.group_set_season(group.group, first_day=first_day, last_day=last_day)
    say(f"The season of {group.name} is now {f'{first_day} to {last_day}' if first_day else 'each calendar month'}.")


async def remove(session: Session, name_or_code: str, who: str) -> None:
    league = await _league(session, name_or_code)
    player = _member(league, who)
    if await _owner_agrees(session, league.owner, leagues.removing(player)):
        await session.client.group_remove(league.group, player.id)
        say(f"Removed {player.name} from {league.name}.")


async def readmit(session: Session, name_or_code: str, who: str) -> None:
    league = await _league(session, name_or_code)
    player = leagues.player_among(league.removed, who, f"those whom you can let back into {league.name}")
    await session.client.group_readmit(league.group, player.id)
    say(f"{player.name} can join {league.name} again, by its link.")


async def hand_over(session: Session, name_or_code: str, who: str) -> None:
    league = await _league(session, name_or_code)
    player = _member(league, who)
    if await _owner_agrees(session, league.owner, leagues.handing_over(player)):
        await session.client.group_hand_over(league.group, player.id)
        say(f"{player.name} now owns {league.name}.")


async def _league(session: Session, name_or_code: str) -> League:
    return await session.client.league((await leagues.one_of_my_groups(session.client, name_or_code)).group)


def _member(league: League, who: str) -> Player:
    return leagues.player_among((member.player for member in league.members), who, f"the members of {league.name}")


async def _owner_agrees(session: Session, owner: str | None, cost: str) -> bool:
    """Anyone else is not asked, since the server is about to refuse them."""
    return owner != session.client.player.id or await confirm(read_lines(), cost)


def say_group(session: Session, group: Group) -> None:
    link = session.share_link("group", group.group, by=session.client.player.id)
    say_link(f"{group.name}, {words.count(group.members, 'member')}: {link}", session.link_warning)
