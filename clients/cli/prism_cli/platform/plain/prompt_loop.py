"""Typed commands are answered one at a time, while the server's pushes are printed as they come."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Protocol

from prism_cli.client import ClientError, Disconnected, Event, Reconnected, RefusedError, UnansweredError
from prism_cli.platform.destinations import Destination
from prism_cli.platform.errors import CommandError
from prism_cli.platform.keyboard import latin_key
from prism_cli.platform.plain.console import CUT_SHORT, MAX_LINE_BYTES, is_typed, read_lines, say
from prism_cli.platform.session import Session
from prism_protocol import Player
from prism_protocol.replies import Error

LEAVE_TIMEOUT_S = 5


class Companion(Protocol):
    """What a higher feature adds to every loop. Its methods are as the loop's own, and are called after those."""

    def keys(self) -> str | None: ...

    async def begin(self) -> None: ...

    async def answer(self, line: str) -> bool: ...

    def hear(self, event: Event) -> None: ...


COMPANIONS: "list[Callable[[PromptLoop], Companion]]" = []


class PromptLoop:
    """The base of the plain client's interactive modes."""

    def __init__(self, session: Session, lines: AsyncIterator[str] | None = None) -> None:
        self.session = session
        self.lines = lines or read_lines()
        self.client = session.client
        self.is_over = False
        # The line that is being answered, with its capitals.
        self.typed = ""
        # An answer that sets this ends the loop, and the terminal goes there.
        self.leads_to: Destination | None = None
        self._companions = [make(self) for make in COMPANIONS]
        self._heard = asyncio.Event()

    async def begin(self) -> None:
        raise NotImplementedError

    async def answer(self, line: str) -> bool:
        """Act on a line, in lower case. False if it is not understood."""
        raise NotImplementedError

    async def answer_enter(self) -> None:
        """Act on an empty line from a person. A script's mean nothing."""

    def hear(self, event: Event) -> None:
        raise NotImplementedError

    def keys(self) -> str:
        raise NotImplementedError

    def people(self) -> list[Player]:
        """Those whom the loop is about just now, by their accounts."""
        return []

    def is_timed(self) -> bool:
        """Whether the player is against the clock, and must be left in peace."""
        return False

    async def end(self) -> None:
        """Tidy up once the lines have ended."""

    async def run(self) -> None:
        with self.client.events() as events:
            await self.begin()
            if self.is_over:
                return
            beginning = asyncio.create_task(self._begin_companions())
            tasks = [asyncio.create_task(self._listen(events)), asyncio.create_task(self._read(beginning))]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            except asyncio.CancelledError:  # Ctrl-C
                await self._end_briefly()
                raise
            finally:
                tasks.append(beginning)
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
            for task in done:
                task.result()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._heard.clear()
            await self._heard.wait()

    def wake(self) -> None:
        """Have `until` look again, after a change that no event brought."""
        self._heard.set()

    async def _listen(self, events: AsyncIterator[Event]) -> None:
        while not self.is_over and (event := await anext(events, None)) is not None:
            if not say_connection_news(event):
                self.hear(event)
                for companion in self._companions:
                    companion.hear(event)
            self._heard.set()

    async def _begin_companions(self) -> None:
        for companion in self._companions:
            await companion.begin()

    async def _read(self, beginning: asyncio.Task[None]) -> None:
        # A script's first line may be for a companion. But anybody must be able to play on if the network has gone.
        if not is_typed():
            beginning.add_done_callback(lambda _: self.wake())
            await self.until(lambda: beginning.done() or not self.client.connected)
            if beginning.done():
                beginning.result()
        async for typed in self.lines:
            self.typed, line = typed, latin_key(typed)
            if line in ("q", "quit"):
                break
            try:
                if line in ("?", "help"):
                    say(self.keys(), *(companion.keys() for companion in self._companions))
                elif line.endswith(CUT_SHORT):
                    say(f"! That line is too long: the most is {MAX_LINE_BYTES - 1:,} bytes.")
                elif not line and is_typed():
                    await self.answer_enter()
                elif line and not await self._anyone_answers(line):
                    say(f"! Not understood. {self.keys()}")
            except (RefusedError, UnansweredError, CommandError) as error:
                say(f"! {error}")
            if self.leads_to is not None:
                break
        await self._end_briefly()

    async def _anyone_answers(self, line: str) -> bool:
        for answer in (self.answer, *(companion.answer for companion in self._companions)):
            if await answer(line):
                return True
        return False

    async def _end_briefly(self) -> None:
        with suppress(TimeoutError, RefusedError, ClientError):
            await asyncio.wait_for(self.end(), LEAVE_TIMEOUT_S)


def check_online_if_typed(session: Session) -> None:
    """A script's line waits for the connection. A person's next line may be q."""
    if is_typed():
        session.check_online()


def say_connection_news(event: Event) -> bool:
    match event:
        case Disconnected():
            say("Connection lost. Reconnecting...")
        case Reconnected():
            say("Reconnected.")
        case Error(message=message):
            say(f"! {message}")
        case _:
            return False
    return True
