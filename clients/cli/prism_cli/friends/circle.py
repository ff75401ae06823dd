"""Who is who among my friends, and what comes next with each. Both clients do it the same way."""

from typing import Literal

from prism_cli.client import Client
from prism_cli.friends import destinations as to
from prism_cli.games import destinations as to_games
from prism_cli.platform.destinations import Destination
from prism_cli.platform.errors import CommandError
from prism_cli.platform.session import ONLY_LOCAL, Session
from prism_cli.races import destinations as to_races
from prism_cli.watching.finding import read_profile
from prism_protocol import Player
from prism_protocol.replies import Friend, Notice, Race

# Not today's board, which one of the two may have sorted, or be saving for later.
FRESH_LOBBY = to_races.HostRace("medium")
# So many ids fit one request.
_READ_AT_ONCE = 100

Tie = Literal["me", "friend", "asked", "blocked", "asking", "stranger"]


def check_not_local(session: Session) -> None:
    if session.is_local:
        raise CommandError(ONLY_LOCAL)


def my_link(session: Session) -> str:
    return session.share_link("friend", session.client.player.id)


def friends(client: Client) -> list[Friend]:
    return client.latest_friends.friends if client.latest_friends else []


def notices(client: Client) -> list[Notice]:
    return client.latest_notices.notices if client.latest_notices else []


def awaits_answer(notice: Notice) -> bool:
    return notice.kind in ("invite", "duel") or (notice.kind == "friend" and not notice.accepted)


def questions_from(client: Client, player: Player) -> list[Notice]:
    """Their request, invitation or duel. A live race comes first, since it will not keep."""
    theirs = [each for each in notices(client) if each.by.id == player.id and awaits_answer(each)]
    return sorted(theirs, key=lambda notice: notice.kind != "invite")


def invitation(client: Client) -> Notice | None:
    return next((each for each in notices(client) if each.kind == "invite" and each.race != client.seat), None)


def tie_to(client: Client, player: Player) -> Tie:
    mine = client.latest_friends
    ties: dict[Tie, list[Player]] = {
        "me": [client.player],
        "friend": [friend.player for friend in friends(client)],
        "asked": mine.asked if mine else [],
        "blocked": mine.blocked if mine else [],
        "asking": [notice.by for notice in questions_from(client, player) if notice.kind == "friend"],
    }
    return next((tie for tie, players in ties.items() if any(each.id == player.id for each in players)), "stranger")


def can_add(client: Client, player: Player) -> bool:
    return client.latest_friends is not None and tie_to(client, player) in ("asking", "stranger")


def duel_rival(client: Client, game: str) -> Player | None:
    """While the duel is open."""
    return next((each.player for each in friends(client) if any(duel.game == game for duel in each.duels)), None)


def invited_to(client: Client, race: Race) -> list[Friend]:
    """Those who have not taken a seat."""
    return [each for each in not_seated(client, race) if each.invitation and each.invitation.race == race.race]


def not_seated(client: Client, race: Race) -> list[Friend]:
    seated = {racer.player.id for racer in race.racers}
    return [each for each in friends(client) if each.player.id not in seated]


def has_room(race: Race) -> bool:
    """For a friend. A quick match or a rematch is only for those who were paired."""
    return race.state == "lobby" and race.host is not None and not race.invited and len(race.racers) < race.seats


def next_with(client: Client, friend: Friend) -> tuple[str, Destination | None]:
    """The one thing to do, and its name."""
    steps = {duel.step for duel in friend.duels}
    for notice in questions_from(client, friend.player):
        if notice.kind == "invite":
            return "Join the race", to_races.JoinRace(notice.race or "")
    if steps & {"finish", "answer"}:
        return "Finish the duel" if "finish" in steps else "Answer the duel", to_races.Duel(friend.player.id)
    if friend.online:
        return "Race now", to.RaceFriend(friend.player.id)
    return ("", None) if steps else ("Begin a duel", to_races.Duel(friend.player.id))


async def mark_read(client: Client, unread: list[str]) -> None:
    for start in range(0, len(unread), _READ_AT_ONCE):
        await client.notices_read(unread[start : start + _READ_AT_ONCE])


async def find_player(client: Client, id_or_name: str) -> Player:
    return (await read_profile(client, id_or_name)).player


async def find_friend(client: Client, id_or_name: str) -> Friend:
    player = await find_player(client, id_or_name)
    for friend in (await client.friends()).friends:
        if friend.player.id == player.id:
            return friend
    raise CommandError("That player is you." if player.id == client.player.id else f"{player.name} is not your friend.")


async def my_turn(session: Session, wanted: to_races.Duel) -> to_games.Resume | to_races.GhostRace:
    """A duel that awaits my answer comes before a new one, unless a size is asked for."""
    check_not_local(session)
    friend = await find_friend(session.client, wanted.player)
    if friend.duels and friend.duels[0].step == "answer" and wanted.size is None:
        return to_races.GhostRace(friend.duels[0].game)
    return to_games.Resume((await session.client.duel(friend.player.id, size=wanted.size or "medium")).game)
