"""What `prism friends` does and prints."""

import shlex
from collections.abc import AsyncIterator

from prism_cli.client import Client
from prism_cli.friends import circle, rows
from prism_cli.friends import destinations as to
from prism_cli.friends import words as friend_words
from prism_cli.platform.errors import CommandError
from prism_cli.platform.plain.console import confirm, read_lines, say, say_link, say_table
from prism_cli.platform.plain.naming import offer_name
from prism_cli.platform.qr import printed_qr
from prism_cli.platform.session import Session
from prism_cli.races import destinations as to_races
from prism_cli.watching import destinations as to_watching
from prism_protocol import Player


async def say_friends(session: Session) -> None:
    """That reads the notices."""
    circle.check_not_local(session)
    client = session.client
    await client.friends()
    unread = [notice.notice for notice in (await client.notices()).notices if not notice.read]
    listed = rows.rows(client, unread)
    if not listed:
        say_link(f"No friends yet. {friend_words.LINK_USE} {circle.my_link(session)}", session.link_warning)
        return
    table = rows.table(listed, "Next")
    for cells, row in zip(table.rows, listed, strict=True):
        cells[-1] = f"prism {_command(client, row)}{session.options}" if row.action else ""
    say_table(table)
    await circle.mark_read(client, unread)


def _command(client: Client, row: rows.Row) -> str:
    name = row.player.id if row.player.name.startswith("-") else shlex.quote(row.player.name)
    match row.leads_to:
        case to_races.JoinRace(code):
            return f"race {code}"
        case to_races.Duel():
            return f"duel {name}"
        case to.RaceFriend():
            return f"friends invite {name}"
        case to_watching.Player():
            return f"player {name}"
    return f"friends {'add' if circle.can_add(client, row.player) else 'unblock'} {name}"


async def say_my_link(session: Session) -> None:
    circle.check_not_local(session)
    await offer_name(session, read_lines())
    say_link(f"Link: {(link := circle.my_link(session))}", session.link_warning)
    say(friend_words.LINK_USE)
    print(*printed_qr(link), sep="\n", flush=True)


async def add(session: Session, who: str, lines: AsyncIterator[str] | None = None) -> None:
    player = await _look_up(session, who)
    if circle.can_add(session.client, player):
        await offer_name(session, lines or read_lines())
    await session.client.friend_add(player.id)
    say(friend_words.added(session.client, player))


async def decline(session: Session, who: str) -> None:
    player = await _look_up(session, who)
    if not (questions := circle.questions_from(session.client, player)):
        raise CommandError(f"Nothing from {player.name} awaits your answer.")
    await session.client.notice_dismiss(questions[0].notice)
    say(friend_words.declined(questions[0]))


async def remove(session: Session, who: str) -> None:
    player = await _look_up(session, who)
    if (tie := circle.tie_to(session.client, player)) not in ("friend", "asked", "asking"):
        raise CommandError(f"{player.name} is not your friend.")
    if tie != "friend" or await confirm(read_lines(), friend_words.removing(player)):
        await session.client.friend_remove(player.id)
        say(f"{player.name} is removed.")


async def block(session: Session, who: str) -> None:
    player = await _look_up(session, who)
    if circle.tie_to(session.client, player) != "friend" or await confirm(read_lines(), friend_words.blocking(player)):
        await session.client.block(player.id)
        say(f"{player.name} is blocked.")


async def unblock(session: Session, who: str) -> None:
    player = await _look_up(session, who)
    if circle.tie_to(session.client, player) != "blocked":
        raise CommandError(f"You have not blocked {player.name}.")
    await session.client.block(player.id, blocked=False)
    say(f"{player.name} is no longer blocked.")


async def _look_up(session: Session, who: str) -> Player:
    """After this, the client knows how I stand with them."""
    circle.check_not_local(session)
    await session.client.friends()
    await session.client.notices()
    return await circle.find_player(session.client, who)
