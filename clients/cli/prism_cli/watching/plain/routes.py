"""From its destinations to the plain client."""

from functools import partial

from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.watching import destinations as to
from prism_cli.watching import finding
from prism_cli.watching.plain import printouts
from prism_cli.watching.plain.watching import WatchLoop


@visit.register
async def _watch(wanted: to.Watch, terminal: Terminal) -> None:
    await terminal.run(WatchLoop(terminal.session, wanted, terminal.lines))


@visit.register
async def _live(wanted: to.Live, terminal: Terminal) -> None:
    live = terminal.client.live(follow=wanted.follow or None)
    await terminal.keep_reporting(
        live, lambda now: printouts.say_live(now, terminal.client.now()), follow=wanted.follow
    )


@visit.register
async def _profile(wanted: to.Player, terminal: Terminal) -> None:
    profile = await finding.read_profile(terminal.client, wanted.player)
    playing = await finding.now_playing(terminal.client, profile)
    terminal.report(profile, partial(printouts.say_profile, playing=playing(terminal.client.now())))
