"""The player's own game: what is lifted, and what has been done but not yet answered."""

import asyncio
from collections.abc import Callable
from typing import Literal

from prism_cli import words
from prism_cli.client import Client, ClientError, RefusedError
from prism_cli.tui.widgets.board import read_tubes
from prism_protocol.replies import Game
from prism_solver import IllegalPourError, Pour, is_won, pour

Command = Literal["undo", "reset", "hint"]


class OwnGame:
    """A pour shows at once and is sent in its turn. Taps wait behind an undo or reset, whose result is the server's."""

    def __init__(self, client: Client, game: Game, changed: Callable[[], None]) -> None:
        self.game = game
        self.tubes = read_tubes(game.tubes or "")
        self.lifted: int | None = None
        self.advice: Pour | None = None
        self.note: str | None = None
        self.is_warning = False
        self._client = client
        self._changed = changed
        self._received_at = client.now()
        self._undo_explained = game.pours > game.moves
        self._inputs: asyncio.Queue[int | Command | None] = asyncio.Queue()
        self._unsent: asyncio.Queue[Pour | Command] = asyncio.Queue()
        self._unanswered = 0
        self._finished = asyncio.Event()

    @property
    def elapsed_ms(self) -> int:
        running_ms = 0 if self.game.status == "won" else self._client.now() - self._received_at
        return self.game.elapsed_ms + running_ms

    def give(self, tube_or_command: int | Command) -> None:
        self._inputs.put_nowait(tube_or_command)

    def put_back(self) -> None:
        self.lifted = None
        self._changed()

    def catch_up(self) -> None:
        """Take what was done elsewhere, unless pours aimed at the present board are still on their way."""
        latest = self._client.latest_game(self.game.game)
        if not self._unanswered and latest is not None and latest.seq > self.game.seq:
            self._take(latest)
            self.lifted = self.advice = self.note = None

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            sender = tasks.create_task(self._send_actions())
            await self._read_inputs()
            await self._unsent.join()
            sender.cancel()
        self._finished.set()

    async def finish(self) -> None:
        """Take no more input, and wait until all that was given has been answered."""
        self._inputs.put_nowait(None)
        await self._finished.wait()

    async def _read_inputs(self) -> None:
        while (given := await self._inputs.get()) is not None:
            if isinstance(given, int):
                self._tap(given)
            else:
                self.lifted = None
                self._send(given)
                await self._unsent.join()
            self._changed()

    async def _send_actions(self) -> None:
        while True:
            action = await self._unsent.get()
            try:
                game = await self._ask(action)
            except (RefusedError, ClientError) as error:
                self._abandon_the_rest()
                self.lifted, self.note, self.is_warning = None, str(error), True
            else:
                self._unanswered -= 1
                self._take(game)
                self._remark_on(action)
            self.catch_up()
            self._unsent.task_done()
            self._changed()

    def _tap(self, tube: int) -> None:
        if tube >= len(self.tubes) or is_won(self.tubes):
            return
        if self.is_warning:
            self.note, self.is_warning = None, False
        source, self.lifted = self.lifted, None
        if source is None:
            self.lifted = tube if self.tubes[tube] else None
        elif source != tube:
            try:
                self.tubes = pour(self.tubes, source, tube)
            except IllegalPourError as error:
                self.note, self.is_warning = str(error), True
            else:
                self._send((source, tube))

    def _send(self, action: Pour | Command) -> None:
        self.advice, self.note, self.is_warning = None, None, False
        self._unanswered += 1
        self._unsent.put_nowait(action)

    async def _ask(self, action: Pour | Command) -> Game:
        if isinstance(action, tuple):
            return await self._client.pour(self.game, *action)
        ask = {"undo": self._client.undo, "reset": self._client.reset, "hint": self._client.hint}[action]
        return await ask(self.game)

    def _take(self, game: Game) -> None:
        self.game, self._received_at = game, self._client.now()
        if not self._unanswered:
            self.tubes = read_tubes(game.tubes or "")

    def _remark_on(self, action: Pour | Command) -> None:
        if (hint := self.game.hint) is not None:
            self.note = words.hint(hint)
            self.advice = None if hint.src is None or hint.dst is None else (hint.src, hint.dst)
        elif action == "undo" and self.game.ranked and not self._undo_explained:
            self.note, self._undo_explained = words.FIRST_UNDO, True

    def _abandon_the_rest(self) -> None:
        while not self._unsent.empty():
            self._unsent.get_nowait()
            self._unsent.task_done()
        self._unanswered = 0
        self.tubes = read_tubes(self.game.tubes or "")
