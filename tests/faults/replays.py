"""Every stored log, replayed by the rules of the puzzle alone."""

from dataclasses import dataclass, field
from typing import NamedTuple

from prism_solver import Board, is_won, parse_board, pour


def least_human_ms(pours):
    return 1000 + 250 * pours


class Step(NamedTuple):
    """An action, and the game after it."""

    seq: int
    kind: str
    move: tuple[int, int] | None
    at: int
    board: Board
    moves: int
    pours: int


@dataclass
class Replay:
    player: str
    kind: str
    race: str | None
    event: str | None
    round: int | None
    par: int
    started_at: int
    line: list[Board]
    steps: list[Step] = field(default_factory=list)
    pours: int = 0
    first_win: Step | None = None

    def apply(self, seq, kind, src, dst, at):
        assert seq == len(self.steps) + 1, "a log has no gaps"
        assert not self.steps or self.steps[-1].kind != "end"
        assert kind == "reset" or not is_won(self.line[-1])
        if kind == "pour":
            self.line.append(pour(self.line[-1], src, dst))
            self.pours += 1
        elif kind == "undo":
            self.line.pop()
        elif kind not in ("hint", "end"):
            assert kind in ("reset", "enter")
            del self.line[1:]
        move = (src, dst) if kind == "pour" else None
        self.steps.append(Step(seq, kind, move, at, self.line[-1], self.moves, self.pours))
        if self.first_win is None and is_won(self.line[-1]):
            self.first_win = self.steps[-1]

    @property
    def deal(self):
        return self.line[0]

    @property
    def moves(self):
        return len(self.line) - 1

    @property
    def won_at(self):
        return None if self.first_win is None else self.first_win.at

    @property
    def is_too_fast(self):
        return self.figures[2] < least_human_ms(self.figures[1])

    @property
    def figures(self):
        return self.first_win.moves, self.first_win.pours, self.first_win.at - self.started_at


async def replay_all(db):
    sql = "SELECT id, player, kind, race, event, round, par, started_at, deal FROM games"
    games = {game: Replay(*rest, [parse_board(deal)]) for game, *rest, deal in await db.rows(sql)}
    for game, *action in await db.rows("SELECT game, seq, kind, src, dst, at FROM actions ORDER BY game, seq"):
        games[game].apply(*action)
    return games


def times_of_a_win(won_at, period):
    """The times that it can have in a stored race or round. Several if it may have waited through an outage."""
    on_the_clock = max(0, won_at - period["starts_at"])
    if (outage := period.get("outage")) is None:
        return {on_the_clock}
    waited, since_outage = outage["ended_at"] - period["starts_at"], won_at - outage["ended_at"]
    if since_outage < -3000:
        return {won_at - period["starts_at"] + outage["ms"], waited}
    return {waited} if since_outage <= 3000 else {waited, on_the_clock} if since_outage <= 15_000 else {on_the_clock}
