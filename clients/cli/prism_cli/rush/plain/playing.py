"""Playing a Rush line by line."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from prism_cli.client import ClientError, Event, RefusedError
from prism_cli.games import outages
from prism_cli.games.plain import printouts
from prism_cli.games.plain.playing import POUR, PlainGame
from prism_cli.games.saving.open_games import open_games
from prism_cli.platform.errors import CommandError
from prism_cli.platform.plain.console import confirm, is_typed, ring, say
from prism_cli.platform.plain.prompt_loop import PromptLoop, check_online_if_typed
from prism_cli.platform.session import Session
from prism_cli.rush import opening
from prism_cli.rush import words as rush_words
from prism_cli.rush.attempt import HURRY_MS, Attempt
from prism_cli.rush.plain.result import say_result
from prism_protocol.replies import Rush

KEYS = "`3 7` pours tube 3 into 7; z undo, r reset, b board, `end` gives up, q quit."
KEYS_AFTER = "Type a to go again, `v N` to review board N, or q to quit."
# Nobody reads a board and types a pour as fast as this.
TOO_SOON_S = 0.7


class RushBoard(PlainGame):
    """A board, with the clock and the score after each action."""

    def __init__(self, session: Session, attempt: Attempt, lines: AsyncIterator[str]) -> None:
        self._attempt, self._mistakes = attempt, attempt.answered.mistakes
        super().__init__(session, attempt.played.saved, lines)

    def _print(self) -> None:
        # The action that closes its log has moved no ball.
        if self._attempt.answered.finished or self._attempt.rush.state == "finished":
            return
        super()._print()
        if new := self._attempt.answered.mistakes - self._mistakes:
            self._mistakes += new
            say(f"Mistake: {rush_words.penalty(new)}.")
        client = self._session.client
        say(rush_words.progress(self._attempt.figures, client.now()), None if client.connected else rush_words.OFFLINE)


class RushLoop(PromptLoop):
    """One Rush after another."""

    def __init__(self, session: Session, running: Rush | None, lines: AsyncIterator[str]) -> None:
        super().__init__(session, lines)
        self._running = running
        self._outage_ms, self._is_warned = 0, False
        self._result: asyncio.Task[None] | None = None
        self._warning: asyncio.TimerHandle | None = None

    def keys(self) -> str:
        return KEYS if self._result is None else KEYS_AFTER

    def is_timed(self) -> bool:
        return self._result is None

    async def begin(self) -> None:
        say(*rush_words.RULES, KEYS)
        await self._play(self._running)

    async def answer(self, line: str) -> bool:
        # The library may hold a board, or the end, that has yet to be printed.
        self._show_news()
        if self._result is None:
            is_understood = await self._answer_in_play(line)
        else:
            await asyncio.wait([self._result])
            is_understood = await self._answer_after(line)
        self._show_news()
        return is_understood

    def hear(self, event: Event) -> None:
        if self._result is None and self._attempt.is_overtaken_by(event):
            self._tell_result()
        self._show_news()

    async def end(self) -> None:
        if self._warning is not None:
            self._warning.cancel()
        if self._result is None:
            say(f"{rush_words.RUNS_ON} `prism rush{self.session.options}` takes it up.")
        else:
            await self._result

    async def _play(self, running: Rush | None) -> None:
        if running is None and is_typed():
            for number in range(opening.COUNTDOWN, 0, -1):
                say(f"{number}...")
                await asyncio.sleep(opening.BEAT_S)
            self.session.check_online()
        rush = running or await self.client.rush_start()
        if (attempt := await Attempt.of(self.session, rush)) is None:
            raise CommandError(f"That Rush has just ended. `prism rush {rush.rush}{self.session.options}` shows it.")
        self._attempt, self._result, self._outage_ms, self._is_warned = attempt, None, 0, False
        self._show_board()
        self._show_news()

    async def _answer_in_play(self, line: str) -> bool:
        attempt = self._attempt
        if line in ("h", "hint"):
            say(f"! {rush_words.NO_HINTS}")
        elif line in ("v", "review", "a", "again"):
            say("! Your Rush is still running. `end` gives it up.")
        elif line in ("end", "give up"):
            if await confirm(self.lines, rush_words.give_up_cost(attempt.figures)):
                check_online_if_typed(self.session)
                await attempt.give_up()
        elif line in ("w", "wait"):
            await self.until(lambda: is_typed() or self._result)
        elif POUR.fullmatch(line) and is_typed() and attempt.is_too_soon(time.monotonic(), TOO_SOON_S):
            say("! That was typed before you could see this board, so it was not poured.")
        elif attempt.played.is_won and PlainGame.understands(line):
            say(rush_words.NEXT_BOARD_OFFLINE)
        elif PlainGame.understands(line):
            await self._board.act(line)
            self._show_news()
            # A script's next line is for the next board.
            await self.until(lambda: is_typed() or self._result or not attempt.played.is_won)
        else:
            return False
        return True

    async def _answer_after(self, line: str) -> bool:
        word, _, number = line.partition(" ")
        if line in ("a", "again"):
            check_online_if_typed(self.session)
            await self._play(await opening.running(self.client, follow=True))
        elif word in ("v", "review"):
            games = {str(each): board.game for each, board in enumerate(self._attempt.rush.boards, 1)}
            if (game := games.get(number.strip() or str(len(games)))) is None:
                raise CommandError(f"The boards go from 1 to {len(games)}.")
            check_online_if_typed(self.session)
            printouts.say_review(await self.client.review(game))
        elif PlainGame.understands(line) or line in ("end", "give up"):
            say("! That Rush is over.")
        else:
            return line in ("w", "wait")
        return True

    def _show_board(self) -> None:
        self._board = RushBoard(self.session, self._attempt, self.lines)
        open_games(self.session).on_answer = self._show_news

    def _show_news(self) -> None:
        attempt = self._attempt
        self.wake()
        if self._board.is_acting:
            return
        self._board.show_news()
        if self._result is not None:
            return
        if attempt.is_over:
            self._tell_result()
            return
        if attempt.move_on():
            self._show_board()
        if attempt.rush.outage_ms != self._outage_ms:
            self._outage_ms = attempt.rush.outage_ms
            say(outages.news(attempt.rush))
        self._time_warning()

    def _time_warning(self) -> None:
        """Set afresh at all news, since a mistake or an outage moves the end."""

        def warn() -> None:
            if self._result is None and not self._is_warned:
                self._is_warned = True
                ring()
                say(f"Hurry! Time left {rush_words.time_left(self._attempt.figures, self.client.now())}")

        if self._warning is not None:
            self._warning.cancel()
        wait_ms = self._attempt.figures.ends_at - HURRY_MS - self.client.now()
        self._warning = asyncio.get_running_loop().call_later(wait_ms / 1000, warn)

    def _tell_result(self) -> None:
        async def tell() -> None:
            with suppress(RefusedError, ClientError):
                rush = self._attempt.rush
                await say_result(self.session, rush if rush.state == "finished" else await self.client.rush(rush.rush))
            say(KEYS_AFTER)

        self._result = asyncio.create_task(tell())
