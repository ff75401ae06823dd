"""From its destinations to the plain client."""

from dataclasses import replace

from prism_cli.leaderboards import destinations as to
from prism_cli.leaderboards import tables
from prism_cli.leaderboards import words as leaderboard_words
from prism_cli.leaderboards.kinds import KINDS
from prism_cli.leaderboards.reading import read_leaderboard
from prism_cli.platform import words
from prism_cli.platform.plain.console import say, say_table
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.platform.tables import with_column
from prism_cli.players import my_groups
from prism_protocol.replies import Leaderboard


def say_leaderboard(page: Leaderboard) -> None:
    say(f"Leaderboard: {leaderboard_words.leaderboard_title(page)}")
    table = tables.leaderboard(page)
    if KINDS[page.board].has_games:
        table = with_column(table, "Game", [row.game or words.DASH for row in tables.leaderboard_rows(page)])
    if table.rows:
        say_table(table)
        say(tables.footnote(page))
    elif not (page.total or page.only_bots):
        say(f"Nobody yet. Be the first with `prism {KINDS[page.board].way_on.command}`.")
    if counts := [f"{label}: {players}" for label, players in tables.distribution(page) if players]:
        say(f"{leaderboard_words.DISTRIBUTION}  {'  '.join(counts)}")
    say(leaderboard_words.my_standing(page))


@visit.register
async def _top(wanted: to.Top, terminal: Terminal) -> None:
    client = terminal.client
    group = await my_groups.my_group(client, wanted.group) if wanted.group else None
    check = await my_groups.check_membership(client, group if wanted.follow else None)
    page = read_leaderboard(client, replace(wanted, group=group.group if group else wanted.group))
    await terminal.keep_reporting(page, say_leaderboard, follow=wanted.follow, check=check)
