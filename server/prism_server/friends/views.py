"""The `friends` and `notices` frames."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from prism_protocol import Player, replies
from prism_server.friends import limits
from prism_server.friends.records import Circle, Notice

_STEPS = "finish", "answer", "wait"
# What all friends see of a player, with nothing yet of what is between two of them.
Glance = replies.Friend


def friends_frame(me: str, circle: Circle, glances: Mapping[str, Glance]) -> replies.Friends:
    """Those who are not in `glances` have been banned or erased."""
    duels = _duels_by_friend(me, circle)
    invitations = {each.player: replies.Invitation(each.race or "", bool(each.hidden)) for each in circle.invitations}
    friends, asked = [], []
    for other, mutual, wins, losses in circle.ties:
        if (glance := glances.get(other)) is None:
            continue
        if mutual:
            duels_of_ours, invitation = duels.get(other, []), invitations.get(other)
            friends.append(replace(glance, wins=wins, losses=losses, duels=duels_of_ours, invitation=invitation))
        else:
            asked.append(glance.player)
    friends.sort(key=_most_pressing_first)
    blocked = [glances[player].player for player in circle.blocked if player in glances]
    return replies.Friends(friends, sorted(asked, key=_by_name), sorted(blocked, key=_by_name))


def _duels_by_friend(me: str, circle: Circle) -> dict[str, list[replies.Duel]]:
    duels: defaultdict[str, list[replies.Duel]] = defaultdict(list)
    for duel in circle.duels:
        if duel.player == me:
            duels[duel.other].append(
                replies.Duel(duel.game, "wait" if duel.sent else "finish", duel.size, duel.expires_at)
            )
        elif duel.sent:
            duels[duel.player].append(replies.Duel(duel.game, "answer", duel.size, duel.expires_at))
    return {friend: sorted(ours, key=lambda duel: _STEPS.index(duel.step)) for friend, ours in duels.items()}


def _by_name(player: Player) -> str:
    return player.name.casefold()


def _most_pressing_first(friend: replies.Friend) -> tuple[bool, bool, int, str]:
    is_my_turn = bool(friend.duels) and friend.duels[0].step != "wait"
    return not is_my_turn, not friend.online, -friend.wins - friend.losses, _by_name(friend.player)


def notices_frame(notices: Sequence[Notice], senders: Mapping[str, Player]) -> replies.Notices:
    """Invitations and duels are all shown: there is one for a friend at most, and each awaits an answer."""
    shown = []
    counts: Counter[str] = Counter()
    for notice in notices:
        counts[notice.kind] += 1
        if notice.kind in ("invite", "duel") or counts[notice.kind] <= limits.NOTICES_SHOWN:
            shown.append(notice_view(notice, senders[notice.other]))
    return replies.Notices(shown, sum(not notice.read for notice in shown))


def notice_view(notice: Notice, by: Player) -> replies.Notice:
    return replies.Notice(
        notice=notice.id,
        kind=notice.kind,
        by=by,
        read=bool(notice.is_read),
        at=notice.at,
        until=notice.expires_at,
        race=notice.race,
        game=notice.game,
        size=notice.size,
        won=None if notice.won is None else bool(notice.won),
        accepted=notice.kind == "friend" and not notice.from_stranger,
        duel=bool(notice.of_duel),
        unanswered=notice.kind == "result" and notice.race is None,
    )
