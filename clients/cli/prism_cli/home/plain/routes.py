"""The plain client's start, and its first screen."""

from prism_cli.events import destinations as to_events
from prism_cli.events import visiting
from prism_cli.events import words as event_words
from prism_cli.games import destinations as to_games
from prism_cli.games import words as game_words
from prism_cli.home import features
from prism_cli.platform.destinations import Destination, Home
from prism_cli.platform.keyboard import latin_key
from prism_cli.platform.plain.console import say
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.platform.session import Session
from prism_cli.players import words as player_words
from prism_cli.races import destinations as to_races


async def run_lines(session: Session, wanted: Destination, *, as_json: bool) -> None:
    features.load("plain.routes")
    await visit(wanted, Terminal(session, as_json))


@visit.register
async def _offer_today(wanted: Home, terminal: Terminal) -> None:
    """Showing the board starts its clock, so that waits for a choice."""
    session = terminal.session
    today = await session.client.today()
    state = "finished" if today.finished else "begun" if today.game else "not begun"
    level = (await session.client.levels()).next
    prompt = f"Type p for today's board, {f'n for level {level}, ' if level else ''}r to race or q to quit."
    say(f"Daily: {game_words.board_name(today.size, today.day)}, {state}. Streak {today.streak}.")
    say(f"{game_words.catch_up(today.catch_up)} Type y to play it." if today.catch_up else None)
    say(player_words.held_news(today))
    now = session.client.now()
    if event := visiting.coming((await session.client.event_list(follow=True)).events, now):
        say(f"{event_words.news(event, now)} Type e to open it.")
    say(prompt)
    async for line in terminal.lines:
        match latin_key(line):
            case "p" | "play":
                return await visit(to_games.Play(), terminal)
            case "n" | "next" if level:
                return await visit(to_games.Continue(), terminal)
            case "y" | "yesterday" if today.catch_up:
                return await visit(to_games.Play(day=today.catch_up.day), terminal)
            case "e" | "event" if event:
                part = to_events.HostEvent(event.event) if event.hosting else to_events.JoinEvent(event.event)
                return await visit(part, terminal)
            case "r" | "race":
                return await visit(to_races.HostRace(), terminal)
            case "q" | "quit":
                break
            case choice if choice:
                say(f"! Not understood. {prompt}")
    return None
