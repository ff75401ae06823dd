"""What is printed or saved once: the list, the standings and the files."""

from pathlib import Path

from prism_cli.client import Client
from prism_cli.client.states import entrant_id
from prism_cli.events import destinations as to
from prism_cli.events import tables, visiting
from prism_cli.events import words as event_words
from prism_cli.platform.files import save_file, to_json
from prism_cli.platform.plain.console import say, say_table
from prism_cli.platform.session import Session
from prism_cli.platform.tables import with_column

PAGE = 100


async def say_list(client: Client, wanted: to.EventList, *, as_json: bool) -> None:
    found = await visiting.read_list(client, wanted)
    if as_json:
        say(to_json(found))
    elif found.events:
        say_table(tables.listing(found.events, client.now()))
    else:
        say(event_words.NONE_ENDED if wanted.past else "No event is coming. `prism event create` makes one.")


async def say_standings(client: Client, event: str, *, as_json: bool = False) -> None:
    whole = page = await client.event_standings(event, limit=PAGE)
    while page.rows and len(whole.rows) < page.total:
        page = await client.event_standings(event, offset=len(whole.rows), limit=PAGE)
        whole.rows += page.rows
    if as_json:
        say(to_json(whole))
    elif whole.rows:
        say_table(tables.standings(whole.rows, await _my_id(client, event)))
    else:
        say("Nobody has joined.")


async def say_entrants(client: Client, event: str, *, as_json: bool = False) -> None:
    found = await client.event_entrants(event)
    if as_json:
        say(to_json(found))
    elif found.entrants:
        table = tables.entrants(found.entrants, await _my_id(client, event))
        say_table(with_column(table, "Id", [each.player.id for each in found.entrants]))
    else:
        say("Nobody has joined.")


async def _my_id(client: Client, event: str) -> str:
    return entrant_id(client.latest_event(event) or await client.watch_event(event))


async def unlist(client: Client, event: str) -> None:
    say(await visiting.unlist(client, event))


async def save_csv(session: Session, event: str, path: Path | None) -> None:
    say(f"Saved {save_file(await session.client.event_csv(event), path)}.")


async def save_calendar(session: Session, event: str, path: Path | None) -> None:
    say(f"Saved {save_file(await visiting.calendar(session, event), path)}.")
