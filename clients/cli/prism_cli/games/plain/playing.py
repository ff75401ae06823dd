"""Playing a board line by line."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from prism_cli.client import ClientError, Event, RefusedError
from prism_cli.games import destinations as to
from prism_cli.games import opening
from prism_cli.games import words as game_words
from prism_cli.games.mode import ask_modes, whole_of
from prism_cli.games.plain import drawing, printouts
from prism_cli.games.saving.open_games import open_games
from prism_cli.games.saving.outbox import Kind
from prism_cli.games.saving.played_game import ANSWER_WAIT_S
from prism_cli.platform.plain.console import confirm, is_typed, say, say_link
from prism_cli.platform.plain.prompt_loop import PromptLoop, check_online_if_typed
from prism_cli.platform.session import Session
from prism_protocol.replies import Game
from prism_solver import Pour, format_board

POUR = re.compile(r"([0-9]{1,4})(?:\s+|\s*(?:,|-?>|-|into|to)\s*)([0-9]{1,4})")
SHORT_FORMS = {"undo": "z", "u": "z", "hint": "h", "reset": "r", "board": "b", "review": "v"}
KEYS = "`3 7` pours tube 3 into 7; z undo, h hint, r reset, b board, v review, q quit."
MORE_KEYS = "n plays your next level; `clock` hides or shows the clock in practice."

# What higher features have to say of a game outside any race, as it is opened and as it is won.
REMARKS: list[Callable[[Session, Game], Awaitable[list[str]]]] = []


def _keys_for(game: Game) -> str:
    return KEYS.replace(" h hint,", "") if game.kind == "duel" else KEYS


class PlainGame:
    """The player's own game: it turns lines into actions and prints each new state once."""

    def __init__(self, session: Session, game: Game, lines: AsyncIterator[str]) -> None:
        self.played = open_games(session).open(game)
        self._session = session
        self._lines = lines
        self.is_acting = False
        self._undo_explained = game.pours > game.moves
        self._unranked: str | None = None
        self._printed_seq: int | None = None
        open_games(session).on_answer = self.show_news
        say(f"{game_words.game_title(game)}  (game {game.game})")
        self._print_whole()

    @staticmethod
    def understands(line: str) -> bool:
        return bool(POUR.fullmatch(line)) or line in ("back", *SHORT_FORMS, *SHORT_FORMS.values())

    async def act(self, line: str) -> None:
        # The library may hold a move from another device that has yet to be printed.
        self.show_news()
        played = self.played
        if tubes := POUR.fullmatch(line):
            await self._make("pour", (int(tubes[1]) - 1, int(tubes[2]) - 1))
            return
        match SHORT_FORMS.get(line, line):
            case "z":
                await self._make("undo")
                if not self._undo_explained:
                    self._undo_explained = True
                    say(game_words.first_undo(played.saved))
            case "back":
                say(None if played.undos_to_sortable else "! This is not a dead end. z takes back one pour.")
                for _ in range(played.undos_to_sortable):
                    await self._make("undo")
            case "r":
                if not played.reset_loses_progress or await confirm(self._lines, game_words.reset_cost(played.moves)):
                    await self._make("reset")
            case "h":
                await self._hint()
            case "b":
                self._print_whole()
            case "v":
                check_online_if_typed(self._session)
                run = played.saved.run if played.saved.status == "won" else 0
                printouts.say_review(await self._session.client.review(played.saved.game, run=run))

    def show_news(self) -> None:
        if self.is_acting:
            return
        played = self.played
        played.catch_up()
        if refusal := played.take_refusal():
            say(f"! {refusal}")
        if not played.unsaved and played.saved.seq != self._printed_seq:
            self._print()

    async def _hint(self) -> None:
        played = self.played
        if undos := played.undos_to_sortable:
            self._print()
            say(game_words.way_back(undos))
        elif played.is_hinted:
            self._print()
        elif self._is_offline():
            say(f"! {game_words.HINT_OFFLINE}")
        elif not played.hint_costs_rank or await confirm(self._lines, game_words.HINT_COST):
            await self._make("hint")

    async def _make(self, kind: Kind, tubes: Pour | None = None) -> None:
        played = self.played
        played.act(kind, tubes)
        self.is_acting = True
        try:
            # A script's line waits for its answer, but a person plays on while the server is away.
            await played.wait_for_answers(None if not is_typed() else 0 if self._is_offline() else ANSWER_WAIT_S)
        finally:
            self.is_acting = False
        if played.failure is not None:
            raise played.failure
        if played.unsaved:
            self._print()
        else:
            self.show_news()

    def _is_offline(self) -> bool:
        return is_typed() and not self._session.client.connected

    def _print_whole(self) -> None:
        say(f"Board {format_board(self.played.board)}")
        self._print()

    def _print(self) -> None:
        played, game = self.played, self.played.timed
        self._printed_seq = None if played.unsaved else game.seq
        say(*drawing.board(format_board(played.board)))
        if played.unsaved:
            say(f"{game_words.unsaved(len(played.unsaved), is_won=played.is_won)}.")
            say(game_words.star_marks(played.unsaved_stars) if played.unsaved_stars else None)
            say(game_words.DEAD_STOP if played.is_dead_stop else None)
            return
        with_time = self._session.profile.practice_clock or not played.may_hide_clock
        say(drawing.figures(game, with_time=with_time), game_words.outcome(game, with_time=with_time))
        say(played.why() or None)
        say("Type back to return to the last board that can be sorted." if game.undos else None)
        say(game_words.hint(played.hint) if played.hint else None)
        if game.status == "won":
            say(*(self._session.with_link(played.share).split("\n") if played.share else []))
            if game_words.has_ghost(game) and not self._session.is_local:
                link = self._session.share_link("challenge", to.with_run(game.game, game.run))
                say_link(f"Challenge: {link}", self._session.link_warning)
        unranked = game_words.why_unranked(game, self._session.client.now())
        say(unranked if unranked != self._unranked or game.status == "won" else None)
        self._unranked = unranked


