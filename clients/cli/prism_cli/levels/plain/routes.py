"""From its destinations to the plain client, and what is said around a level's board."""

from functools import partial

from prism_cli.games.plain.playing import REMARKS
from prism_cli.levels import destinations as to
from prism_cli.levels import words as level_words
from prism_cli.levels.chapters import STARS_IN_A_CHAPTER, chapters, finished_by
from prism_cli.levels.keeping import needs_key
from prism_cli.platform import words
from prism_cli.platform.plain.console import is_typed, say, say_table
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.platform.session import Session
from prism_cli.platform.tables import Table
from prism_protocol.replies import Game, Levels


def _say_chapters(session: Session, levels: Levels) -> None:
    rows = [
        [
            str(chapter.number),
            f"{min(chapter.best)}-{max(chapter.best)}",
            f"{chapter.stars}/{STARS_IN_A_CHAPTER}",
            "".join(str(stars or words.DASH) for stars in chapter.best.values()),
            level_words.lesson(chapter.lesson).title,
        ]
        for chapter in chapters(levels)
    ]
    say_table(Table(["Chapter", "Levels", "Stars", "On each level", "Lesson"], rows))
    # After the table, which is longer than a screen.
    say(level_words.totals(levels))
    say(f"To play: prism play {'--continue' if levels.next else '--level N'}{session.options}")


@visit.register
async def _chapters(wanted: to.Chapters, terminal: Terminal) -> None:
    terminal.report(await terminal.client.levels(), partial(_say_chapters, terminal.session))


async def _remarks(session: Session, game: Game) -> list[str]:
    if game.status == "won":
        return await _after_win(session, game)
    lines = [f"{level_words.place(game)}.", level_words.lesson(game.lesson).tip, level_words.best_so_far(game)]
    return [line for line in lines if line] if game.level else []


async def _after_win(session: Session, game: Game) -> list[str]:
    levels = await session.client.levels()
    lines = [level_words.new_best(game), level_words.next_star(game)] if game.level else []
    if chapter := finished_by(game, levels):
        lines.append(level_words.finished(chapter))
        if await needs_key(session):
            lines.append(f"{level_words.ONLY_HERE} `prism account key{session.options}` makes one.")
    if levels.next:
        lines.append(f"Next: level {levels.next}. {'Press Enter' if is_typed() else 'Type n'} to play it.")
    elif game.level:
        lines.append("You have sorted every level!")
    return [line for line in lines if line]


REMARKS.append(_remarks)
