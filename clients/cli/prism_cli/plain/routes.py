"""From a destination to the prompt loop or report that serves it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from prism_cli import destinations as to
from prism_cli import operations, seating, words
from prism_cli.client import Client, RefusedError
from prism_cli.keyboard import latin_key
from prism_cli.plain import account, reports
from prism_cli.plain.console import read_lines, say
from prism_cli.plain.playing import PlayLoop
from prism_cli.plain.prompt_loop import say_connection_news
from prism_cli.plain.racing import RaceLoop
from prism_cli.plain.watching import WatchLoop
from prism_cli.session import Session

T = TypeVar("T")


async def go(session: Session, wanted: to.Destination, *, as_json: bool = False) -> None:
    client = session.client

    def printer(in_words: Callable[[T], None]) -> Callable[[T], None]:
        return (lambda value: say(operations.as_json(value))) if as_json else in_words

    match wanted:
        case to.Home():
            await _offer_today(session)
        case to.Play() | to.Resume():
            await PlayLoop(session, wanted).run()
        case to.HostRace() | to.JoinRace() | to.QuickMatch() | to.BotRace() | to.GhostRace() | to.Rematch():
            await _race(session, wanted)
        case to.Watch():
            await WatchLoop(session, wanted).run()
        case to.Live(follow):
            await _report(client, client.live(follow=follow or None), printer(reports.say_live), follow, as_json)
        case to.Top(group=group, follow=follow):
            top = replace(wanted, group=group and await operations.find_group(client, group))
            page = operations.read_leaderboard(client, top)
            await _report(client, page, printer(reports.say_leaderboard), follow, as_json)
        case to.Stats():
            printer(reports.say_stats)(await client.stats())
        case to.History(limit):
            printer(reports.say_history)(await operations.read_history(client, limit))
        case to.Review(steps=steps):
            review = await operations.read_review(client, wanted)
            printer(lambda _: reports.say_review(review, steps=steps))(review)
        case to.JoinGroup():
            await account.join_group(session, wanted)


async def _report(client: Client, asking: Awaitable[T], show: Callable[[T], None], follow: bool, quiet: bool) -> None:
    with client.events() as events:
        show(shown := await asking)
        while follow:
            event = await anext(events)
            if isinstance(event, type(shown)) and event != shown:
                show(shown := event)
            elif not quiet:
                say_connection_news(event)


async def _race(session: Session, wanted: to.Racing, lines: AsyncIterator[str] | None = None) -> None:
    lines = lines or read_lines()
    try:
        await RaceLoop(session, wanted, lines).run()
    except RefusedError as refusal:
        if not (isinstance(wanted, to.JoinRace) and seating.can_only_be_watched(refusal)):
            raise
        say(f"{refusal} Watching instead.")
        await WatchLoop(session, to.Watch(wanted.race), lines).run()


async def _offer_today(session: Session) -> None:
    """Showing the board starts its clock, so that waits for a choice."""
    today = await session.client.today()
    state = "finished" if today.finished else "begun" if today.game else "covered"
    prompt = "Type p to play, r to race or q to quit."
    say(f"Daily: {words.board_name(today.size, today.day)}, {state}. Streak {today.streak}.")
    say(f"{words.catch_up(today.catch_up)} Type y to play it." if today.catch_up else None, prompt)
    async for line in (lines := read_lines()):
        match latin_key(line):
            case "p" | "play":
                return await PlayLoop(session, to.Play(), lines).run()
            case "y" | "yesterday" if today.catch_up:
                return await PlayLoop(session, to.Play(day=today.catch_up.day), lines).run()
            case "r" | "race":
                return await _race(session, to.HostRace(), lines)
            case "q" | "quit":
                break
            case choice if choice:
                say(f"! Not understood. {prompt}")
    return None
