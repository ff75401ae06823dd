"""From its destinations to the plain client."""

from prism_cli.events import destinations as to
from prism_cli.events.plain.loop import EventLoop
from prism_cli.events.plain.printouts import say_list
from prism_cli.platform.plain.console import say
from prism_cli.platform.plain.routing import Terminal, visit


@visit.register
async def _event(wanted: to.InEvent, terminal: Terminal) -> None:
    await terminal.run(EventLoop(terminal.session, wanted, terminal.lines))


@visit.register
async def _list(wanted: to.EventList, terminal: Terminal) -> None:
    await say_list(terminal.client, wanted, as_json=terminal.as_json)


@visit.register
async def _plan(wanted: to.PlanEvent, terminal: Terminal) -> None:
    say("`prism event create NAME` makes an event, and opens its controls.")
