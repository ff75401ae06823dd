"""Invitations, and the lines about friends that every prompt takes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from prism_cli.client import ClientError, Event, RefusedError
from prism_cli.friends import circle
from prism_cli.friends import destinations as to
from prism_cli.friends import words as friend_words
from prism_cli.friends.plain import friends
from prism_cli.platform.destinations import Destination
from prism_cli.platform.errors import CommandError
from prism_cli.platform.plain.console import is_typed, ring, say
from prism_cli.platform.plain.prompt_loop import PromptLoop, check_online_if_typed
from prism_cli.races import destinations as to_races
from prism_protocol import Player
from prism_protocol.replies import Notice, Race

KEYS = "friends lists them; + NAME adds one; invite NAME, duel NAME; ! accepts an invitation, and no declines it."


class FriendsCompanion:
    """Tells each thing once."""

    def __init__(self, loop: PromptLoop) -> None:
        self._loop, self._session, self._client = loop, loop.session, loop.client
        self._told: set[str] = set()
        self._lobby_lines: list[str] = []
        self._has_begun = self._has_offered = False
        self._tasks: set[asyncio.Task[None]] = set()

    def keys(self) -> str | None:
        return None if self._session.is_local else KEYS

    async def begin(self) -> None:
        if self._session.is_local:
            return
        # Only the first screen, and the list, tell of what came earlier. But an invitation will not keep.
        notices = (await self._client.notices(follow=True)).notices
        self._told = {notice.notice for notice in notices if notice.kind != "invite"}
        if self._lobby() and (await self._client.friends(follow=True)).friends:
            is_alone = (lobby := self._lobby()) and not circle.invited_to(self._client, lobby)
            say("To invite a friend, type invite and their name." if is_typed() and is_alone else None)
        self._has_begun = True
        self._tell()

    def hear(self, event: Event) -> None:
        if self._has_begun:
            self._tell()

    async def answer(self, line: str) -> bool:
        verb, name = line.partition(" ")[0], self._loop.typed.partition(" ")[2].strip()
        if not (line in ("friends", "!", "no") or verb == "+" or (verb in ("invite", "duel") and name)):
            return False
        circle.check_not_local(self._session)
        check_online_if_typed(self._session)
        if verb == "friends":
            await friends.say_friends(self._session)
        elif verb == "+":
            await friends.add(self._session, name or await self._whom_to_add(), self._loop.lines)
        elif verb == "!":
            self._go(to_races.JoinRace(self._invitation().race or ""))
        elif verb == "no":
            await self._client.notice_dismiss((invitation := self._invitation()).notice)
            say(friend_words.declined(invitation))
        elif verb == "invite":
            await self._invite((await circle.find_friend(self._client, name)).player)
        else:
            self._go(to_races.Duel((await circle.find_friend(self._client, name)).player.id))
        return True

    def _go(self, destination: Destination) -> None:
        if self._loop.is_timed():
            raise CommandError("Finish this game first.")
        self._loop.leads_to = destination

    def _invitation(self) -> Notice:
        if (invitation := circle.invitation(self._client)) is None:
            raise CommandError("No invitation is open.")
        return invitation

    def _lobby(self) -> Race | None:
        race = self._client.latest_race(self._client.seat or "")
        return race if race is not None and race.state == "lobby" else None

    async def _invite(self, player: Player) -> None:
        if (lobby := self._lobby()) is None:
            self._go(to.RaceFriend(player.id))
            return
        await self._client.invite(player.id, lobby.race)
        await self._client.friends(follow=True)
        self._tell()

    async def _addable(self) -> list[Player]:
        await self._client.friends()
        return [player for player in self._loop.people() if circle.can_add(self._client, player)]

    async def _whom_to_add(self) -> str:
        if len(players := await self._addable()) != 1:
            raise CommandError("Type + and their name.")
        return players[0].id

    def _tell(self) -> None:
        is_timed = self._loop.is_timed()
        for notice in reversed(circle.notices(self._client)):
            if notice.notice in self._told or (is_timed and notice.kind != "invite"):
                continue
            self._told.add(notice.notice)
            if notice.kind == "invite":
                say(f"{friend_words.told(notice)} Type ! to join{' after this game' * is_timed}, or no to decline.")
                if not is_timed:
                    ring()
            elif not notice.read:
                how = f" To accept, type: {'duel' if notice.kind == 'duel' else '+'} {notice.by.name}"
                say(friend_words.told(notice) + how * circle.awaits_answer(notice))
                if is_typed():
                    self._in_background(partial(self._client.notices_read, [notice.notice]))
        lobby = self._lobby()
        lines = [] if lobby is None else friend_words.invitations(self._client, lobby)
        say(*(line for line in lines if line not in self._lobby_lines))
        self._lobby_lines = lines
        if not self._loop.people():
            self._has_offered = False
        elif not self._has_offered and is_typed():
            self._has_offered = True
            self._in_background(self._offer_to_add)

    async def _offer_to_add(self) -> None:
        if players := await self._addable():
            whom = f"+ to add {players[0].name}" if len(players) == 1 else "+ and a name to add a rival"
            say(f"Type {whom} as a friend.")

    def _in_background(self, work: Callable[[], Awaitable[object]]) -> None:
        async def quietly() -> None:
            with suppress(RefusedError, ClientError):
                await work()

        self._tasks.add(task := asyncio.create_task(quietly()))
        task.add_done_callback(self._tasks.discard)
