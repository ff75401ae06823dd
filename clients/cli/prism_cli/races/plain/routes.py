"""From its destinations to the plain client."""

from functools import partial
from urllib.parse import quote

from prism_cli.client import RefusedError
from prism_cli.platform.links import destination_at
from prism_cli.platform.plain.console import say
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.platform.session import Session
from prism_cli.races import bots, seating
from prism_cli.races import destinations as to
from prism_cli.races import words as race_words
from prism_cli.races.plain.racing import RaceLoop
from prism_protocol.replies import Ladder


def _say_ladder(session: Session, ladder: Ladder) -> None:
    for bot in reversed(ladder.bots):
        face, _, way = bots.character(bot)
        say(f"{bot.strength} ({face}) {bots.titled(bot):<17}{bots.standing(ladder, bot)}".rstrip(), f"        {way}")
    say(f"To race the next: prism race --strength {ladder.next}{session.options}")


@visit.register
async def _ladder(wanted: to.Bots, terminal: Terminal) -> None:
    terminal.report(await terminal.client.ladder(), partial(_say_ladder, terminal.session))


@visit.register
async def _race(wanted: to.Racing, terminal: Terminal) -> None:
    loop = RaceLoop(terminal.session, wanted, terminal.lines)
    try:
        await terminal.run(loop)
    except RefusedError as refusal:
        if loop.leads_to or not (isinstance(wanted, to.JoinRace) and seating.can_only_be_watched(refusal)):
            raise
        say(race_words.watching_instead(refusal))
        await visit(destination_at(f"/watch/{quote(wanted.race)}"), terminal)
