"""From its destination to the plain client."""

from prism_cli.platform.destinations import Destination
from prism_cli.platform.plain.console import say
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.rush import destinations as to
from prism_cli.rush import opening
from prism_cli.rush import words as rush_words
from prism_cli.rush.plain.playing import RushLoop
from prism_cli.rush.plain.result import say_result


@visit.register
async def _rush(wanted: to.Rush, terminal: Terminal) -> None:
    found = await opening.find(terminal.client, wanted)
    if isinstance(found, Destination):
        await visit(found, terminal)
    elif found is None or found.state == "running":
        await terminal.run(RushLoop(terminal.session, found, terminal.lines))
    else:
        say(rush_words.title(found))
        await say_result(terminal.session, found)
        say(f"To review a board: prism review GAME{terminal.session.options}")
