"""The questions that lead from the home screen to a destination."""

from datetime import timedelta
from typing import Literal, get_args

from textual.app import App

from prism_cli.client import RefusedError
from prism_cli.coach import destinations as to_coach
from prism_cli.events import destinations as to_events
from prism_cli.friends.screens.friends import OTHER_WAYS, Way
from prism_cli.games import destinations as to_games
from prism_cli.games import words as game_words
from prism_cli.games.mode import MODES
from prism_cli.games.own_deal import read_own_deal
from prism_cli.platform.destinations import Destination
from prism_cli.platform.errors import CommandError
from prism_cli.platform.screens.dialogs import ask, choose
from prism_cli.platform.screens.page import PageHost
from prism_cli.platform.screens.pasting import read_link
from prism_cli.platform.session import Session
from prism_cli.races import destinations as to_races
from prism_protocol.fields import Goal, Size
from prism_solver import SIZES, BoardError

_SIZES: dict[str, Size] = {f"{size.capitalize():8}{SIZES[size]:2} colours": size for size in get_args(Size)}


async def choose_play(app: App[None], host: PageHost) -> Destination | None:
    client = host.session.client
    games = (await client.history()).games if client.connected else []
    begun = [game for game in games if game.kind == "practice" and game.moves is None]
    of_modes = sorted([choice for mode in MODES.values() for choice in await mode.menu_choices(client)])
    choices: dict[str, Destination | Literal["free"]] = {choice.label: choice.destination for choice in of_modes}
    choices["A free board"] = "free"
    choices["Five drills: find the best move"] = to_coach.Drills()
    # Older ones are in the history.
    for past in begun[:2]:
        label = f"Go on with my game: {game_words.board_of(past)}"
        choices[label + " (older)" * (label in choices)] = to_games.Resume(past.game or "")
    chosen = await choose(app, "Play", choices)
    return await _choose_free_board(app, host.session) if chosen == "free" else chosen


async def _choose_free_board(app: App[None], session: Session) -> to_games.Play | None:
    boards: dict[str, Size | Literal["day", "deal"]] = {**_SIZES, "A past daily": "day", "My own board": "deal"}
    match await choose(app, "A free board", boards):
        case None:
            return None
        case "day":
            yesterday = session.today() - timedelta(days=1)
            day = await ask(app, "A past daily", "Which day, as YYYY-MM-DD?", yesterday.isoformat())
            return None if day is None else to_games.Play(day=day)
        case "deal":
            return await _ask_deal(app)
        case size:
            return to_games.Play(size=size)


async def _ask_deal(app: App[None]) -> to_games.Play | None:
    text = await ask(app, "My own board", "A file, or tubes from bottom to top: ABCA/BBCA/CABC/-/-")
    if text is None or text == "-":
        return None
    try:
        return read_own_deal(text)
    except BoardError as error:
        raise CommandError(str(error)) from None


def _straight_to(destination: Destination) -> Way:
    async def way(_app: App[None], _session: Session) -> Destination:
        return destination

    return way


async def _choose_fresh_match(app: App[None], _session: Session) -> to_races.QuickMatch | None:
    size = await choose(app, "Board", _SIZES)
    return None if size is None else to_races.QuickMatch(size)


async def _ask_invitation(app: App[None], session: Session) -> Destination | None:
    text = await ask(app, "Join", "Type the code of a race or an event, or paste any link.")
    return None if text is None else await _find_invitation(text, session)


async def _find_invitation(text: str, session: Session) -> Destination:
    """The codes of races and of events look alike."""
    link = read_link(text, "race", session)
    if "/" in text:
        return link.destination()
    session.check_online()
    try:
        await session.client.watch_race(link.target)
    except RefusedError as no_race:
        if no_race.code != "not_found":
            raise
        try:
            return to_events.JoinEvent((await session.client.watch_event(link.target)).event)
        except RefusedError as no_event:
            if no_event.code not in ("not_found", "bad_frame"):
                raise
            raise CommandError("There is no race or event with that code.") from None
    await session.client.unwatch(race=link.target)
    return link.destination()


async def _choose_board(app: App[None]) -> Size | Literal["today"] | None:
    boards: dict[str, Size | Literal["today"]] = {"Today's board": "today", **_SIZES}
    return await choose(app, "Board", boards)


async def _choose_terms(app: App[None], _session: Session) -> to_races.HostRace | None:
    goals: dict[str, Goal] = {"First to sort it": "sort", "First to sort it on par": "par"}
    if (board := await _choose_board(app)) is None or (goal := await choose(app, "Goal", goals)) is None:
        return None
    seats = await choose(app, "Rivals", {f"{seats} seats": seats for seats in range(2, 9)})
    return None if seats is None else to_races.HostRace(None if board == "today" else board, goal, seats)


OTHER_WAYS.update(
    {
        "Quick match on today's board": _straight_to(to_races.QuickMatch()),
        "Invite anyone to today's board, by a link": _straight_to(to_races.HostRace()),
        "Join with a code or link": _ask_invitation,
        "Quick match on a fresh board": _choose_fresh_match,
        "Set up a race of my own": _choose_terms,
        "Race a bot": _straight_to(to_races.Bots()),
        "Events, for a whole room": _straight_to(to_events.EventList()),
    }
)