class PlayLoop(PromptLoop):
    """A game outside any race."""

    def __init__(self, session: Session, wanted: to.OwnGame, lines: AsyncIterator[str] | None = None) -> None:
        super().__init__(session, lines)
        self._wanted = wanted
        self._remarked_win: tuple[str, int] | None = None
        self._remarking: asyncio.Task[None] | None = None

    async def begin(self) -> None:
        yesterday = (await self.client.today()).catch_up
        game = await opening.open_game(self.client, self._wanted)
        if whole := whole_of(game):
            self.leads_to, self.is_over = whole, True
            return
        say(_keys_for(game), *(self._wanted.remarks if isinstance(self._wanted, to.Play) else ()))
        if yesterday is not None and self._wanted == to.Play():
            say(f"{game_words.catch_up(yesterday)} Use `prism play --day {yesterday.day}{self.session.options}`.")
        await self._show(game)

    async def answer(self, line: str) -> bool:
        if line in ("n", "next") and (onward := ask_modes(lambda mode: mode.onward)):
            check_online_if_typed(self.session)
            await self._own_game.played.wait_for_answers()
            await self._show(await opening.open_game(self.client, onward))
        elif line == "clock":
            self.session.profile.toggle_practice_clock()
            say(f"The clock is {'shown' if self.session.profile.practice_clock else 'hidden'} in practice.")
        elif PlainGame.understands(line):
            await self._own_game.act(line)
            self._show_news()
            if self._remarking is not None:
                await asyncio.wait([self._remarking], timeout=ANSWER_WAIT_S if is_typed() else None)
        else:
            return False
        return True

    async def answer_enter(self) -> None:
        if self._own_game.played.is_won:
            await self.answer("n")

    def hear(self, event: Event) -> None:
        if isinstance(event, Game):
            self._show_news()

    def is_timed(self) -> bool:
        return self._own_game.played.is_against_clock

    def keys(self) -> str:
        return f"{_keys_for(self._own_game.played.saved)} {MORE_KEYS}"

    async def _show(self, game: Game) -> None:
        self._own_game = PlainGame(self.session, game, self.lines)
        self._remarked_win = game.game, game.seq
        open_games(self.session).on_answer = self._show_news
        await self._remark(game)

    def _show_news(self) -> None:
        self._own_game.show_news()
        played = self._own_game.played
        if played.is_win_saved and (win := (played.saved.game, played.saved.seq)) != self._remarked_win:
            self._remarked_win = win
            self._remarking = asyncio.create_task(self._remark(played.saved))

    async def _remark(self, game: Game) -> None:
        with suppress(RefusedError, ClientError):
            for remarks in REMARKS:
                say(*await remarks(self.session, game))
