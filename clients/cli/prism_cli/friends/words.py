"""Friends, duels and notices in words, the same in both clients."""

from prism_cli.client import Client
from prism_cli.friends import circle
from prism_cli.games.mode import ask_each
from prism_cli.platform.words import count, named
from prism_protocol import Player
from prism_protocol.replies import Friend, FriendsToday, Notice, Race, Today

LINK_USE = "Whoever opens this link asks to be your friend."
DUEL_OVER = "This duel is over."


def deed(notice: Notice) -> str:
    """What follows the sender's name."""
    match notice.kind:
        case "friend":
            return "is now your friend" if notice.accepted else "asks to be your friend"
        case "invite":
            return "invites you to a race"
        case "duel":
            return "awaits your turn in a duel"
        case "result" if notice.unanswered:
            return "did not answer your duel"
        case "result" if notice.duel:
            return {True: "lost your duel", False: "won your duel", None: "drew your duel"}[notice.won]
        case "result":
            return {True: "lost to your replay", False: "beat your replay", None: "drew with your replay"}[notice.won]
    return "has news that needs a newer prism"


def told(notice: Notice) -> str:
    return f"{named(notice.by)} {deed(notice)}."


def news(client: Client) -> str | None:
    """For the first screen. A duel is news until it is answered, and an invitation has a line of its own."""
    pressing = (each for each in circle.notices(client) if each.kind == "duel" or not each.read)
    return next((told(each) for each in pressing if each.kind != "invite"), None)


def played_today(friends: FriendsToday, today: Today) -> str | None:
    """News only until I have played too."""
    if friends.latest is None or friends.day != today.day or today.finished:
        return None
    others = f" and {count(friends.played - 1, 'other friend')} have" if friends.played > 1 else " has"
    return f"{named(friends.latest)}{others} played today."


def state(client: Client, friend: Friend, *, is_new: bool) -> str:
    if any(notice.kind == "invite" for notice in circle.questions_from(client, friend.player)):
        return "invites you to a race"
    parts = ["private" if friend.private else "online" if friend.online else "offline"]
    if friend.duels:
        parts.append("their turn" if friend.duels[0].step == "wait" else "your turn")
    elif is_new:
        parts.append("is now your friend")
    else:
        parts += ["played today"] * friend.played + [*ask_each(lambda mode: mode.friend_fact(friend))]
    return ", ".join(parts)


def score(friend: Friend) -> str:
    return f"{friend.wins}–{friend.losses}"


def added(client: Client, player: Player) -> str:
    if circle.tie_to(client, player) == "friend":
        return f"You and {player.name} are friends."
    return f"You have asked {player.name} to be your friend."


def declined(notice: Notice) -> str:
    what = {"friend": "request", "invite": "invitation"}.get(notice.kind, notice.kind)
    return f"You declined {notice.by.name}'s {what}."


def removing(player: Player) -> str:
    return f"This ends your friendship with {player.name}, and any open duel. Your score stays."


def blocking(player: Player) -> str:
    return f"Nothing from {player.name} will reach you, and any friendship ends. They are not told."


def invitations(client: Client, race: Race) -> list[str]:
    return [
        f"{each.player.name} declined your invitation."
        if each.invitation and each.invitation.declined
        else f"You have invited {each.player.name}{'' if each.online or each.private else ', who is offline'}."
        for each in circle.invited_to(client, race)
    ]


def duel_terms(rival: Player) -> str:
    return f"{rival.name} will race your replay, and the faster wins. Unrated."


def their_turn(rival: Player) -> str:
    return f"Now it is {rival.name}'s turn. You will be told who won."
