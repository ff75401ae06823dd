"""From a destination to the prompt loop or report that serves it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from prism_cli import account_words, leagues, operations, seating, words
from prism_cli import destinations as to
from prism_cli.client import Client, RefusedError
from prism_cli.errors import CommandError
from prism_cli.events import visiting, wording
from prism_cli.keyboard import latin_key
from prism_cli.plain import groups, reports
from prism_cli.plain.console import read_lines, say
from prism_cli.plain.drills import DrillLoop
from prism_cli.plain.events.loop import EventLoop
from prism_cli.plain.events.reports import say_list
from prism_cli.plain.playing import PlayLoop
from prism_cli.plain.prompt_loop import say_connection_news
from prism_cli.plain.racing import RaceLoop
from prism_cli.plain.watching import WatchLoop
from prism_cli.session import Session
from prism_protocol.replies import Account, Group

T = TypeVar("T")


async def go(session: Session, wanted: to.Destination, *, as_json: bool = False) -> None:
    client = session.client

    def printer(in_words: Callable[[T], None]) -> Callable[[T], None]:
        return (lambda value: say(operations.as_json(value))) if as_json else in_words

    match wanted:
        case to.Home():
            await _offer_today(session)
        case to.Play() | to.Resume() | to.TryAgain():
            await PlayLoop(session, wanted).run()
        case to.Drills():
            await DrillLoop(session, wanted).run()
        case to.HostRace() | to.JoinRace() | to.QuickMatch() | to.BotRace() | to.GhostRace() | to.Rematch():
            await _race(session, wanted)
        case to.JoinEvent() | to.WatchEvent() | to.HostEvent() | to.NewEvent():
            await EventLoop(session, wanted).run()
        case to.EventList():
            await say_list(client, wanted, as_json=as_json)
        case to.Watch():
            await WatchLoop(session, wanted).run()
        case to.Live(follow):
            await _report(client, client.live(follow=follow or None), printer(reports.say_live), follow, as_json)
        case to.Top(group=named, follow=follow):
            group = await operations.my_group(client, named) if named else None
            page = operations.read_leaderboard(client, replace(wanted, group=group.group if group else named))
            await _report(client, page, printer(reports.say_leaderboard), follow, as_json, group)
        case to.League(named, first_day, last_day, follow):
            group = await leagues.one_of_my_groups(client, named)
            league = client.league(group.group, first_day=first_day, last_day=last_day, follow=follow or None)
            show = printer(partial(groups.say_league, me=client.player.id))
            await _report(client, league, show, follow, as_json, group)
        case to.Stats():
            printer(reports.say_stats)(await client.stats())
        case to.Player(player):
            printer(reports.say_profile)(await operations.read_profile(client, player))
        case to.History(limit):
            printer(reports.say_history)(await operations.read_history(client, limit))
        case to.Review(try_again=int(number)):
            await go(session, operations.before_mistake(await operations.read_review(client, wanted), number))
        case to.Review(steps=steps):
            review = await operations.read_review(client, wanted)
            printer(lambda _: reports.say_review(review, steps=steps))(review)
        case to.JoinGroup():
            await groups.join(session, wanted)


async def _report(
    client: Client,
    asking: Awaitable[T],
    show: Callable[[T], None],
    follow: bool,
    quiet: bool,
    group: Group | None = None,
) -> None:
    with client.events() as events:
        if follow and group is not None:
            # Only the account tells of a removal.
            await client.account(follow=True)
        show(shown := await asking)
        while follow:
            event = await anext(events)
            if group is not None and isinstance(event, Account) and leagues.as_it_is_now(group, event) is None:
                raise CommandError(leagues.no_longer_in(group))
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
    say(f"{words.catch_up(today.catch_up)} Type y to play it." if today.catch_up else None)
    say(account_words.HELD_NEWS if today.held else None)
    now = session.client.now()
    if event := visiting.coming(await visiting.follow_list(session.client), now):
        say(f"{wording.news(event, now)} Type e to open it.")
    say(prompt)
    async for line in (lines := read_lines()):
        match latin_key(line):
            case "p" | "play":
                return await PlayLoop(session, to.Play(), lines).run()
            case "y" | "yesterday" if today.catch_up:
                return await PlayLoop(session, to.Play(day=today.catch_up.day), lines).run()
            case "e" | "event" if event:
                wanted = to.HostEvent(event.event) if event.hosting else to.JoinEvent(event.event)
                return await EventLoop(session, wanted, lines).run()
            case "r" | "race":
                return await _race(session, to.HostRace(), lines)
            case "q" | "quit":
                break
            case choice if choice:
                say(f"! Not understood. {prompt}")
    return None
