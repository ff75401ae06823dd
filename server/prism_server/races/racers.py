"""What races add to a player's replies, and what a change to a player does to their races."""

from prism_protocol import replies, requests
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.session import Session
from prism_server.players.hooks import Change
from prism_server.players.rules import deleted_player
from prism_server.races import seating, standings, store


async def fill_welcome(db: Reader, player: str, welcome: replies.Welcome) -> None:
    welcome.race = (await store.racer(db, player)).race


async def fill_rating(db: Reader, player: str, reply: replies.Account | replies.Stats) -> None:
    racer = await store.racer(db, player)
    reply.rating, reply.rated_races = racer.skill.rating, racer.rated_races


async def fill_export(db: Reader, session: Session, _request: requests.GetExport, export: replies.Export) -> None:
    export.races = await store.raced_by(db, session.player)


async def on_player_changed(tx: Tx, change: Change) -> None:
    player = change.after.id
    if change.after.banned:
        await store.set_ticket(tx, player, None)
        await seating.withdraw(tx, player, change.at)
    elif change.before.banned:
        await standings.update_entry(tx, player)
    elif code := (await store.racer(tx, player)).race:
        # So that the frame with the new name has a higher version.
        await store.save(tx, await store.load(tx, code))


async def on_player_erasing(tx: Tx, player: str, now: int) -> None:
    """Their rivals keep the races, with a stand-in in the seat."""
    await seating.withdraw(tx, player, now)
    last = ""
    while races := await store.naming(tx, player, after=last):
        for race in races:
            race.replace_player(player, deleted_player(ids.random_id()).id)
            race.drop_erased_ghost_script()
        await store.save(tx, *races)
        last = races[-1].code
