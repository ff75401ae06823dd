"""Drills, line by line."""

from collections.abc import AsyncIterator

from prism_cli.client import Event, RefusedError
from prism_cli.coach import destinations as to
from prism_cli.coach import words as coach_words
from prism_cli.games import why
from prism_cli.games.plain import drawing
from prism_cli.games.plain.playing import POUR
from prism_cli.platform.plain.console import say
from prism_cli.platform.plain.prompt_loop import PromptLoop, check_online_if_typed
from prism_cli.platform.session import Session
from prism_protocol.replies import Drill, DrillResult

KEYS = "`3 7` answers with tube 3 into 7; n another set, q quit."


class DrillLoop(PromptLoop):
    """Each answer brings the next drill, until a set is over."""

    def __init__(self, session: Session, wanted: to.Drills, lines: AsyncIterator[str]) -> None:
        super().__init__(session, lines)
        self._wanted = wanted
        self._drill: Drill | None = None
        self._results: list[DrillResult] = []

    async def begin(self) -> None:
        say(KEYS)
        await self._ask_next()

    async def answer(self, line: str) -> bool:
        tubes = POUR.fullmatch(line)
        if not tubes and line not in ("n", "next"):
            return False
        check_online_if_typed(self.session)
        if not tubes:
            await self._ask_next()
        elif self._drill is None:
            say("! No drill is open. Type n for the next.")
        else:
            await self._answer(self._drill, int(tubes[1]) - 1, int(tubes[2]) - 1)
        return True

    def hear(self, event: Event) -> None:
        """Nothing about drills is pushed."""

    def keys(self) -> str:
        return KEYS

    async def _answer(self, drill: Drill, src: int, dst: int) -> None:
        try:
            result = await self.client.drill_answer(drill.drill, src, dst)
        except RefusedError as refusal:
            if refusal.reason != "drill_gone":
                raise
            say(f"! {refusal}")
        else:
            self._results.append(result)
            say(None if result.pour == (src, dst) else coach_words.ANSWERED_ELSEWHERE)
            say(coach_words.verdict(result), why.lesson(result) or None)
        self._drill = None
        if len(self._results) < coach_words.DRILLS_IN_A_SET:
            await self._ask_next()
        else:
            say(coach_words.set_summary(self._results), "Type n for five more.")
            self._results = []

    async def _ask_next(self) -> None:
        self._drill = drill = await self.client.drill(why=self._wanted.why)
        say(coach_words.drill_title(drill, len(self._results) + 1), f"Board {drill.tubes}")
        say(*drawing.board(drill.tubes), coach_words.question(drill))
