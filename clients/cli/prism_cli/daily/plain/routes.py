"""From its destinations to the plain client."""

from prism_cli.daily import destinations as to
from prism_cli.daily import tables
from prism_cli.daily.days import way_into
from prism_cli.daily.sections import sections
from prism_cli.games import words as game_words
from prism_cli.games.mode import ask_modes
from prism_cli.games.plain.playing import REMARKS
from prism_cli.platform import words
from prism_cli.platform.plain.console import say, say_table
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.platform.session import Session
from prism_protocol.replies import Game, Stats

WIDTH = 80


def say_stats(stats: Stats) -> None:
    say(game_words.bests(stats))
    say(*(f"{label} {value}" for label, value in tables.totals(stats)))
    if stats.sizes:
        say_table(tables.sizes(stats))
    for day in stats.days[-7:]:
        best = f"{words.count(day.best_moves, 'move')}, {game_words.against_par(day.best_moves - day.par)}"
        say(f"Best on {day.day}: {best}, {words.clock(day.best_time_ms)}")
    if days := sorted(tables.calendar(stats).items())[-7:]:
        say(f"Days played: {', '.join(f'{day} {state}' for day, state in days)}")
    for lines in sections(stats, WIDTH):
        say(*lines)


@visit.register
async def _stats(wanted: to.Stats, terminal: Terminal) -> None:
    terminal.report(await terminal.client.stats(), say_stats)


@visit.register
async def _day(wanted: to.Day, terminal: Terminal) -> None:
    await visit(await way_into(terminal.client, wanted.day), terminal)


async def _remarks(session: Session, game: Game) -> list[str]:
    if game.kind != "daily" or game.status != "won":
        return []
    page = await session.client.leaderboard(day=game.day, limit=1)
    rank = [f"Rank {page.me.rank} of {page.total}."] if page.me else []
    offer = ask_modes(lambda mode: mode.offer_after(page, session.today().isoformat()))
    return [*rank, f"{offer.words} `prism {offer.command}{session.options}` plays one."] if offer else rank


REMARKS.append(_remarks)
