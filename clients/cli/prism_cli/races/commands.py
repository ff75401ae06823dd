"""`prism race`."""

from typing import Annotated, Literal

import typer

from prism_cli.platform.options import AsJson, Options, Size, at_most_one, examples, with_options
from prism_cli.platform.running import go
from prism_cli.races import destinations as to

RACE_EXAMPLES = examples(
    "prism race", "prism race http://games.example:8765/race/K7QD", "prism race --quick", "prism race --bot --size hard"
)


@with_options
def race(
    options: Options,
    invite: Annotated[
        list[str] | None, typer.Argument(metavar="CODE|LINK", help="A race to join, or a challenge link.")
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Be matched with a stranger.")] = False,
    bot: Annotated[bool, typer.Option("--bot", help="Race the bot nearest your rating, unrated.")] = False,
    strength: Annotated[
        int | None, typer.Option(min=1, max=to.HOUSE_BOTS, help="Race this bot, rated; on a medium board unless given.")
    ] = None,
    ghost: Annotated[str | None, typer.Option(metavar="GAME", help="Race the replay of a finished game.")] = None,
    size: Annotated[Size | None, typer.Option(help="A fresh board, not today's.")] = None,
    goal: Annotated[Literal["sort", "par"] | None, typer.Option(help="par: only a finish on par wins.")] = None,
    seats: Annotated[int | None, typer.Option(min=2, max=8, help="How many can race; 2 unless given.")] = None,
) -> None:
    """Race others. Alone, it opens a race on today's board and gives the link to send; with --local, a bot races."""
    # The shell splits a code that is typed with a space in it.
    options, link = options.following(" ".join(invite) if invite else None, "race", "challenge", "bot")
    at_most_one(LINK=link, ghost=ghost, size=size)
    if strength is not None:
        at_most_one(LINK=link, quick=quick, ghost=ghost, goal=goal, strength=strength)
        at_most_one(seats=seats, strength=strength)
        go(options, to.BotRace(size or "medium", strength))
        return
    for name, lobby_term in (("goal", goal), ("seats", seats)):
        at_most_one(LINK=link, quick=quick, bot=bot, ghost=ghost, **{name: lobby_term})
    if options.local and link is None and ghost is None:
        # Nobody could use a lobby's link, or come to the queue.
        if seats or goal:
            raise typer.BadParameter("Nobody else can join a --local race. Leave out --seats and --goal to race a bot.")
        quick, bot = False, True
    if link is not None:
        go(options, to.JoinRace(link.target) if link.kind == "race" else link.destination())
    elif ghost is not None:
        go(options, to.GhostRace(ghost))
    else:
        go(options, to.QuickMatch(size) if quick else to.BotRace(size) if bot else to.HostRace(size, goal, seats))


@with_options
def bots(options: Options, as_json: AsJson = False) -> None:
    """Show the ladder of bots, and which of them you have beaten."""
    go(options, to.Bots(), as_json=as_json)


def register(app: typer.Typer) -> None:
    app.command(epilog=RACE_EXAMPLES)(race)
    app.command(epilog=examples("prism bots --local", "prism race --strength 2"))(bots)
