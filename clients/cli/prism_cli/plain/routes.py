"""From a destination to the talk or report that serves it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from prism_cli import destinations as to
from prism_cli import errands, words
from prism_cli.client import Client, RefusedError
from prism_cli.plain import reports
from prism_cli.plain.console import read_lines, say
from prism_cli.plain.playing import PlayTalk
from prism_cli.plain.racing import RaceTalk
from prism_cli.plain.talk import tell_of_connection
from prism_cli.plain.watching import WatchTalk
from prism_cli.visit import Visit

T = TypeVar("T")


async def go(visit: Visit, wanted: to.Destination, *, as_json: bool = False) -> None:
    client = visit.client

    def printer(in_words: Callable[[T], None]) -> Callable[[T], None]:
        return (lambda value: say(errands.as_json(value))) if as_json else in_words

    match wanted:
        case to.Home():
            await _offer_today(visit)
        case to.Play() | to.Resume():
            await PlayTalk(visit, wanted).run()
        case to.HostRace() | to.JoinRace() | to.QuickMatch() | to.BotRace() | to.GhostRace() | to.Rematch():
            await _race(visit, wanted)
        case to.Watch():
            await WatchTalk(visit, wanted).run()
        case to.Live(follow):
            await _report(client, client.live(follow=follow or None), printer(reports.say_live), follow, as_json)
        case to.Top(group=group, follow=follow):
            top = replace(wanted, group=group and await errands.find_group(client, group))
            page = errands.read_leaderboard(client, top)
            await _report(client, page, printer(reports.say_leaderboard), follow, as_json)
        case to.Stats():
            printer(reports.say_stats)(await client.stats())
        case to.History(limit):
            printer(reports.say_history)(await errands.read_history(client, limit))
        case to.Review(steps=steps):
            review = await errands.read_review(client, wanted)
            printer(lambda _: reports.say_review(review, steps=steps))(review)
        case to.JoinGroup(code):
            reports.say_group(visit, await client.group_join(code))


async def _report(client: Client, asking: Awaitable[T], show: Callable[[T], None], follow: bool, quiet: bool) -> None:
    with client.events() as events:
        show(shown := await asking)
        while follow:
            event = await anext(events)
            if isinstance(event, type(shown)) and event != shown:
                show(shown := event)
            elif not quiet:
                tell_of_connection(event)


async def _race(visit: Visit, wanted: to.Racing, lines: AsyncIterator[str] | None = None) -> None:
    try:
        await RaceTalk(visit, wanted).run(lines)
    except RefusedError as refusal:
        if not (isinstance(wanted, to.JoinRace) and errands.can_only_be_watched(refusal)):
            raise
        say(f"{refusal} Watching instead.")
        await WatchTalk(visit, to.Watch(wanted.race)).run(lines)


async def _offer_today(visit: Visit) -> None:
    """Showing the board starts its clock, so that waits for a choice."""
    today = await visit.client.today()
    state = "finished" if today.finished else "begun" if today.game else "covered"
    prompt = "Type p to play, r to race or q to quit."
    say(f"Daily: {words.board_name(today.size, today.day)}, {state}. Streak {today.streak}.", prompt)
    async for line in (lines := read_lines()):
        match line.lower():
            case "p" | "play":
                return await PlayTalk(visit, to.Play()).run(lines)
            case "r" | "race":
                return await _race(visit, to.HostRace(), lines)
            case "q" | "quit":
                break
            case choice if choice:
                say(f"! Not understood. {prompt}")
    return None
