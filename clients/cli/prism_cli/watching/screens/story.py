"""How watched games have gone, drawn from Fewest alone, so that a blind view may show it."""

from rich.text import Text
from textual.widget import Widget

from prism_cli.games import words as game_words
from prism_cli.games.screens.figures import fewest_colour, short_name
from prism_cli.games.screens.graph import EIGHTHS
from prism_cli.platform.screens.palette import BAD, GOOD, LIT_GLASS, MUTED, WARN
from prism_cli.watching import words as watch_words
from prism_protocol.replies import Game

TALLEST_GRAPH = 8
NAME_CELLS, DISTANCE_CELLS, TALLY_CELLS = 14, 9, 28
# A lane gives up its tally before its graph gets narrower than this.
NARROWEST_GRAPH = 20


def graph_rows(game: Game, width: int, height: int) -> list[Text]:
    """A column for each of the latest steps that fit, then a dot for each pour still needed."""
    steps = (game.graph or [])[1:][-width:]
    to_go = 0 if game.fewest is None else game.fewest - game.moves
    cells = max(1, min(3, width // max(1, len(steps) + to_go)))
    top = max([game.par + 3, *(value for value in steps if value is not None)])
    rows = [Text() for _ in range(height)]
    for value in steps:
        eighths = 8 * height if value is None else max(1, 8 * height * (value - game.par + 1) // (top - game.par + 1))
        for from_bottom, row in enumerate(reversed(rows)):
            glyph = "╳" if value is None else EIGHTHS[max(0, min(8, eighths - 8 * from_bottom))]
            row.append((glyph * max(1, cells - 1)).ljust(cells), fewest_colour(value, game.par))
    rows[-1].append(".".ljust(cells) * to_go, LIT_GLASS)
    for row in rows:
        row.truncate(min(width, rows[-1].cell_len), overflow="crop", pad=True)
    return rows


def caption(game: Game) -> Text:
    news = watch_words.latest(game)
    colour = WARN if news and news.startswith("That cost") else GOOD
    return Text.assemble((watch_words.tally(game), MUTED), (f"  {news}" if news else "", f"bold {colour}"))


def _distance(game: Game) -> Text:
    return Text(watch_words.distance(game), f"bold {BAD}" if game.fewest is None else "bold")


class Story(Widget):
    """One game as a tall graph, or several as a lane each. With none it takes no room."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._games: list[Game] = []

    def show(self, games: list[Game]) -> None:
        self.display = bool(games)
        if games != self._games:
            self._games = games
            self.refresh()

    def render(self) -> Text:
        width, height = max(1, self.size.width - 2), self.size.height
        if len(self._games) == 1:
            (game,) = self._games
            rows = [_distance(game), *graph_rows(game, width, max(1, min(TALLEST_GRAPH, height - 1)))]
            for row in rows:
                row.align("center", width)
        else:
            tall = max(1, min(TALLEST_GRAPH // 2, height // max(1, len(self._games))))
            rows = [row for game in self._games for row in _lane(game, width, tall)]
        return Text("\n").join(rows)


def _lane(game: Game, width: int, height: int) -> list[Text]:
    name = short_name(game.player.name, game_words.player_of(game).removeprefix(game.player.name), NAME_CELLS)
    name.align("right", NAME_CELLS)
    distance = _distance(game)
    distance.align("right", DISTANCE_CELLS)
    room = max(1, width - NAME_CELLS - DISTANCE_CELLS - 2)
    has_tally = room - TALLY_CELLS >= NARROWEST_GRAPH
    room -= TALLY_CELLS * has_tally
    *upper, floor = graph_rows(game, room, height)
    floor.align("left", room)
    tally = Text(f" {watch_words.tally(game)}" if has_tally else "", MUTED)
    margin = Text(" " * (NAME_CELLS + DISTANCE_CELLS + 2))
    return [*(margin + row for row in upper), Text.assemble(name, distance, "  ", floor, tally)]
