"""A race: seats, start, places and end. It is stored whole, as JSON, so new fields need defaults."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from prism_protocol import Refusal
from prism_protocol.fields import MOST_SEATS, Goal, Outcome, RacerKind, RaceState, RatingReason, Size, UnratedReason
from prism_server.games.rules import Action, Deal, Game
from prism_server.platform.outages import NO_OUTAGE, Outage, TimeMoved
from prism_server.players.rules import is_deleted
from prism_server.races.bots.roster import Bot
from prism_server.races.rating import LEAST_POURS_TO_GIVE, Skill
from prism_solver import sorted_tubes

COUNTDOWN_MS = 3_000
AFTER_WINNER_MS = 60_000
LONGEST_MS = 600_000
LOBBY_MS = 900_000
# How long a host may be away, and how long a race that has none waits for a racer who is.
AWAY_MS = 30_000
# How long a seat in a lobby is kept for one who is away.
SEAT_KEPT_MS = 60_000
# If every node missed the start by more than this, the racers' clock runs from when it really happens.
_LATE_START_MS = 2_000


class Progress(Struct, frozen=True):
    """How far a racer has got."""

    moves: int = 0
    pours: int = 0
    fewest: int | None = None
    sorted: int = 0

    @classmethod
    def of(cls, game: Game) -> "Progress":
        return cls(game.moves, game.pours, game.fewest, sorted_tubes(game.board))


class Seat(Struct, omit_defaults=True):
    """One racer: a person, or a ghost or bot that plays `script`."""

    player: str
    kind: RacerKind = "person"
    ready: bool = False
    # Kept only until the race starts, which depends on it.
    away_since: int | None = None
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
    # Why a gain was cut, and to which cap, or why there was no change.
    rating_reason: RatingReason | None = None
    rating_cap: int | None = None
    # Whether that change has since been taken back.
    reversed: bool = False
    held: bool = False
    ghost_of: str | None = None
    # Of a house bot. The one bot of earlier releases has none.
    strength: int | None = None
    script: list[Action] = []

    @property
    def played_by(self) -> str | None:
        """The player whose pours these are; nobody's for a bot."""
        return self.player if self.kind == "person" else self.ghost_of

    @property
    def standing_change(self) -> int | None:
        return 0 if self.reversed else self.rating_change

    @property
    def left_early(self) -> bool:
        """Once the race is over: they resigned, went away or sat idle before they had really begun."""
        return self.kind == "person" and (self.final is None or self.final.pours < LEAST_POURS_TO_GIVE)

    @property
    def away(self) -> bool:
        return self.away_since is not None

    @property
    def done(self) -> bool:
        return self.place is not None or self.resigned > 0


