"""A group as its members see it, on the wire and in a spreadsheet."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from prism_protocol import Player, replies
from prism_server.daily.rules import PlayerDay, Result
from prism_server.games.rules import mark_of
from prism_server.groups.rules import Group, Member, Totals
from prism_server.platform.file_names import file_name
from prism_server.platform.spreadsheets import CSV_MEDIA_TYPE, Cell, csv_text

_COLUMNS = "Rank", "Player", "Days", "On par", "Hints", "Over par", "Pours", "Seconds", "Mark", "Counted seconds"


def for_member(group: Group, joined_at: int | None = None) -> replies.Group:
    return replies.Group(group.link, group.name, group.members, id=group.code, owner=group.owner, joined_at=joined_at)


def member_today(member: Member, state: PlayerDay, results: Sequence[Result]) -> replies.Member:
    """That a private player has begun is their own affair; a finish is on the leaderboards anyway."""
    return replies.Member(
        member.player,
        played=state.finished,
        begun=state.game is not None and not state.finished and not member.private,
        over_par=results[0].moves - results[0].par if results else None,
        hints=results[0].hints if results else None,
        mark=mark_of(bot=member.player.bot, held=any(result.held for result in results)),
    )


def season_table(players: Sequence[Player], totals: Mapping[str, Totals]) -> list[replies.SeasonRow]:
    """Of those who have a result, in the order of a leaderboard. Equal figures share a rank."""
    marks = {each.id: mark_of(bot=each.bot, held=totals[each.id].held > 0) for each in players if each.id in totals}

    def order(player: Player) -> tuple[str, tuple[int, ...]]:
        return marks[player.id] or "", totals[player.id].order

    ranked = sorted((player for player in players if player.id in totals), key=order)
    orders = [order(player) for player in ranked]

    def row(player: Player) -> replies.SeasonRow:
        rank, sums = bisect_left(orders, order(player)) + 1, totals[player.id]
        return replies.SeasonRow(rank, player, *sums[:-2], marks[player.id], sums.counted_ms)

    return [row(player) for player in ranked]


def season_file(league: replies.League) -> replies.File:
    """Members with no result follow the table, with no rank."""
    rows: list[Sequence[Cell]] = [
        (*_figures(row), row.time_ms / 1000, row.mark, (row.counted_ms or 0) / 1000) for row in league.table
    ]
    ranked = {row.player.id for row in league.table}
    rows += [
        (None, each.player.name, 0, 0, 0, 0, 0, 0, each.mark, 0)
        for each in league.members
        if each.player.id not in ranked
    ]
    name = file_name(f"{league.name} {league.first_day} to {league.last_day}", "csv")
    return replies.File(name, CSV_MEDIA_TYPE, csv_text(_COLUMNS, rows))


def _figures(row: replies.SeasonRow) -> tuple[Cell, ...]:
    return row.rank, row.player.name, row.days, row.on_par, row.hints, row.over_par, row.pours
