"""What is stored between two players."""

from typing import Literal, NamedTuple

from prism_protocol.fields import NoticeKind, Size

# A player, and another.
Pair = tuple[str, str]


class Tie(NamedTuple):
    """The player has added `other`, and has this score against them."""

    other: str
    mutual: bool
    wins: int
    losses: int


class Duel(NamedTuple):
    """`player` plays `game` first. Once that is finished it has been `sent` to `other`."""

    player: str
    other: str
    game: str
    deal: str
    size: Size
    sent: int
    expires_at: int


class Notice(NamedTuple):
    """To `player`, about `other`. There is one of each kind and `subject`, so a sender cannot pile them up."""

    player: str
    other: str
    kind: NoticeKind
    subject: str
    id: str
    at: int
    expires_at: int
    is_read: int = 0
    # A hidden one is kept so that it still counts towards the limit on strangers.
    hidden: Literal["withdrawn", "dismissed"] | None = None
    from_stranger: int = 0
    race: str | None = None
    game: str | None = None
    size: Size | None = None
    won: int | None = None
    of_duel: int = 0


class Circle(NamedTuple):
    """A player's own part of their list of friends."""

    ties: list[Tie]
    blocked: list[str]
    duels: list[Duel]
    invitations: list[Notice]

    @property
    def players(self) -> set[str]:
        return {*(tie.other for tie in self.ties), *self.blocked}
