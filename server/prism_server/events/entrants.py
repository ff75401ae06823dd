"""A player in an event, and the points of their rounds. Each is stored as this JSON."""

from typing import Literal, NamedTuple

from msgspec import Struct, field

from prism_server.players import limits
from prism_server.players.rules import deleted_player

FULL_POINTS = 1_000
_LEAST_FOR_A_FINISH = 200
_COST_OF_ALL_THE_TIME = 500
_COST_OF_A_MOVE = 50
_POINTS_PER_SORTED_TUBE = 20


class Costs(NamedTuple):
    """What a finish's time and its moves over par take from the full points."""

    time: int
    moves: int


def costs_of(time_ms: int, limit_ms: int, over_par: int) -> Costs:
    return Costs(_COST_OF_ALL_THE_TIME * time_ms // limit_ms, _COST_OF_A_MOVE * over_par)


class Played(Struct, omit_defaults=True, gc=False):
    """One round of an entrant's. `points` is None until they finish or it ends, and `game` once they are erased."""

    game: str | None
    seen: bool = False
    points: int | None = None
    # Of a finish.
    time_ms: int | None = None
    moves: int | None = None
    # It waited for the server through an outage.
    waited: bool = False
    # Of an unfinished board: its sorted tubes, after this many of its actions.
    sorted: int | None = None
    seq: int | None = None

    @property
    def finished(self) -> bool:
        return self.time_ms is not None

    def score_finish(self, time_ms: int, limit_ms: int, moves: int, par: int) -> None:
        earned = 0 if self.seen else FULL_POINTS - sum(costs_of(time_ms, limit_ms, moves - par))
        self.points, self.time_ms, self.moves = max(_LEAST_FOR_A_FINISH, earned), time_ms, moves
        self.sorted = self.seq = None

    def score_unfinished(self, sorted_tubes: int, seq: int) -> None:
        self.points, self.sorted, self.seq = _POINTS_PER_SORTED_TUBE * sorted_tubes, sorted_tubes, seq


class Entrant(Struct, omit_defaults=True):
    """`number` is their place in the order of joining. `player` has a column, and is None once they are erased."""

    number: int
    nickname: str
    player: str | None = None
    # By round, from 1.
    played: dict[int, Played] = field(default_factory=dict)
    left: bool = False
    removed: bool = False
    banned: bool = False
    named_by_host: bool = False
    bot: bool = False
    # Whether the server made the nickname up, and the one that it stands in for, if any.
    made_up: bool = False
    chosen: str | None = None
    # What a moderator has hidden `chosen` by: an action about this nickname, or a lock on the account's name.
    hidden_by: Literal["action", "lock"] | None = None
    # The event's version when they got their nickname.
    named_at: int = 0

    @property
    def points(self) -> int:
        return sum(played.points or 0 for played in self.played.values())

    @property
    def has_place(self) -> bool:
        """Whether they count towards the limit, and hold their nickname."""
        return not self.removed and (bool(self.played) or not self.left)

    @property
    def fills_place(self) -> bool:
        """A deleted player's row stays, but is in nobody's way."""
        return self.has_place and self.player is not None

    @property
    def is_listed(self) -> bool:
        return self.has_place and not self.banned

    @property
    def is_playing(self) -> bool:
        return not (self.left or self.removed or self.banned)

    @property
    def has_own_nickname(self) -> bool:
        """False once a host or a moderator has settled it."""
        return not (self.named_by_host or self.hidden_by)

    def has_finished(self, number: int) -> bool:
        return number in self.played and self.played[number].finished

    def erase(self) -> None:
        """Their points stay, so that nobody else's rank changes."""
        self.player, self.nickname, self.left = None, deleted_player("").name, True
        self.chosen, self.made_up = None, False
        for played in self.played.values():
            played.game = None


def numbered(name: str, number: int) -> str:
    suffix = f" {number}"
    return name[: limits.NAME_CHARACTERS - len(suffix)].rstrip() + suffix
