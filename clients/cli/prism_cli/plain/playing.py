"""Playing a board line by line."""

import re

from prism_cli import destinations as to
from prism_cli import operations, words
from prism_cli.client import Event
from prism_cli.plain import drawing, reports
from prism_cli.plain.console import say
from prism_cli.plain.prompt_loop import PromptLoop
from prism_cli.session import Session
from prism_protocol.replies import Game

POUR = re.compile(r"([0-9]{1,4})(?:\s+|\s*(?:,|-?>|-|into|to)\s*)([0-9]{1,4})")
SHORT_FORMS = {"undo": "z", "u": "z", "hint": "h", "reset": "r", "board": "b", "review": "v"}
KEYS = "`3 7` pours tube 3 into 7; z undo, h hint, r reset, b board, v review, q quit."


class PlainGame:
    """The player's own game: it turns lines into actions and prints each new state once."""

    def __init__(self, session: Session, game: Game) -> None:
        self.game = game
        self._session = session
        self._undo_explained = game.pours > game.moves
        say(f"{words.game_title(game)}  (game {game.game})", f"Board {game.tubes}")
        self._print()

    @staticmethod
    def understands(line: str) -> bool:
        return bool(POUR.fullmatch(line)) or line in SHORT_FORMS or line in SHORT_FORMS.values()

    async def act(self, line: str) -> None:
        client = self._session.client
        # The library may hold a move from another device that has yet to be printed.
        self.show(client.latest_game(self.game.game) or self.game)
        if tubes := POUR.fullmatch(line):
            self.show(await client.pour(self.game, int(tubes[1]) - 1, int(tubes[2]) - 1))
            return
        match SHORT_FORMS.get(line, line):
            case "z":
                self.show(await client.undo(self.game))
                if self.game.ranked and not self._undo_explained:
                    self._undo_explained = True
                    say(words.FIRST_UNDO)
            case "r":
                self.show(await client.reset(self.game))
            case "h":
                game = await client.hint(self.game)
                self.show(game)
                say(words.hint(game.hint) if game.hint else None)
            case "b":
                say(f"Board {self.game.tubes}")
                self._print()
            case "v":
                run = self.game.run if self.game.status == "won" else 0
                reports.say_review(await client.review(self.game.game, run=run))

    def show(self, game: Game) -> None:
        if game.game == self.game.game and game.seq > self.game.seq:
            self.game = game
            self._print()

    def _print(self) -> None:
        game = self.game
        say(*drawing.board(game.tubes or ""), drawing.figures(game), words.outcome(game))
        if game.status == "won":
            say(*(game.share.split("\n") if game.share else []))
            if not self._session.is_local:
                say(f"Challenge: {self._session.address.link('challenge', game.game)}")


class PlayLoop(PromptLoop):
    """A game outside any race."""

    def __init__(self, session: Session, wanted: to.Play | to.Resume) -> None:
        super().__init__(session)
        self._wanted = wanted

    async def begin(self) -> None:
        game = await operations.open_game(self.client, self._wanted)
        say(KEYS, *(self._wanted.remarks if isinstance(self._wanted, to.Play) else ()))
        self._own_game = PlainGame(self.session, game)

    async def answer(self, line: str) -> bool:
        if understood := PlainGame.understands(line):
            await self._own_game.act(line)
        return understood

    def hear(self, event: Event) -> None:
        if isinstance(event, Game):
            self._own_game.show(event)

    def keys(self) -> str:
        return KEYS
