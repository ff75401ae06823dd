"""From its destinations to the plain client."""

from urllib.parse import quote

from prism_cli.client import RefusedError
from prism_cli.platform.links import destination_at
from prism_cli.platform.plain.console import say
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.races import destinations as to
from prism_cli.races import seating
from prism_cli.races import words as race_words
from prism_cli.races.plain.racing import RaceLoop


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
