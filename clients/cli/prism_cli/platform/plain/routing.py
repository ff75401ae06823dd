"""From a destination to the prompt loop or report that serves it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from functools import singledispatch
from typing import TypeVar

from prism_cli.client import Client, Event
from prism_cli.platform.destinations import Destination
from prism_cli.platform.files import to_json
from prism_cli.platform.plain.console import read_lines, say
from prism_cli.platform.plain.prompt_loop import PromptLoop, say_connection_news
from prism_cli.platform.session import Session

T = TypeVar("T")


@dataclass
class Terminal:
    """A session in the plain client, with what is typed and how reports are to be printed."""

    session: Session
    as_json: bool = False
    lines: AsyncIterator[str] = field(default_factory=read_lines)

    @property
    def client(self) -> Client:
        return self.session.client

    async def run(self, loop: PromptLoop) -> None:
        await loop.run()
        if loop.leads_to is not None:
            await visit(loop.leads_to, self)

    def report(self, reply: T, in_words: Callable[[T], None]) -> None:
        if self.as_json:
            say(to_json(reply))
        else:
            in_words(reply)

    async def keep_reporting(
        self,
        asking: Awaitable[T],
        in_words: Callable[[T], None],
        *,
        follow: bool,
        check: Callable[[Event], None] = lambda _event: None,
    ) -> None:
        """With `follow`, again at each change, until `check` raises."""
        with self.client.events() as events:
            self.report(shown := await asking, in_words)
            while follow:
                check(event := await anext(events))
                if isinstance(event, type(shown)) and event != shown:
                    self.report(shown := event, in_words)
                elif not self.as_json:
                    say_connection_news(event)


@singledispatch
async def visit(wanted: Destination, terminal: Terminal) -> None:
    """Each feature registers its own destinations."""
    raise NotImplementedError(wanted)
