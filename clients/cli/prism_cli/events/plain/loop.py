"""Playing, watching and hosting an event line by line."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from prism_cli.client import ClientError, RefusedError
from prism_cli.client import Event as News
from prism_cli.client.states import is_entered
from prism_cli.events import destinations as to
from prism_cli.events import visiting
from prism_cli.events import words as event_words
from prism_cli.events.plain import hosting, printouts
from prism_cli.events.plain.commentary import EventCommentary
from prism_cli.games.plain.playing import POUR, PlainGame
from prism_cli.platform.errors import CommandError
from prism_cli.platform.plain.console import confirm, is_typed, say, say_link
from prism_cli.platform.plain.prompt_loop import PromptLoop, check_online_if_typed
from prism_cli.platform.qr import printed_qr
from prism_cli.platform.session import Session
from prism_protocol import Refusal
from prism_protocol.replies import Event, EventScreen, Game

PLAYER_KEYS = "`3 7` pours tube 3 into 7; z undo, r reset, b board, t standings, leave, q quit."
WATCHER_KEYS = "join [NICKNAME] enters; t standings, qr, csv [FILE], calendar [FILE], w waits for the end, q quits."


class EventLoop(PromptLoop):
    """One event from its lobby to its podium, and on into the one that a host opens with the same people."""

    def __init__(self, session: Session, wanted: to.InEvent, lines: AsyncIterator[str] | None = None) -> None:
        super().__init__(session, lines)
        self._wanted = wanted
        self._has_joined = False
        self._own_game: PlainGame | None = None
        self._moving_on: asyncio.Task[None] | None = None

    @property
    def _event(self) -> Event:
        return visiting.latest(self.client, self._first)

    def keys(self) -> str:
        keys = PLAYER_KEYS if self._is_playing() else WATCHER_KEYS
        return f"{keys} {hosting.KEYS}" if self._event.hosting else keys

    def is_timed(self) -> bool:
        return self._own_game is not None and not self._own_game.played.is_won

    async def begin(self) -> None:
        await self._open(self._wanted)
        say(self.keys())
        self._show()

    async def _open(self, wanted: to.InEvent, *, may_ask: bool = True) -> None:
        event = await visiting.open_event(self.client, wanted)
        self._first, self._commentary = event, EventCommentary(self.client)
        self._has_joined, self._own_game = False, None
        say(f"Event {event.event}: {event.name}. {event_words.terms(event)}.")
        if event.state != "finished" and not isinstance(wanted, to.JoinEvent):
            self._invite(with_qr=event.hosting and is_typed())
        if visiting.means_to_play(wanted, event):
            try:
                await self._join(wanted.nickname if isinstance(wanted, to.JoinEvent) else None, may_ask=may_ask)
            except RefusedError as refusal:
                if refusal.code not in ("forbidden", "game_over"):
                    raise
                say(f"! {refusal}")
        if event.previous is not None:
            say(f"Last results: `prism event standings {event.previous}{self.session.options}`.")
        if event.again is not None:
            say(f"It has been run again: `prism event join {event.again}{self.session.options}`.")
        await self.client.watch_event(event.event, screen=True)

    async def _join(self, nickname: str | None, *, may_ask: bool = True) -> None:
        event = self._event
        if not self._has_joined and not visiting.why_shut(event):
            say(warning := await visiting.daily_warning(self.client, event))
            if warning and is_typed() and not may_ask:
                say("Type join to play.")
                return
            if warning and not await confirm(self.lines, event_words.ALL_THE_SAME):
                return
        joined = await self.client.event_join(event.event, nickname=nickname)
        self._has_joined = True
        if refusal := visiting.why_not_renamed(event, joined, nickname):
            say(f"! {refusal}")

    def _invite(self, *, with_qr: bool) -> None:
        link = visiting.own_link(self.session, self._event)
        say_link(f"Invite: {link}", self.session.link_warning)
        if with_qr:
            print(*printed_qr(link), sep="\n", flush=True)

    def hear(self, event: News) -> None:
        match event:
            case EventScreen() if event.event == self._event.event:
                self._commentary.tell_screen(event, with_lanes=not self._is_playing())
            case Event() if event.event == self._event.event:
                self._show()
            case Game():
                self._show()

    def _show(self) -> None:
        event = self._event
        self._has_joined &= is_entered(event)
        if self._own_game is not None:
            self._own_game.show_news()
        self._commentary.tell(event, is_playing=self._is_playing())
        game = visiting.my_game(self.client, event) if self._has_joined else None
        if game is None:
            self._own_game = None
        elif self._own_game is None or self._own_game.played.saved.game != game.game:
            self._own_game = PlainGame(self.session, game, self.lines)
        sequel = visiting.sequel(event, was_playing=self._has_joined)
        if sequel and self._first.again is None and not event.removed:
            self._start_moving_on(sequel)

    def _start_moving_on(self, sequel: to.OfEvent) -> None:
        if sequel.event != self._event.event and (self._moving_on is None or self._moving_on.done()):
            self._moving_on = asyncio.create_task(self._move_on(sequel))

    async def _move_on(self, sequel: to.InEvent) -> None:
        former = self._first = self._event
        say("The event is run again.")
        try:
            await self.client.unwatch(event=former.event)
            # The lines are being read elsewhere, so no question can be put.
            await self._open(sequel, may_ask=False)
        except (RefusedError, ClientError, CommandError) as error:
            say(f"! {error}")
        self._show()

    async def answer(self, line: str) -> bool:
        await self._finish_moving_on()
        if PlainGame.understands(line):
            await self._play(line)
            return True
        if line in ("w", "wait"):
            await self._wait_if_piped(lambda: False)
            return True
        check_online_if_typed(self.session)
        if moment := hosting.MOMENTS.get(line):
            await self._wait_if_piped(lambda: self._event.state == moment or not self._event.hosting)
        is_understood = await self._command(line)
        self._show()
        await self._finish_moving_on()
        return is_understood

    async def _command(self, line: str) -> bool:
        code = self._event.event
        word, _, rest = self.typed.partition(" ")
        argument = rest.strip() or None
        match line if argument is None else word.lower(), argument:
            case "j" | "join", _:
                was_playing = self._is_playing()
                await self._join(argument)
                say(PLAYER_KEYS if self._is_playing() and not was_playing else None)
            case "leave", None:
                was_entered = is_entered(self._event)
                event = await self.client.event_leave(code)
                say(event_words.LEFT if was_entered and not event.left else None)
            case "t" | "standings", None:
                await printouts.say_standings(self.client, code)
            case "qr", None:
                self._invite(with_qr=True)
            case "csv", _:
                await printouts.save_csv(self.session, code, _path(argument))
            case "calendar", _:
                await printouts.save_calendar(self.session, code, _path(argument))
            case "a" | "again", None:
                self._start_moving_on(to.HostEvent((await self.client.event_again(code)).event))
            case _:
                return await hosting.answer(self.session, self._event, self.typed, self.lines)
        return True

    async def _play(self, line: str) -> None:
        def has_board() -> bool:
            return self._own_game is not None and not (POUR.fullmatch(line) and self._own_game.played.is_won)

        await self._wait_if_piped(lambda: has_board() or not self._is_playing())
        self._show()
        if (game := self._own_game) is None:
            raise CommandError(event_words.NO_ROUND if self._is_playing() else "You have no board in this event.")
        if line in ("h", "hint"):
            raise Refusal.NO_HINTS_IN_EVENT.error()
        await game.act(line)
        if self._event.state == "running" and not game.played.is_won:
            say(f"{event_words.round_title(self._event)}: {event_words.round_status(self._event, self.client.now())}")

    async def end(self) -> None:
        if self._moving_on is not None:
            self._moving_on.cancel()
        if (game := self._own_game) is not None and game.played.is_won and self.client.connected:
            await self.until(lambda: self._event.score or self._own_game is not game)
            self._show()
        if (event := self._event).state != "finished" and (event.hosting or self._is_playing()):
            verb = "host" if event.hosting else "join"
            say(f"The event goes on: `prism event {verb} {event.event}{self.session.options}` goes back to it.")

    async def _wait_if_piped(self, condition: Callable[[], object]) -> None:
        """The event's end ends any wait. A person is answered at once, since their next line may be q."""
        if not is_typed():
            await self.until(lambda: condition() or self._event.state == "finished")
            self._show()

    async def _finish_moving_on(self) -> None:
        if self._moving_on is not None:
            await self._moving_on

    def _is_playing(self) -> bool:
        return self._has_joined and is_entered(self._event) and self._event.state != "finished"


def _path(text: str | None) -> Path | None:
    return None if text is None else Path(os.path.expanduser(text))
