"""What a moderator or the operator does, and its undoing. Each is logged in the transaction that does it."""

from typing import NamedTuple, cast, get_args

from prism_protocol import Refusal
from prism_protocol.fields import HoldReason, ModEventAction, ModLogAction
from prism_server.daily.results import set_removed
from prism_server.events import limits, managing
from prism_server.events import store as events
from prism_server.events.changing import changing
from prism_server.events.entrants import Entrant
from prism_server.events.settings import name_by_code
from prism_server.games import holds
from prism_server.games import store as game_store
from prism_server.games.hooks import GameHooks
from prism_server.games.results import OwnResultsByKind, Result
from prism_server.moderation import event_store, log_store, report_store, result_store
from prism_server.moderation.rules import Entry, NameState, clean_note, may_undo
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store
from prism_server.players.feature import Players
from prism_server.players.rules import Profile
from prism_server.races import store as race_store

_ENTRY_ID_LENGTH = 8
_ABOUT_RESULTS = "hold", "release", "remove", "restore"
# After these, the reports about that name or result need no more attention.
_CLOSE_REPORTS = "hold", "release", "remove", "restore", "rename", "dismiss"
_YES = "yes"


class ModerationCommand(NamedTuple):
    """What is asked for. `moderator` is None for the operator."""

    moderator: str | None
    action: ModLogAction
    player: str | None = None
    game: str | None = None
    name: str | None = None
    note: str | None = None
    event: str | None = None


class Actions:
    """An action moves one aspect from one state to another, and undoing it moves it back."""

    def __init__(self, players: Players, games: GameHooks, entrants: managing.Managing) -> None:
        self._entrants, self.own_results = entrants, games.own_results
        self._changes, self._naming, self._games = players.changes, players.naming, games

    async def carry_out(self, tx: Tx, command: ModerationCommand, now: int) -> Entry:
        command = await _with_event_s_subject(tx, command)
        if result := await _named_result(tx, self.own_results, command):
            command = command._replace(game=result.game)
        subject = await player_store.load(tx, result.player if result else command.player or "")
        if command.moderator is not None and subject.moderator:
            raise Refusal.ABOUT_A_MODERATOR.error()
        await _check_no_rival(tx, self.own_results, command.moderator, command.game)
        states = _result_states(command.action, result) if result else await self._player_states(tx, command, subject)
        entry = _new_entry(command, subject.id, now, *states)
        closed = command.action in _CLOSE_REPORTS and await report_store.close(tx, subject.id, command.game, entry.id)
        # Holding what is held upholds it, and is an answer to its reports.
        if entry.was == entry.became and not closed and command.action != "recover":
            raise Refusal.ALREADY_DONE.error()
        if entry.was != entry.became:
            await self._set(tx, entry, entry.became, now)
        await log_store.add(tx, entry)
        return entry

    async def undo(self, tx: Tx, moderator: str | None, typed_entry: str, now: int) -> Entry:
        if (entry := await log_store.find(tx, ids.as_typed(typed_entry))) is None:
            raise Refusal.NO_SUCH_ENTRY.error()
        if entry.undone:
            raise Refusal.ALREADY_DONE.error()
        if not may_undo(entry, await player_store.load(tx, entry.player), as_operator=moderator is None):
            raise (Refusal.ABOUT_A_MODERATOR if entry.aspect else Refusal.CANNOT_UNDO).error()
        await _check_no_rival(tx, self.own_results, moderator, entry.game)
        if await log_store.is_overtaken(tx, entry):
            raise Refusal.UNDO_LATER_FIRST.error()
        if entry.was != entry.became:
            await self._set(tx, entry, entry.was, now)
        await log_store.mark_undone(tx, entry.id)
        undoing = _new_entry(
            ModerationCommand(moderator, "undo", game=entry.game, event=entry.event),
            entry.player,
            now,
            entry.action,
            entry.id,
        )
        if entry.action in ("hold", "remove") and entry.was != entry.became:
            await report_store.close_appeals(tx, entry.player, entry.game or "", undoing.id)
        await report_store.reopen(tx, entry.player, entry.id)
        await log_store.add(tx, undoing)
        return undoing

    async def _player_states(
        self, tx: Tx, command: ModerationCommand, subject: Profile
    ) -> tuple[str | None, str | None]:
        named = NameState(subject.name, subject.name_locked)
        match command.action:
            case "ban" | "unban":
                return _flag(subject.banned), _flag(command.action == "ban")
            case "appoint" | "retire":
                return _flag(subject.moderator), _flag(command.action == "appoint")
            case "free_name":
                return named.as_text(), named._replace(locked=False).as_text()
            case "rename":
                name = (
                    await self._changes.free_made_up_name(tx)
                    if command.name is None
                    else self._naming.person(command.name)
                )
                await self._changes.check_free(tx, subject, name)
                return named.as_text(), NameState(name, locked=True).as_text()
            case "rename_event":
                typed = command.name and self._naming.title(command.name, limits.EVENT_NAME_CHARACTERS)
                name = typed or name_by_code(command.event)
                return (await events.load(tx, command.event or "")).settings.name, name
            case "end_event":
                latest = await events.load(tx, await events.latest_in_series(tx, command.event or ""))
                return _flag(not latest.suspended and (latest.is_ending or latest.state == "finished")), _YES
            case "hide_nickname":
                entrant = await _entrant(tx, command.event, subject.id)
                return None if entrant.hidden_by == "action" else entrant.chosen or entrant.nickname, None
        return None, None

    async def _set(self, tx: Tx, entry: Entry, state: str | None, now: int) -> None:
        match entry.aspect or entry.action:
            case "hold":
                info = (await game_store.header(tx, entry.game or "")).info
                await holds.set_hold(tx, self._games, info, cast("HoldReason | None", state), now)
            case "removal":
                info = (await game_store.header(tx, entry.game or "")).info
                if own := self.own_results.get(info.kind):
                    await own.set_removed(tx, info.id, now, removed=state == _YES)
                else:
                    await set_removed(tx, entry.player, info.deal.day or "", removed=state == _YES)
            case "ban":
                await self._changes.change(tx, entry.player, now, banned=state == _YES)
            case "role":
                await self._changes.change(tx, entry.player, now, moderator=state == _YES)
            case "name":
                name, locked = NameState.read(state or "")
                if (holder := await player_store.by_name(tx, name)) and holder.id != entry.player:
                    raise Refusal.NAME_TAKEN.error()
                before = await player_store.load(tx, entry.player)
                known = before.renamed_from or before.name
                await self._changes.change(
                    tx, entry.player, now, name=name, name_locked=locked, renamed_from=None if known == name else known
                )
            case "event_name":
                await managing.rename_series(tx, entry.event or "", state or "")
            case "end_event":
                await managing.end_series(tx, entry.event or "", now)
            case "nickname":
                async with changing(tx, entry.event or "", now) as change:
                    entrant = await _entrant(tx, entry.event, entry.player)
                    await self._entrants.hide_nickname(tx, change, entrant, hidden=state is None)


