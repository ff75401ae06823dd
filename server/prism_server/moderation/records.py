"""Moderation's part of a player's welcome, account and export, and of a review."""

from prism_protocol import Player, replies, requests
from prism_server.games import holds
from prism_server.games.results import OwnResultsByKind
from prism_server.games.rules import GameInfo
from prism_server.moderation import limits, log_store, report_store, result_store
from prism_server.moderation.rules import look_at, names_in
from prism_server.platform.database.engine import Reader
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.players.rules import shown_as


async def fill_account(own_results: OwnResultsByKind, db: Reader, _player: str, account: replies.Account) -> None:
    account.held = (await open_to_appeal(db, own_results, account.player))[: limits.ACCOUNT_HELD_RESULTS]


async def fill_welcome(db: Reader, player: str, welcome: replies.Welcome) -> None:
    if welcome.ban is not None and (entry := await log_store.latest_ban(db, player)):
        welcome.ban = replies.Ban(entry.at, entry.note)


async def fill_review(
    own_results: OwnResultsByKind, db: Reader, asker: str, info: GameInfo, review: replies.Review
) -> None:
    review.reportable = asker != info.player and await result_store.exists(db, own_results, info.id)


async def fill_export(
    own_results: OwnResultsByKind, db: Reader, session: Session, _request: requests.GetExport, export: replies.Export
) -> None:
    me, most = session.player, limits.EXPORT_MODERATION_ROWS
    reports, entries = await report_store.by_or_about(db, me, most), await log_store.by_or_about(db, me, most)
    profiles = await player_store.find_all(db, {each.player for each in reports} | {each.player for each in entries})

    def named(player: str) -> Player:
        return shown_as(player, profiles.get(player))

    export.held = (await _held_or_removed(db, own_results, me))[:most]
    for player, game, cause, at, reporter, note, name, closed_by in reports:
        # Another's words could tell who they are.
        own_note = note if reporter == me else None
        export.reports.append(
            replies.ExportedReport(cause, at, reporter == me, named(player), game, own_note, name, closed_by is None)
        )
    export.moderation = [
        replies.ExportedAction(
            each.action,
            each.at,
            each.moderator == me,
            named(each.player),
            each.game,
            each.note,
            *names_in(each),
            each.undone,
            each.event,
            each.undoes,
        )
        for each in entries
    ]


async def open_to_appeal(db: Reader, own_results: OwnResultsByKind, player: Player) -> list[replies.HeldResult]:
    """A hold costs a declared bot nothing, since its results rank last anyway."""
    return [each for each in await _held_or_removed(db, own_results, player.id) if each.removed or not player.bot]


async def _held_or_removed(db: Reader, own_results: OwnResultsByKind, player: str) -> list[replies.HeldResult]:
    """The latest first."""
    held, removed = await holds.of_player(db, own_results, player), await result_store.removals(db, own_results, player)
    appeals = await report_store.appeals_of(db, player) if held or removed else []
    found = [
        replies.HeldResult(game, kind, day, reason, at, look_at(game, at, appeals))
        for game, kind, day, reason, at in held
    ]
    for game, kind, day, at, note, held_at in removed:
        # The removal of a held result is the answer to an appeal against the hold.
        look = look_at(game, min(at, held_at or at), appeals)
        found.append(replies.HeldResult(game, kind, day, "moderator", at, look, removed=True, note=note))
    return sorted(found, key=lambda each: (each.at, each.game), reverse=True)
