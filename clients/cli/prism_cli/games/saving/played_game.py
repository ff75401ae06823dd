"""One of the player's games: the server's last word on it, and the actions made since."""

import asyncio
import secrets
import time
from collections.abc import Callable
from itertools import accumulate, pairwise

from msgspec.structs import replace

from prism_cli.client import Client, ClientError, RefusedError
from prism_cli.games import outages, why
from prism_cli.games import words as game_words
from prism_cli.games.saving.outbox import Action, Kind, Outbox
from prism_cli.games.saving.sending import (
    can_hand_in,
    hand_in_wins,
    is_temporary,
    must_hand_in,
    send_some,
    way_to_the_win,
)
from prism_protocol import Refusal
from prism_protocol.replies import Game, Hint
from prism_solver import Board, IllegalPourError, Pour, is_won, legal_pours, parse_board, pour

# How long a person is kept waiting for the server, before the game goes on without its answer.
ANSWER_WAIT_S = 2
# Fewer are quicker to make again than to be asked about.
MOVES_WORTH_KEEPING = 3


class PlayedGame:
    """An action shows at once, and stays in the outbox until the server has answered it."""

    def __init__(
        self, client: Client, outbox: Outbox, game: Game, changed: Callable[[], None], *, waits_out_busy: bool
    ) -> None:
        """`game` must have its `deal` and `line`, as the replies to `play` and `resume` do."""
        self.saved = game
        self.unsaved: list[Action] = []
        self.is_on_disk = True
        self.failure: ClientError | None = None
        self._client = client
        self._outbox = outbox
        self._changed = changed
        self._waits_out_busy = waits_out_busy
        self._batch = secrets.token_hex(8)
        self._hint: Hint | None = None
        self._seq = game.seq
        self._refusal: str | None = None
        self._sender: asyncio.Task[None] | None = None
        # Each runs from the deal to the present board; only the second has the unsaved actions.
        self._saved_boards: list[Board] = []
        self._boards: list[Board] = []
        self._take_whole(game)

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def moves(self) -> int:
        return len(self._boards) - 1

    @property
    def is_won(self) -> bool:
        return is_won(self.board)

    @property
    def is_dead_stop(self) -> bool:
        """Unlike a dead end, this takes no solver to see."""
        return not self.is_won and not legal_pours(self.board)

    @property
    def hint(self) -> Hint | None:
        return None if self.unsaved else self._hint

    @property
    def share(self) -> str | None:
        return self.saved.share

    def why(self, name: why.BallName = str) -> str:
        """Why the last pour cost something. The server says so only in games that are for learning."""
        if self.unsaved or self.saved.last is None:
            return ""
        return why.why(self.saved, self.saved.last, name)

    @property
    def is_hinted(self) -> bool:
        """Whether this board's hint is on show or on its way. Asking again would count as another."""
        return self.unsaved[-1].kind == "hint" if self.unsaved else self._hint is not None

    @property
    def undos_to_sortable(self) -> int:
        """On a board that is known to be dead, the undos back to one that is not. Otherwise 0."""
        return 0 if self.unsaved else self.saved.undos or 0

    @property
    def hint_costs_rank(self) -> bool:
        return self.saved.ranked and not self.saved.hints and not self.is_won

    @property
    def reset_loses_progress(self) -> bool:
        """Whether real work would go, on a game that can count for a rank, a streak, a race or an event."""
        counts = self.saved.run == 0 and (self.saved.day is not None or self.saved.timed)
        return counts and self.moves >= MOVES_WORTH_KEEPING and not self.is_won

    @property
    def is_win_saved(self) -> bool:
        return self.saved.status == "won" and not self.unsaved

    @property
    def unsaved_stars(self) -> int:
        """What a win that is handed in whole will earn once the server has it; otherwise 0."""
        saved, kinds = self.saved, [action.kind for action in self.unsaved]
        if not (kinds and self.is_won and can_hand_in(saved)):
            return 0
        is_flawless = saved.pours == saved.moves and not saved.hints
        for kind in kinds:
            is_flawless = kind == "reset" or (is_flawless and kind == "pour")
        return 1 if self.moves > saved.par else 2 + is_flawless

    @property
    def is_against_clock(self) -> bool:
        return not self.is_won and (self.saved.timed or (self.saved.kind == "daily" and not self.saved.run))

    @property
    def may_hide_clock(self) -> bool:
        return self.saved.kind == "practice" and game_words.shows_time(self.saved)

    @property
    def elapsed_ms(self) -> int:
        if (counted_ms := outages.time_that_counts(self._client, self.saved)) is not None:
            return counted_ms
        # Not by the server's clock, which may be set meanwhile.
        running_s = 0 if self.saved.status == "won" else time.monotonic() - self._received_at
        return self.saved.elapsed_ms + round(running_s * 1000)

    @property
    def timed(self) -> Game:
        """The saved state, with the time to show."""
        return replace(self.saved, elapsed_ms=self.elapsed_ms)

    def act(self, kind: Kind, tubes: Pour | None = None) -> None:
        """Raises RefusedError if the rules forbid it."""
        action = Action(self._batch, self.saved.game, self._seq + 1, kind, tubes)
        self._boards = _after(self._boards, action)
        if tubes is not None and self.is_won:
            action = replace(action, line=[_pour_between(*boards) for boards in pairwise(self._boards)])
        self._seq = action.seq
        self.is_on_disk = self._outbox.keep(action) and (self.is_on_disk or not self.unsaved)
        self.unsaved.append(action)
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())

    def take_refusal(self) -> str | None:
        """Why actions that were shown have been taken back. It is given once."""
        refusal, self._refusal = self._refusal, None
        return refusal

    def catch_up(self) -> None:
        """Take what was done elsewhere, unless actions aimed at the present board are still on their way."""
        latest = self._client.latest_game(self.saved.game)
        if self.unsaved or latest is None or latest is self.saved:
            return
        if latest.deal is not None and latest.seq >= self._seq:
            self._take_whole(latest)

    async def wait_for_answers(self, seconds: float | None = None) -> None:
        if self._sender is not None:
            await asyncio.wait([self._sender], timeout=seconds)

    async def stop(self) -> None:
        if self._sender is not None:
            self._sender.cancel()
            await self.wait_for_answers()

    async def _send_all(self) -> None:
        while self.unsaved and self.failure is None:
            try:
                await self._send_some()
            except RefusedError as refusal:
                if not (self._waits_out_busy and is_temporary(refusal)):
                    self._take_back(refusal)
            except ClientError as error:
                self.failure = error
            self.catch_up()
            self._changed()

    async def _send_some(self) -> None:
        try:
            games = await send_some(self._client, self.saved, self.unsaved)
        except RefusedError as refusal:
            if not must_hand_in(self.saved, self.unsaved, refusal):
                raise
            await self._hand_in_wins(refusal)
            return
        if games[-1].seq > self.unsaved[len(games) - 1].seq:
            # They were repeats and the game has gone further, by a line that the reply to an action leaves out.
            await self._client.resume(self.saved.game)
        for game in games:
            self._outbox.drop(action := self.unsaved.pop(0))
            self._saved_boards = _after(self._saved_boards, action)
            self._take(game)

    async def _hand_in_wins(self, refusal: RefusedError) -> None:
        done = await hand_in_wins(self._client, self.saved, self.unsaved)
        if lost := len(self.unsaved) - done:
            self._refusal = game_words.not_saved(lost, refusal)
        self._outbox.drop(*self.unsaved)
        self.unsaved.clear()
        self._take_whole(self._client.latest_game(self.saved.game) or self.saved)

    def _take_back(self, refusal: RefusedError) -> None:
        count = len(self.unsaved)
        again = way_to_the_win(self._client, self.unsaved, refusal)
        # A hint changes no ball, so what was made after a refused one still fits the board.
        is_only_hint = self.unsaved[0].kind == "hint" and refusal.code != "stale_seq"
        again = [action for action in self.unsaved if action.kind != "hint"] if is_only_hint else again
        self._seq, self._boards = self.unsaved[0].seq - 1, self._saved_boards
        self._outbox.drop(*self.unsaved)
        self.unsaved.clear()
        self.catch_up()
        for action in again:
            self.act(action.kind, action.tubes)
        if is_only_hint:
            self._refusal = str(refusal)
        elif not again:
            is_plain = count == 1 and refusal.code != "stale_seq" and refusal.reason != Refusal.TIME_UP.reason
            self._refusal = str(refusal) if is_plain else game_words.not_saved(count, refusal)

    def _take_whole(self, game: Game) -> None:
        deal = parse_board(game.deal or game.tubes or "")
        line = accumulate(game.line or [], lambda board, tubes: pour(board, *tubes), initial=deal)
        self._boards = self._saved_boards = list(line)
        self._seq = game.seq
        self._take(game)

    def _take(self, game: Game) -> None:
        # The reply to a repeated action does not have the hint.
        self._hint = game.hint or (self._hint if game.seq == self.saved.seq else None)
        self.saved, self._received_at = game, time.monotonic()


def _pour_between(before: Board, after: Board) -> Pour:
    growth = [len(new) - len(old) for old, new in zip(before, after, strict=True)]
    return growth.index(min(growth)), growth.index(max(growth))


def _after(boards: list[Board], action: Action) -> list[Board]:
    """The boards from the deal to the present one, once an action is made."""
    if action.kind == "reset":
        return boards[:1]
    if is_won(boards[-1]):
        raise Refusal.GAME_WON.error()
    if action.kind == "undo":
        if len(boards) == 1:
            raise Refusal.NOTHING_TO_UNDO.error()
        return boards[:-1]
    try:
        return boards if action.tubes is None else [*boards, pour(boards[-1], *action.tubes)]
    except IllegalPourError as error:
        raise RefusedError("illegal_pour", str(error)) from None
