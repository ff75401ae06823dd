"""From its destinations to the plain client."""

from functools import partial

from prism_cli.games import destinations as to
from prism_cli.games import opening
from prism_cli.games.plain import printouts
from prism_cli.games.plain.playing import PlayLoop
from prism_cli.platform.plain.routing import Terminal, visit


@visit.register
async def _play(wanted: to.OwnGame, terminal: Terminal) -> None:
    await terminal.run(PlayLoop(terminal.session, wanted, terminal.lines))


@visit.register
async def _history(wanted: to.History, terminal: Terminal) -> None:
    terminal.report(await opening.read_history(terminal.client, wanted.limit), printouts.say_history)


@visit.register
async def _review(wanted: to.Review, terminal: Terminal) -> None:
    review = await opening.read_review(terminal.client, wanted)
    if wanted.try_again is None:
        terminal.report(review, partial(printouts.say_review, steps=wanted.steps))
    else:
        await visit(opening.before_mistake(review, wanted.try_again), terminal)
