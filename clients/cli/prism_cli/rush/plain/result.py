"""A finished Rush, printed once."""

from prism_cli.games import outages
from prism_cli.platform.plain.console import say, say_table
from prism_cli.platform.session import Session
from prism_cli.platform.tables import with_column
from prism_cli.rush import opening, tables
from prism_cli.rush import words as rush_words
from prism_protocol.replies import Rush


async def say_result(session: Session, rush: Rush) -> None:
    is_mine = rush.player.id == session.client.player.id
    say(f"Rush over. Score {rush.score}: {rush_words.tally(rush)}", rush_words.against_best(rush, is_mine=is_mine))
    say(await opening.read_places(session.client, rush) if session.client.connected else None)
    say(rush_words.lifted(rush), rush_words.why_unranked(rush, is_mine=is_mine), outages.news(rush))
    say_table(with_column(tables.boards(rush), "Game", [board.game for board in rush.boards]))
    say(*(share.split("\n") if (share := rush_words.share(session, rush)) else []))
