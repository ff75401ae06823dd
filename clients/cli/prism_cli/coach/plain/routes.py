"""From its destinations to the plain client."""

from prism_cli.coach import destinations as to
from prism_cli.coach.plain.drills import DrillLoop
from prism_cli.platform.plain.routing import Terminal, visit


@visit.register
async def _drills(wanted: to.Drills, terminal: Terminal) -> None:
    await terminal.run(DrillLoop(terminal.session, wanted, terminal.lines))
