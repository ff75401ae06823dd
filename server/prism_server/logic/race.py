"""A race: seats, start, places and end. It is stored whole, as JSON, so new fields need defaults."""

from msgspec import Struct

from prism_protocol import RefusedError
from prism_protocol.fields import Goal, RacerKind, RaceState, Size
from prism_server.logic.game import Action, Deal, Game
from prism_server.logic.rating import Skill
from prism_solver import sorted_tubes

COUNTDOWN_MS = 3_000
AFTER_WINNER_MS = 60_000
LONGEST_MS = 600_000
LOBBY_MS = 900_000
# A start later than this was missed by every node, and the racers should not pay for it.
_LATE_START_MS = 2_000


class Progress(Struct, frozen=True):
    moves: int = 0
    pours: int = 0
    fewest: int | None = None
    sorted: int = 0

    @classmethod
    def of(cls, game: Game) -> "Progress":
        return cls(game.moves, game.pours, game.fewest, sorted_tubes(game.board))


class Seat(Struct, omit_defaults=True):
    player: str
    kind: RacerKind = "person"
    ready: bool = False
    game: str | None = None
    place: int | None = None
    # 1 for the first to resign, 2 for the next; 0 if they have not.
    resigned: int = 0
    time_ms: int | None = None
    final: Progress | None = None
    # As it was when matched, so that deleting oneself does not cost the winner their points.
    skill: Skill | None = None
    rating: int | None = None
    rating_change: int | None = None
    ghost_of: str | None = None
    script: list[Action] = []

    @property
    def done(self) -> bool:
        return self.place is not None or self.resigned > 0


class Race(Struct, omit_defaults=True):
    code: str
    size: Size | None
    daily: bool
    expires_at: int
    goal: Goal = "sort"
    capacity: int = 2
    quick: bool = False
    host: str | None = None
    invited: list[str] = []
    seats: list[Seat] = []
    revision: int = 0
    state: RaceState = "lobby"
    starts_at: int | None = None
    ends_at: int | None = None
    # Known early only against a ghost, and never shown before the start.
    deal: Deal | None = None
    friendly: bool = False
    rated: bool = False
    rematch: str | None = None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.kind == "person"]

    @property
    def due_at(self) -> int | None:
        """When the clock alone will next change the race."""
        if self.state == "lobby":
            return self.expires_at
        if self.state == "countdown":
            return self.starts_at
        if self.state == "finished" or self.ends_at is None:
            return None
        return min([self.ends_at, *(at for at, _ in self._scripted_finishes())])

    def seat_of(self, player: str) -> Seat | None:
        return next((seat for seat in self.people if seat.player == player), None)

    def holds(self, player: str) -> bool:
        """Whether the player must finish or resign before racing elsewhere."""
        seat = self.seat_of(player)
        return self.state in ("countdown", "running") and seat is not None and not seat.done

    def own_seat(self, player: str) -> Seat:
        if seat := self.seat_of(player):
            return seat
        raise RefusedError("forbidden", "You have no seat in this race.")

    def join(self, player: str) -> None:
        if self.seat_of(player):
            return
        self._need_lobby()
        if self.invited and player not in self.invited:
            raise RefusedError("forbidden", "This rematch is for those who raced before. You can watch it.")
        if len(self.seats) >= self.capacity:
            raise RefusedError("forbidden", "Every seat is taken. You can watch the race.")
        self.seats.append(Seat(player))

    def set_ready(self, player: str, ready: bool, now: int) -> None:
        seat = self.own_seat(player)
        if seat.ready == ready:
            return
        self._need_lobby()
        seat.ready = ready
        if len(self.seats) == self.capacity and all(seat.ready for seat in self.seats):
            self.count_down(now)

    def start_early(self, player: str, now: int) -> None:
        if player != self.host:
            raise RefusedError("forbidden", "Only the host can start the race.")
        if self.state in ("countdown", "running"):
            return
        self._need_lobby()
        starters = [seat for seat in self.seats if seat.ready or seat.player == player]
        if len(starters) < 2:
            raise RefusedError("forbidden", "Nobody else is ready yet.")
        self.seats = starters
        self.count_down(now)

    def leave(self, player: str) -> None:
        if (seat := self.seat_of(player)) is None:
            return
        self._need_lobby()
        self.seats.remove(seat)
        if not self.seats:
            self.state = "finished"
        elif self.host == player:
            self.host = self.seats[0].player

    def count_down(self, now: int) -> None:
        for seat in self.seats:
            seat.ready = True
        self.state = "countdown"
        self.starts_at = now + COUNTDOWN_MS
        self.ends_at = self.starts_at + LONGEST_MS

    def begin(self, deal: Deal, now: int) -> None:
        if self.starts_at is None or now - self.starts_at > _LATE_START_MS:
            self.starts_at = now
        self.ends_at = self.starts_at + LONGEST_MS
        self.state, self.deal, self.size = "running", deal, deal.size

    def resign(self, player: str) -> None:
        seat = self.own_seat(player)
        if self.state == "lobby":
            raise RefusedError("forbidden", "The race has not begun. Leave the lobby instead.")
        if seat.resigned:
            return
        if seat.done or self.state == "finished":
            raise RefusedError("game_over", "Your race is already over.")
        seat.resigned = 1 + max(other.resigned for other in self.seats)

    def record_finish(self, seat: Seat, progress: Progress, at: int) -> None:
        """Place a racer who has sorted the board, if that meets the goal in time."""
        if self.state != "running" or seat.done or self.deal is None or self.starts_at is None or self.ends_at is None:
            return
        if at > self.ends_at or (self.goal == "par" and progress.moves > self.deal.par):
            return
        ahead = [other.time_ms for other in self.seats if other.time_ms is not None]
        seat.place = len(ahead) + 1
        # Places follow the order of storing, and nodes' clocks differ, so times are kept in that order too.
        seat.time_ms = max(0, at - self.starts_at, *ahead)
        seat.final = progress
        self.ends_at = min(self.ends_at, at + AFTER_WINNER_MS)

    def scripted_finishes_by(self, now: int) -> list[tuple[int, Seat]]:
        return [(at, seat) for at, seat in self._scripted_finishes() if at <= now]

    def should_end(self, now: int) -> bool:
        if self.state == "lobby":
            return now >= self.expires_at
        if self.state == "finished" or self.ends_at is None:
            return False
        return all(seat.done for seat in self.people) or (self.state == "running" and now >= self.ends_at)

    def end(self, now: int) -> None:
        if self.ends_at is not None:
            self.ends_at = min(self.ends_at, now)
            for seat in self.seats:
                seat.place = seat.place or len(self.seats)
        self.state = "finished"

    def rating_ranks(self) -> list[int]:
        """As the places, except that resigning loses to staying, and to resigning later."""
        last = len(self.seats)
        return [
            (seat.place or last)
            if seat.time_ms is not None
            else last + (1 + last - seat.resigned) * bool(seat.resigned)
            for seat in self.seats
        ]

    def _scripted_finishes(self) -> list[tuple[int, Seat]]:
        waiting = [seat for seat in self.seats if seat.script and seat.script[-1].wins and not seat.done]
        return [((self.starts_at or 0) + seat.script[-1].at, seat) for seat in waiting]

    def _need_lobby(self) -> None:
        if self.state == "finished":
            raise RefusedError("game_over", "This race is over.")
        if self.state != "lobby":
            raise RefusedError("forbidden", "This race has already begun.")
