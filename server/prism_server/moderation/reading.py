"""What moderators read, in the page and in `prism admin`: the queue, a player, and the log."""

from collections.abc import Sequence

from prism_protocol import Player, replies
from prism_protocol.moderation_replies import UndoneEntry
from prism_server.games.results import OwnResultsByKind, Result
from prism_server.moderation import event_store, limits, log_store, report_store, result_store
from prism_server.moderation.rules import Entry, may_undo, names_in
from prism_server.platform.database.engine import Reader
from prism_server.players import store as player_store
from prism_server.players.names import name_key
from prism_server.players.rules import shown_as
from prism_server.races import store as race_store


async def queue(db: Reader, own_results: OwnResultsByKind, offset: int, *, as_operator: bool) -> replies.ModQueue:
    """Only the operator gets the cases about moderators, who must not learn who reported them."""
    waiting = await report_store.cases(db, offset, limits.MODERATION_ROWS, of_moderators=as_operator)
    total = await report_store.count_cases(db, of_moderators=as_operator)
    return replies.ModQueue(total, offset, [await _case(db, own_results, case) for case in waiting])


async def search(db: Reader, text: str) -> replies.ModMatches:
    text, most = text.strip(), limits.MODERATION_ROWS
    if not name_key(text):
        return replies.ModMatches([])
    players = [profile.player for profile in await player_store.search(db, text, most)]
    return replies.ModMatches(
        players, await event_store.nicknames(db, text, most), await event_store.events(db, text, most)
    )


async def player(db: Reader, own_results: OwnResultsByKind, player_id: str) -> replies.ModPlayer:
    profile, racer = await player_store.load(db, player_id), await race_store.racer(db, player_id)
    return replies.ModPlayer(
        profile.player,
        profile.banned,
        profile.private,
        profile.moderator,
        profile.name_locked,
        profile.created_at,
        profile.seen_at,
        racer.skill.rating if racer.rated_races else None,
        [
            await _result(db, own_results, each)
            for each in await result_store.latest(db, own_results, player_id, limits.MODERATION_ROWS)
        ],
    )


async def log(db: Reader, player_id: str | None, before: str | None, *, as_operator: bool) -> replies.ModLog:
    found = await log_store.page(db, player_id, before, limits.MODERATION_ROWS + 1)
    page = found[: limits.MODERATION_ROWS]
    return replies.ModLog(await entries(db, page, as_operator=as_operator), page[-1].id if found != page else None)


async def entries(db: Reader, logged: Sequence[Entry], *, as_operator: bool) -> list[replies.ModEntry]:
    profiles = await player_store.find_all(db, {who for each in logged for who in (each.player, each.moderator) if who})
    shown = []
    for entry in logged:
        subject = profiles.get(entry.player)
        can_undo = subject is not None and may_undo(entry, subject, as_operator=as_operator)
        shown.append(
            replies.ModEntry(
                entry.id,
                entry.at,
                None if entry.by_operator else shown_as(entry.moderator or "", profiles.get(entry.moderator or "")),
                entry.action,
                shown_as(entry.player, subject),
                entry.game,
                entry.note,
                entry.undone,
                can_undo and not await log_store.is_overtaken(db, entry),
                *names_in(entry),
                undoes=entry.undoes,
                event=entry.event,
                undid=await _undone_by(db, entry),
            )
        )
    return shown


async def _undone_by(db: Reader, undoing: Entry) -> UndoneEntry | None:
    if not undoing.undoes or (entry := await log_store.find(db, undoing.became or "")) is None:
        return None
    author = entry.moderator or ""
    by = None if entry.by_operator else shown_as(author, await player_store.find(db, author))
    return UndoneEntry(entry.id, by, entry.action, *names_in(entry))


async def _case(db: Reader, own_results: OwnResultsByKind, case: report_store.Case) -> replies.ModCase:
    reports = await report_store.open_about(db, case.player, case.game, limits.REPORTS_PER_CASE)
    profiles = await player_store.find_all(db, {case.player, *(each.reporter for each in reports if each.reporter)})

    def named(who: str) -> Player:
        return shown_as(who, profiles.get(who))

    result = None if case.game is None else await result_store.find(db, own_results, case.game)
    return replies.ModCase(
        named(case.player),
        None if result is None else await _result(db, own_results, result),
        case.reports,
        [
            replies.ModReport(
                each.cause, each.at, named(each.reporter) if each.reporter else None, each.note, each.name
            )
            for each in reports
        ],
    )


async def _result(db: Reader, own_results: OwnResultsByKind, result: Result) -> replies.ModResult:
    return replies.ModResult(
        result.game,
        result.kind,
        result.day,
        result.race,
        result.par,
        result.moves,
        result.pours,
        result.time_ms,
        result.finished_at,
        await result_store.pauses_ms(db, own_results, result, limits.TIMED_ACTIONS),
        ranked=result.removed is not None,
        held=result.held,
        removed=bool(result.removed),
        score=result.score,
    )
