"""`prism admin`'s moderation: all that a moderator can do, and what only the operator can."""

from prism_protocol import Refusal, RefusedError
from prism_protocol.fields import ModLogAction
from prism_server.admin import listings
from prism_server.daily import store as daily_store
from prism_server.games import store as game_store
from prism_server.moderation import reading, result_store
from prism_server.moderation.actions import Actions, ModerationCommand
from prism_server.moderation.rules import Entry
from prism_server.platform import days, ids
from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import OperatorError
from prism_server.players import device_store, passkey_store, recovery_keys
from prism_server.players import store as player_store
from prism_server.players.rules import Profile

_FLAGGED_SHOWN = 200


class Operator:
    """Each method gives the text to print. `who` is a player's id or name."""

    def __init__(self, db: Database, actions: Actions) -> None:
        self._db, self._actions, self._own_results = db, actions, actions.own_results

    async def queue(self, offset: int) -> str:
        return listings.queue(await reading.queue(self._db, self._own_results, offset, as_operator=True))

    async def flagged(self) -> str:
        return listings.flagged(await result_store.flagged(self._db, self._own_results, _FLAGGED_SHOWN))

    async def player(self, who: str) -> str:
        try:
            profile = await _find(self._db, who)
        except OperatorError:
            if _is_storable(who) and (matches := listings.matches(await reading.search(self._db, who))):
                return matches
            raise
        return listings.player(await reading.player(self._db, self._own_results, profile.id))

    async def log(self, who: str | None, before: str | None) -> str:
        player = None if who is None else (await _find(self._db, who)).id
        return listings.log(await reading.log(self._db, player, before and ids.as_typed(before), as_operator=True))

    async def moderators(self) -> str:
        found = await player_store.moderators(self._db)
        return listings.players([each.player for each in found]) if found else "Nobody is a moderator."

    async def about_player(self, action: ModLogAction, who: str, note: str | None, name: str | None = None) -> str:
        async def act(tx: Tx) -> str:
            return await self._carry_out(
                tx, ModerationCommand(None, action, (await _find(tx, who)).id, name=name, note=note)
            )

        return await self._db.write(act)

    async def hide_nickname(self, who: str, code: str, note: str | None) -> str:
        async def act(tx: Tx) -> str:
            player = (await _find(tx, who)).id
            return await self._carry_out(tx, ModerationCommand(None, "hide_nickname", player, note=note, event=code))

        return await self._db.write(act)

    async def about_result(self, action: ModLogAction, what: str, typed_day: str | None, note: str | None) -> str:
        """`what` is a game's id, or the player of a day's result."""

        async def act(tx: Tx) -> str:
            return await self._carry_out(
                tx, ModerationCommand(None, action, game=await self._game(tx, what, typed_day), note=note)
            )

        return await self._db.write(act)

    async def dismiss(self, what: str, note: str | None) -> str:
        if await _is_game(self._db, what):
            return await self.about_result("dismiss", what, None, note)
        return await self.about_player("dismiss", what, note)

    async def undo(self, entry: str) -> str:
        async def undo(tx: Tx) -> str:
            return await _told(tx, await self._actions.undo(tx, None, entry, await self._db.engine.time_ms()))

        return await self._db.write(undo)

    async def recover(self, who: str, *, sign_out: bool) -> str:
        async def make_key(tx: Tx) -> str:
            profile, now = await _find(tx, who), await self._db.engine.time_ms()
            if profile.banned:
                raise OperatorError(f"{profile.name} is banned, so no key would let them in. Lift the ban first.")
            if sign_out:
                await device_store.delete_all_but(tx, profile.id, "")
                for passkey in await passkey_store.of_player(tx, profile.id):
                    await passkey_store.delete(tx, passkey)
            await self._actions.carry_out(tx, ModerationCommand(None, "recover", profile.id), now)
            key = await recovery_keys.make(tx, profile.id, now)
            return f"The recovery key of {profile.name} ({profile.id}), in place of any other:\n{key}"

        return await self._db.write(make_key)

    async def _carry_out(self, tx: Tx, command: ModerationCommand) -> str:
        try:
            return await _told(tx, await self._actions.carry_out(tx, command, await self._db.engine.time_ms()))
        except RefusedError as refusal:
            # A script may ban a player twice.
            if refusal.reason != Refusal.ALREADY_DONE.reason:
                raise
            return "Nothing changed: it is so already."

    async def _game(self, tx: Tx, what: str, typed_day: str | None) -> str:
        if typed_day is None and await _is_game(tx, what):
            return what
        profile = await _find(tx, what)
        day = typed_day or days.day_of(await self._db.engine.time_ms())
        if not _is_storable(day) or (game := await daily_store.result_game(tx, profile.id, day)) is None:
            raise OperatorError(f"{profile.name} has no ranked result on {day!r}.")
        return game


async def _told(db: Reader, entry: Entry) -> str:
    return listings.done((await reading.entries(db, [entry], as_operator=True))[0])


async def _is_game(db: Reader, what: str) -> bool:
    is_game = _is_storable(what) and bool(await game_store.headers(db, [what]))
    if is_game and (namesake := await player_store.by_name(db, what)):
        raise OperatorError(f"That is a game's id, and also the name of player {namesake.id}. Give a player's id.")
    return is_game


async def _find(db: Reader, who: str) -> Profile:
    matches = [await player_store.find(db, who), await player_store.by_name(db, who)] if _is_storable(who) else []
    if not (found := list(dict.fromkeys(filter(None, matches)))):
        raise OperatorError(f"No player has the id or name {who!r}.")
    if len(found) > 1:
        raise OperatorError(
            f"That is the id of {found[0].name}, and also the name of player {found[1].id}. Give one of these."
        )
    return found[0]


def _is_storable(argument: str) -> bool:
    """Bytes that are not UTF-8 reach us as lone surrogates, which SQL cannot take."""
    return not any("\ud800" <= character <= "\udfff" for character in argument)
