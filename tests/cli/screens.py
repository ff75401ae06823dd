"""The full-screen game under Textual's pilot, read as a player reads it."""

from collections import Counter
from contextlib import asynccontextmanager

from textual.events import Key

from prism_cli.games.saving.open_games import OpenGames
from prism_cli.games.screens.balls import BALLS
from prism_cli.games.screens.board import TUBE_KEYS, BoardView
from prism_cli.home.screens.app import PrismApp
from prism_cli.platform.destinations import Home
from prism_cli.platform.options import Options
from prism_cli.platform.screens.figure import Figure
from prism_cli.platform.session import open_session
from prism_solver import parse_board
from tests.cli.command import best_pours
from tests.support.wire import eventually

KEY_NAMES = {"-": "minus", "=": "equals_sign", "[": "left_square_bracket", "]": "right_square_bracket"}


@asynccontextmanager
async def open_app(server, destination=None, *, size=(80, 24), name="Ada", **options):
    async with open_session(Options(server=server.url, name=name, **options), OpenGames, patience_s=None) as session:
        app = PrismApp(session, destination or Home())
        async with app.run_test(size=size, notifications=True) as pilot:
            yield Player(app, pilot)


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot
        self.press = pilot.press

    @property
    def client(self):
        return self.app.session.client

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def board(self):
        return self.app.screen.query_one(BoardView)

    @property
    def tubes(self):
        return "/".join(tube or "-" for tube in self.board.scene.tubes)

    def figures(self):
        return [figure.value for figure in self.app.screen.query(Figure)]

    async def until(self, condition):
        try:
            return await eventually(condition, 40)
        except TimeoutError:
            raise AssertionError(f"gave up waiting, on this screen:\n{self.text}") from None

    async def sees(self, *phrases):
        await self.until(lambda: all(phrase in self.text for phrase in phrases))

    async def reads(self, sentence):
        """As `sees`, for words that may wrap."""
        await self.until(lambda: sentence in " ".join(self.text.replace("│", " ").split()))

    async def tube_places(self):
        await self.pilot.pause()
        return [region.translate(self.board.region.offset) for region in self.board.regions()]

    def type_ahead(self, keys):
        """Faster than `press`, which waits for the screen after each key."""
        for key in keys:
            self.app.post_message(Key(KEY_NAMES.get(key, key), key))

    async def enter(self, text):
        await self.sees("enter accept")
        await self.press("ctrl+u")
        self.type_ahead(text)
        await self.until(lambda: self.app.focused.value == text)
        await self.press("enter")

    async def pour(self, *pours):
        self.type_ahead(TUBE_KEYS[tube] for pour in pours for tube in pour)
        await self.pilot.pause()

    async def sort(self):
        await self.pour(*best_pours(self.tubes))
        await self.sees("Sorted in")

    async def click_tube(self, tube):
        region = self.board.regions()[tube]
        await self.pilot.click(self.board, offset=(region.x + 1, region.y + region.height // 2))


def balls_on_screen(player):
    board = "".join(line.text for line in player.board.render_lines(player.board.size.region))
    return Counter({letter: board.count(ball.symbol) for letter, ball in BALLS.items()})


def balls_of(tubes):
    return Counter("".join(parse_board(tubes)))