async def _with_event_s_subject(tx: Tx, command: ModerationCommand) -> ModerationCommand:
    """An action about a whole event is about its series, and is logged against whoever made that."""
    if command.action not in get_args(ModEventAction):
        return command._replace(event=None)
    if command.event is None or (command.player is not None) != (command.action == "hide_nickname"):
        raise Refusal.ACTION_NEEDS_EVENT.error()
    event = await events.load(tx, ids.as_typed(command.event))
    if command.player is not None:
        return command._replace(event=event.code)
    if (host := await event_store.answerable_for(tx, event.code)) is None:
        raise Refusal.EVENT_HAS_NO_HOST.error()
    return command._replace(event=event.series, player=host)


async def _entrant(tx: Tx, code: str | None, player: str) -> Entrant:
    if (entrant := (await events.entrants_among(tx, code or "", [player])).get(player)) is None:
        raise Refusal.NOT_IN_EVENT.error()
    return entrant


async def _check_no_rival(tx: Tx, own_results: OwnResultsByKind, moderator: str | None, game: str | None) -> None:
    """Holding the winner would give a moderator back their own points."""
    race = (await result_store.load(tx, own_results, game)).race if moderator and game else None
    if moderator and race and await race_store.who_raced(tx, [moderator], race):
        raise Refusal.ABOUT_A_MODERATOR.error()


async def _named_result(tx: Tx, own_results: OwnResultsByKind, command: ModerationCommand) -> Result | None:
    of_game = command.action in _ABOUT_RESULTS or (command.action == "dismiss" and command.game is not None)
    if (command.game is not None, command.player is not None) != (of_game, not of_game):
        raise Refusal.ACTION_NEEDS.error(subject="game" if of_game else "player")
    return None if command.game is None else await result_store.load(tx, own_results, command.game)


def _result_states(action: ModLogAction, result: Result) -> tuple[str | None, str | None]:
    match action:
        case "hold":
            return result.held, result.held or "moderator"
        case "release":
            return result.held, None
        case "remove" | "restore":
            if result.removed is None:
                raise Refusal.NOT_RANKED.error()
            return _flag(bool(result.removed)), _flag(action == "remove")
    return None, None


def _flag(is_set: bool) -> str | None:
    return _YES if is_set else None


def _new_entry(command: ModerationCommand, player: str, now: int, was: str | None, became: str | None) -> Entry:
    by = command.moderator is None, command.moderator
    entry_id = ids.spoken_code(_ENTRY_ID_LENGTH)
    return Entry(
        entry_id,
        now,
        *by,
        command.action,
        player,
        command.game,
        clean_note(command.note),
        was,
        became,
        event=command.event,
    )
