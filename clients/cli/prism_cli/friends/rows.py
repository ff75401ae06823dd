"""My friends and notices as one list, for either client to draw."""

from collections.abc import Collection
from dataclasses import dataclass

from prism_cli.client import Client
from prism_cli.friends import circle
from prism_cli.friends import words as friend_words
from prism_cli.games.mode import ask_each
from prism_cli.platform import words
from prism_cli.platform.destinations import Destination
from prism_cli.platform.tables import Table, with_column
from prism_cli.watching import destinations as to_watching
from prism_protocol import Player
from prism_protocol.replies import Friend, Notice


@dataclass(frozen=True)
class Row:
    """A player and the one thing to do about them. With no destination, that is to add or to unblock them."""

    player: Player
    state: str
    action: str = ""
    leads_to: Destination | None = None
    score: str = ""
    notice: Notice | None = None
    friend: Friend | None = None

    @property
    def key(self) -> str:
        return self.notice.notice if self.notice else self.player.id


def rows(client: Client, fresh: Collection[str]) -> list[Row]:
    """Requests and the `fresh` notices, then friends, then the rest. A friend's row tells of their other notices."""
    mine = client.latest_friends
    new = {each.by.id for each in circle.notices(client) if each.accepted and each.notice in fresh}
    notices = [each for each in circle.notices(client) if each.kind not in ("invite", "duel") and not each.accepted]
    first = [each for each in notices if each.notice in fresh or circle.awaits_answer(each)]
    pressing = new | {each.by.id for each in circle.notices(client) if circle.awaits_answer(each)}
    friends = sorted(circle.friends(client), key=lambda each: each.player.id not in pressing)
    return [
        *(_notice_row(client, each) for each in first),
        *(_friend_row(client, each, is_new=each.player.id in new) for each in friends),
        *(Row(player, "has yet to accept") for player in (mine.asked if mine else [])),
        *(_notice_row(client, each) for each in notices if each not in first),
        *(Row(player, "blocked", "Unblock") for player in (mine.blocked if mine else [])),
    ]


def table(listed: list[Row], actions_heading: str) -> Table:
    shown = Table(["Friends", "", "Score"], [[words.named(row.player), row.state, row.score] for row in listed])
    for heading, figure_of in ask_each(lambda mode: mode.friends_column):
        if any(figures := [row.friend and figure_of(row.friend) for row in listed]):
            shown = with_column(shown, heading, [str(figure or "") for figure in figures])
    return with_column(shown, actions_heading, [row.action for row in listed])


def _friend_row(client: Client, friend: Friend, *, is_new: bool) -> Row:
    action, leads_to = circle.next_with(client, friend)
    state = friend_words.state(client, friend, is_new=is_new)
    return Row(friend.player, state, action, leads_to, friend_words.score(friend), friend=friend)


def _notice_row(client: Client, notice: Notice) -> Row:
    action: tuple[str, Destination | None] = "See profile", to_watching.Player(notice.by.id)
    if friend := next((each for each in circle.friends(client) if each.player.id == notice.by.id), None):
        action = circle.next_with(client, friend)
    elif circle.can_add(client, notice.by):
        action = "Accept" if circle.tie_to(client, notice.by) == "asking" else "Add as a friend", None
    return Row(notice.by, friend_words.deed(notice), *action, notice=notice)