class Race(Struct, omit_defaults=True):
    """All that is known of a race but its racers' logs. `revision` rises each time that it is stored."""

    code: str
    size: Size | None
    daily: bool
    expires_at: int
    goal: Goal = "sort"
    capacity: int = 2
    quick: bool = False
    # Against a house bot that was asked for by its strength.
    ladder: bool = False
    host: str | None = None
    invited: list[str] = []
    # Those whom the host started without.
    left_out: list[str] = []
    # Those whose seats were freed, and those who said no to this rematch. Either may still take a seat.
    freed: list[str] = []
    declined: list[str] = []
    last_joined_at: int = 0
    seats: list[Seat] = []
    revision: int = 0
    state: RaceState = "lobby"
    starts_at: int | None = None
    ends_at: int | None = None
    # Known early only against a ghost, and never shown before the start.
    deal: Deal | None = None
    friendly: bool = False
    # Until the start, whether it is going to be.
    rated: bool = False
    # Why not, of a quick match or a race on the ladder.
    unrated: UnratedReason | None = None
    rematch: str | None = None
    # How its ghost was come by. One that the server offered is no challenge, since its player sent nothing.
    answers: Literal["challenge", "duel"] | None = None
    outage: Outage = NO_OUTAGE

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.kind == "person"]

    @property
    def bots(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.kind == "bot"]

    @property
    def named_players(self) -> set[str]:
        """Every player whose id the race holds."""
        named = {*(seat.played_by for seat in self.seats), *self.invited, *self.left_out, self.host}
        named.update(self.freed, self.declined)
        return {player for player in named if player is not None and not is_deleted(player)}

    @property
    def due_at(self) -> int | None:
        """When the clock alone will next change the race."""
        if self.state == "lobby":
            return min(self.expires_at, self._handover_at or self.expires_at, *self._seats_kept_until().values())
        if self.state == "countdown":
            return self.starts_at
        if self.state == "finished" or self.ends_at is None:
            return None
        return min([max(self.ends_at, self.outage.all_back_at), *(at for at, _ in self._scripted_finishes())])

    @property
    def shown_deal(self) -> Deal | None:
        return self.deal if any(seat.game for seat in self.seats) else None

    @property
    def is_gathering(self) -> bool:
        return self.state in ("lobby", "countdown")

    @property
    def unused_since(self) -> int | None:
        """Roughly, if it is in nobody's record: it never began, or all its racers have been erased."""
        is_nobodys = self.starts_at is None or all(is_deleted(seat.player) for seat in self.people)
        return self.expires_at if self.state == "finished" and is_nobodys else None

    @property
    def is_on_offer(self) -> bool:
        """Whether it has begun, or somebody is there to wait for it."""
        return self.starts_at is not None or (self.state == "lobby" and self._first_present is not None)

    def seat_of(self, player: str) -> Seat | None:
        return next((seat for seat in self.people if seat.player == player), None)

    def outcome_of(self, seat: Seat) -> Outcome | None:
        if seat.resigned:
            return "resigned"
        if seat.place is None:
            return None
        if seat.place == 1:
            return "won"
        if seat.time_ms is not None:
            return "placed"
        return "unfinished" if any(other.place == 1 for other in self.seats) else "draw"

    def shares_place(self, seat: Seat) -> bool:
        return seat.place is not None and sum(other.place == seat.place for other in self.seats) > 1

    def replace_player(self, player: str, stand_in: str) -> None:
        for seat in self.seats:
            if seat.player == player:
                seat.player = stand_in
            if seat.ghost_of == player:
                seat.ghost_of = stand_in
        self.invited = [stand_in if invited == player else invited for invited in self.invited]
        self._forget(player)
        if self.host == player:
            self.host = stand_in

    def drop_erased_ghost_script(self) -> None:
        """It is an erased player's game, and is kept only for as long as somebody is racing it."""
        for seat in self.seats:
            if self.state == "finished" and is_deleted(seat.ghost_of or ""):
                seat.script = []

    def is_still_racing(self, player: str) -> bool:
        """Whether the player must finish or resign before racing elsewhere."""
        seat = self.seat_of(player)
        return self.state in ("countdown", "running") and seat is not None and not seat.done

    def own_seat(self, player: str) -> Seat:
        if seat := self.seat_of(player):
            return seat
        raise Refusal.NO_SEAT.error()

    def join(self, player: str, now: int) -> None:
        if self.seat_of(player):
            return
        self._need_lobby()
        if player in self.declined:
            if self.capacity >= MOST_SEATS:
                raise Refusal.RACE_FULL.error()
            self.invited.append(player)
            self.capacity += 1
        if self.invited and player not in self.invited:
            raise Refusal.NOT_INVITED.error()
        if len(self.seats) >= self.capacity:
            raise Refusal.RACE_FULL.error()
        self.seats.append(Seat(player))
        self.last_joined_at = now
        self._forget(player)

    def add_bot(self, host: str, bot: Bot, now: int) -> None:
        if host != self.host:
            raise Refusal.NOT_HOST_TO_ADD_BOT.error()
        self._need_lobby()
        is_full = self.capacity >= MOST_SEATS if self.invited else len(self.seats) >= self.capacity
        if is_full or any(seat.strength == bot.strength for seat in self.seats):
            raise Refusal.NO_SEAT_FOR_BOT.error()
        self._seat_bot(bot)
        self._fit_to_invited()
        self._count_down_if_all_set(now)

    def start_against(self, bots: Sequence[Bot], now: int) -> None:
        """For the one person who sits in it."""
        for bot in bots:
            self._seat_bot(bot)
        self.host, self.capacity = None, len(self.seats)
        self.count_down(now)

    def set_ready(self, player: str, ready: bool, now: int) -> None:
        seat = self.own_seat(player)
        if seat.ready == ready:
            return
        self._need_lobby()
        seat.ready = ready
        self._count_down_if_all_set(now)

    def set_away(self, player: str, away: bool, now: int) -> bool:
        """True if that changes anything."""
        seat = self.seat_of(player)
        if seat is None or not self.is_gathering or seat.away == away:
            return False
        seat.away_since = now if away else None
        self._count_down_if_all_set(now)
        return True

    def hand_over(self, now: int) -> bool:
        """Replace a host who has been away too long. True if it did."""
        if self.state != "lobby" or self._handover_at is None or now < self._handover_at:
            return False
        self.host = self._first_present
        return True

    def free_absent_seats(self, now: int) -> list[str]:
        """Gives the players who have lost theirs."""
        absent = [player for player, until in self._seats_kept_until().items() if now >= until]
        for player in absent:
            self.leave(player)
        self.freed += absent
        return absent

    def free_seat(self, host: str, player: str) -> None:
        if host != self.host:
            raise Refusal.NOT_HOST_TO_FREE_SEAT.error()
        if self.seat_of(player):
            self.leave(player)
            self.freed.append(player)
        elif bot := next((seat for seat in self.bots if seat.player == player), None):
            self._need_lobby()
            self.seats.remove(bot)
            self._fit_to_invited()

    def start_early(self, player: str, now: int) -> None:
        if player != self.host:
            raise Refusal.NOT_HOST.error()
        if self.state in ("countdown", "running"):
            return
        self._need_lobby()
        starters = [seat for seat in self.seats if (seat.ready and not seat.away) or seat.player == player]
        if len(starters) < 2:
            raise Refusal.NOBODY_READY.error()
        self.left_out += [seat.player for seat in self.seats if seat not in starters]
        self.seats = starters
        self.count_down(now)

    def leave(self, player: str) -> None:
        if (seat := self.seat_of(player)) is None:
            return
        self._need_lobby()
        self.seats.remove(seat)
        if not self.people:
            self.state, self.seats, self.rated = "finished", [], False
        elif self.host is None:
            # It was made for these racers, and nobody else will come.
            self.expires_at = 0
        elif self.host == player:
            self.host = self._first_present or self.people[0].player

    def uninvite(self, player: str, now: int) -> None:
        """A rematch's lobby does not wait for one who can never come, and closes if that leaves nobody to race."""
        if player not in self.invited:
            return
        self.invited.remove(player)
        if len(self.invited) < 2:
            self.expires_at = 0
        else:
            self._fit_to_invited()
            self._count_down_if_all_set(now)

    def decline(self, player: str, now: int) -> None:
        """One who has accepted gives up their seat too."""
        if player in self.invited and self.state != "finished":
            self._need_lobby()
            self.leave(player)
            self.uninvite(player, now)
            self.declined.append(player)

    def count_down(self, now: int) -> None:
        for seat in self.seats:
            seat.ready = True
        self.state = "countdown"
        self.starts_at = now + COUNTDOWN_MS
        self.ends_at = self.starts_at + LONGEST_MS

    def back_to_lobby(self, now: int) -> list[str]:
        """Call off the start. Those who resigned meanwhile lose their seats, and are returned."""
        self.state, self.starts_at, self.ends_at = "lobby", None, None
        self.expires_at = now + (AWAY_MS if self.host is None else LOBBY_MS)
        resigned = [seat.player for seat in self.seats if seat.resigned]
        for player in resigned:
            self.leave(player)
        return resigned

    def begin(self, deal: Deal, now: int) -> None:
        if self.starts_at is None or now - self.starts_at > _LATE_START_MS:
            self.starts_at = now
        self.ends_at = self.starts_at + LONGEST_MS
        self.state, self.deal, self.size = "running", deal, deal.size

    def move_in_time(self, moved: TimeMoved) -> None:
        if self.expires_at:
            self.expires_at += moved.ms
        self.last_joined_at = self.last_joined_at and self.last_joined_at + moved.ms
        if self.starts_at is not None and self.ends_at is not None:
            self.starts_at, self.ends_at = self.starts_at + moved.ms, self.ends_at + moved.ms
        for seat in self.seats:
            seat.away_since = seat.away_since and seat.away_since + moved.ms
        if self.state == "running":
            self.outage = self.outage.after(moved)
            if self.rated and moved.outage_ms:
                self.rated, self.unrated = False, "outage"

    def resign(self, player: str) -> None:
        seat = self.own_seat(player)
        if self.state == "lobby":
            raise Refusal.RACE_NOT_BEGUN.error()
        if seat.resigned:
            return
        if seat.done or self.state == "finished":
            raise Refusal.YOUR_RACE_OVER.error()
        seat.resigned = 1 + max(other.resigned for other in self.seats)

    def record_finish(self, seat: Seat, progress: Progress, at: int, *, waited: bool = False) -> None:
        """Place a racer who has sorted the board, if that meets the goal in time.

        Of finishes that `waited` for the server the order is not known, so all count from the end of the outage.
        """
        at = self.outage.ended_at if waited else at
        if self.state != "running" or seat.done or self.deal is None or self.starts_at is None or self.ends_at is None:
            return
        if at > self.ends_at or (self.goal == "par" and progress.moves > self.deal.par):
            return
        time_ms, placed = max(0, at - self.starts_at), [other for other in self.seats if other.place]
        behind = [other for other in placed if waited and (other.time_ms or 0) > time_ms]
        for other in behind:
            other.place = (other.place or 0) + 1
        ahead = [other.time_ms or 0 for other in placed if not waited or (other.time_ms or 0) < time_ms]
        seat.place = len(ahead) + 1
        # Places follow the order of storing, and nodes' clocks differ, so times are kept in that order too.
        seat.time_ms = max([time_ms, *ahead])
        seat.final = progress
        self.ends_at = min(self.ends_at, at + AFTER_WINNER_MS)

    def scripted_finishes_by(self, now: int) -> list[tuple[int, Seat]]:
        return sorted(((at, seat) for at, seat in self._scripted_finishes() if at <= now), key=lambda due: due[0])

    def should_end(self, now: int) -> bool:
        if self.state == "lobby":
            return now >= self.expires_at
        if self.state == "finished" or self.ends_at is None:
            return False
        decided = all(seat.done for seat in self.people) or sum(not seat.resigned for seat in self.seats) <= 1
        return decided or (self.state == "running" and now >= max(self.ends_at, self.outage.all_back_at))

    def end(self, now: int) -> None:
        """The first to resign comes last. The unfinished who stayed share the place above all who resigned."""
        if self.ends_at is not None:
            self.ends_at = min(self.ends_at, now)
            stayed = sum(not seat.resigned for seat in self.seats)
            for seat in self.seats:
                seat.place = seat.place or (len(self.seats) + 1 - seat.resigned if seat.resigned else stayed)
        else:
            self.rated = False
        # One that was closed early is kept from now, so that its link still says what happened.
        self.state, self.expires_at = "finished", self.expires_at or now

    @property
    def _first_present(self) -> str | None:
        return next((seat.player for seat in self.people if not seat.away), None)

    @property
    def _handover_at(self) -> int | None:
        host = self.seat_of(self.host or "")
        if host is None or host.away_since is None or self._first_present is None:
            return None
        return host.away_since + AWAY_MS

    def _seats_kept_until(self) -> dict[str, int]:
        """Hosts leave the page to send the link, so theirs is kept until somebody who is there has taken over."""
        if self.state != "lobby" or self.host is None:
            return {}
        absent = [(seat.player, seat.away_since) for seat in self.seats if seat.player != self.host]
        return {player: max(since, self.last_joined_at) + SEAT_KEPT_MS for player, since in absent if since is not None}

    def _seat_bot(self, bot: Bot) -> None:
        player = f"bot-{self.code}-{bot.strength}"
        self.seats.append(Seat(player, "bot", ready=True, rating=bot.rating, strength=bot.strength))

    def _fit_to_invited(self) -> None:
        """A rematch has a seat for each who is invited and for each bot, and no other."""
        if self.invited:
            self.capacity = len(self.invited) + len(self.bots)

    def _forget(self, player: str) -> None:
        self.left_out, self.freed, self.declined = (
            [each for each in players if each != player] for players in (self.left_out, self.freed, self.declined)
        )

    def _count_down_if_all_set(self, now: int) -> None:
        all_set = len(self.seats) == self.capacity and all(seat.ready and not seat.away for seat in self.seats)
        if self.state == "lobby" and all_set:
            self.count_down(now)

    def _scripted_finishes(self) -> list[tuple[int, Seat]]:
        waiting = [seat for seat in self.seats if seat.script and seat.script[-1].wins and not seat.done]
        return [((self.starts_at or 0) + seat.script[-1].at, seat) for seat in waiting]

    def _need_lobby(self) -> None:
        if self.state == "finished":
            raise Refusal.RACE_OVER.error()
        if self.state != "lobby":
            raise Refusal.RACE_BEGUN.error()


class RacesEnded(NamedTuple):
    """Announced once for each race that got past its lobby, with its racers placed."""

    races: list[Race]
    at: int


class RematchesOpened(NamedTuple):
    """Announced with their hosts seated, and before they are saved."""

    races: Sequence[Race]
    at: int
