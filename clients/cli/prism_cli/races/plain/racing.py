"""Racing line by line: the queue, the lobby, the board and the rematch."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from prism_cli.client import ClientError, Event, RefusedError
from prism_cli.client.states import is_racing
from prism_cli.games.plain.playing import PlainGame
from prism_cli.platform.plain.console import confirm, is_typed, say, say_link
from prism_cli.platform.plain.prompt_loop import PromptLoop, check_online_if_typed
from prism_cli.platform.session import Session
from prism_cli.races import bots, rivals, seating
from prism_cli.races import destinations as to
from prism_cli.races import words as race_words
from prism_cli.races.plain.commentary import Commentary
from prism_protocol import Player
from prism_protocol.replies import Game, Offer, Race, Unqueued

KEYS = "`3 7` pours tube 3 into 7; z undo, r reset, b board, s start (host), resign, a rematch, v review, q quit."


class RaceLoop(PromptLoop):
    """A race, from the queue or lobby to the rematch."""

    def __init__(self, session: Session, wanted: to.Racing, lines: AsyncIterator[str] | None = None) -> None:
        super().__init__(session, lines)
        self._wanted = wanted
        self._race: Race | None = None
        self._own_game: PlainGame | None = None
        self._offer: Offer | None = None
        self._unqueued: Unqueued | None = None
        self._has_declined = False
        self._telling_score: asyncio.Task[None] | None = None
        self._commentary = Commentary(self.client)

    def keys(self) -> str:
        return KEYS

    def people(self) -> list[Player]:
        return [] if self._race is None else rivals.people_raced(self._race, self.client.player.id)

    def is_timed(self) -> bool:
        return self._race is not None and self._race.state != "lobby" and self._is_racing()

    async def begin(self) -> None:
        invitation, costs = await seating.preview(self.client, self._wanted)
        say(invitation, *costs)
        if costs and not await confirm(self.lines, race_words.ALL_THE_SAME):
            self.is_over = True
        elif isinstance(self._wanted, to.QuickMatch):
            queued = await self.client.race_find(size=self._wanted.size)
            say(KEYS, f"{race_words.LOOKING}... {race_words.stakes(queued)}")
        else:
            race = await seating.take_seat(self.client, self._wanted)
            say(KEYS)
            self._enter(race)

    def hear(self, event: Event) -> None:
        match event:
            case Offer() if self._race is None:
                if event != self._offer:
                    say(*race_words.offers(event, "type"))
                self._offer = event
            case Race() | Unqueued() if self._race is None:
                self._leave_queue(event)
            case Race() if self._race is not None and event.race == self._race.race:
                self._show(event)
            case Game() if self._own_game is not None:
                self._own_game.show_news()
            case Game():
                self._take_board()

    async def answer(self, line: str) -> bool:
        if PlainGame.understands(line):
            await self._wait_if_piped(self._has_begun)
            if self._own_game is None:
                say("! You have no board in this race." if self._is_done() else "! The race has not started.")
            else:
                await self._own_game.act(line)
            return True
        check_online_if_typed(self.session)
        if line in ("o", "offer", "y"):
            await self._take_offer(wants_bot=line == "y")
        elif line.partition(" ")[0] == "bot":
            await self._add_bot(line.partition(" ")[2].strip())
        elif line == "climb":
            await self._climb()
        elif line in ("m", "meet"):
            await self._meet()
        elif line in ("p", "program"):
            await self._meet_program()
        elif line in ("w", "wait"):
            await self._wait_if_piped(self._has_ended)
        elif line in ("s", "start"):
            self._show(await self.client.race_start(self._code()))
        elif line.partition(" ")[0] == "free":
            await self._free_seat(line.partition(" ")[2].strip())
        elif line in ("d", "decline"):
            await self._decline()
        elif line in ("ready", "unready"):
            self._show(await self.client.race_ready(self._code(), ready=line == "ready"))
        elif line == "resign":
            await self._wait_if_piped(self._has_begun)
            self._show(await self.client.race_resign(self._code()))
        elif line in ("a", "again", "rematch"):
            await self._wait_if_piped(self._has_ended)
            await self._ask_for_rematch()
        else:
            return False
        return True

    async def end(self) -> None:
        if (race := self._race) is None:
            return
        if race.state == "lobby":
            # A seat left behind would keep the others waiting.
            await self.client.race_leave(race.race)
            say("You have left the lobby.")
        elif self._has_met_goal(race):
            await self.until(lambda: not self._is_racing())
        elif self._is_racing():
            say(f"Your seat is kept: `prism race {race.race}{self.session.options}` goes back to it.")
        if self._telling_score is not None:
            await self._telling_score

    def _leave_queue(self, event: Race | Unqueued) -> None:
        if isinstance(event, Unqueued):
            self._unqueued = event
        if race := seating.match_found(self.client, self._unqueued):
            self._enter(race)
        elif ending := seating.why_search_ended(self.client, self._unqueued):
            say(ending)
            self.is_over = True

    def _enter(self, race: Race) -> None:
        if is_new := self._race is None or self._race.race != race.race:
            self._race, self._own_game, self._commentary = race, None, Commentary(self.client)
            say(f"Race {race.race}: {race_words.terms(race)}.")
            if race.state == "lobby" and race_words.is_open_to_all(race):
                say_link(f"Invite: {self.session.share_link('race', race.race)}", self.session.link_warning)
                if bots.can_add(race, self.client.player.id):
                    say(f"To fill a seat with a bot, type bot, or bot and a strength from 1 to {to.HOUSE_BOTS}.")
        self._show(race, is_new=is_new)

    def _show(self, race: Race, *, is_new: bool = False) -> None:
        former = self._race or race
        if race.version < former.version:
            return
        self._race = race
        me = self.client.player.id
        if seating.has_no_seat(race, me):
            say(race_words.lost_seat(race, me))
            self.is_over = True
            return
        self._commentary.tell(race)
        self._take_board()
        if race.state == "finished" != former.state:
            self._telling_score = asyncio.create_task(self._tell_score(race))
        if race.state == "lobby" and race.host == me != former.host:
            say("You are now the host: s starts with those who are ready.")
        if len(seating.others_in_lobby(race, me)) > len(seating.others_in_lobby(former, me)) == 0:
            say("To take somebody out of the lobby, type free and their name.")
        if seating.can_ask_for_rematch(race, me):
            if race.rematch and (not former.rematch or is_racing(former, me)):
                self._has_declined = False
                say("A rematch is on offer: type a to accept, or d to decline.")
            elif former.rematch and not race.rematch and not self._has_declined:
                say("The offer of a rematch has been withdrawn.")
            elif is_new or is_racing(former, me):
                climb = "climb for the next bot, " * (bots.next_bot(race, me) is not None)
                say(f"Type {climb}a for {rivals.sequel_name(race, me)}, or q to quit.")

    async def _tell_score(self, race: Race) -> None:
        with suppress(ClientError):
            say(await rivals.read_score(self.client, race))

    def _take_board(self) -> None:
        if self._race is None or self._race.state in ("lobby", "countdown") or self._own_game is not None:
            return
        if game := seating.my_game_in(self.client, self._race):
            self._own_game = PlainGame(self.session, game, self.lines)

    async def _take_offer(self, *, wants_bot: bool) -> None:
        queued = self._wanted if isinstance(self._wanted, to.QuickMatch) else None
        if queued is not None:
            await self._wait_if_piped(lambda: self._offer or self._race)
        if queued is None or self._offer is None or self._race is not None:
            say("! There is no offer to take.")
        elif self._offer.game is not None and not wants_bot:
            self._enter(await self.client.race_ghost(self._offer.game))
        else:
            self._enter(await seating.take_seat(self.client, bots.on_offer(self._offer.house_bot, queued)))

    async def _add_bot(self, typed: str) -> None:
        if typed in ("", *map(str, range(1, to.HOUSE_BOTS + 1))):
            self._show(await self.client.race_add_bot(self._code(), strength=int(typed) if typed else None))
        else:
            say(f"! A bot's strength is from 1 to {to.HOUSE_BOTS}.")

    async def _climb(self) -> None:
        await self._wait_if_piped(self._has_ended)
        if self._race is None or (wanted := bots.next_bot(self._race, self.client.player.id)) is None:
            say("! The next bot comes after a win against the one below it.")
        else:
            await self._race_again(wanted)

    async def _meet(self) -> None:
        if self._offer is None or self._offer.meet_on is None or self._race is not None:
            say("! Nobody is waiting on another board.")
            return
        self._wanted, self._offer = (wanted := to.QuickMatch(self._offer.meet_on)), None
        say(f"Looking for a rival on a fresh {wanted.size} board...")
        await self.client.race_find(size=wanted.size)

    async def _meet_program(self) -> None:
        if self._offer and self._offer.declared_bot and self._race is None and isinstance(self._wanted, to.QuickMatch):
            say("Looking for a rival. A program will do.")
            await self.client.race_find(size=self._wanted.size, bots=True)
        else:
            say("! No program is waiting.")

    async def _free_seat(self, name: str) -> None:
        others = seating.others_in_lobby(self._race, self.client.player.id) if self._race else []
        chosen = [racer for racer in others if name.casefold() in ("", racer.player.name.casefold())]
        if len(chosen) == 1:
            self._show(await self.client.race_free_seat(self._code(), chosen[0].player.id))
        elif others:
            say(f"! Type free and one of these names: {', '.join(racer.player.name for racer in others)}.")
        else:
            say("! Only a lobby's host can free a seat that another has taken.")

    async def _decline(self) -> None:
        if self._race is None or self._race.rematch is None:
            say("! No rematch is on offer.")
            return
        self._has_declined = True
        await self.client.race_decline(self._race.rematch)
        say("You declined the rematch.")

    async def _ask_for_rematch(self) -> None:
        code = self._code()
        if self._race and self._is_done() and not seating.can_ask_for_rematch(self._race, self.client.player.id):
            say("! There is nobody left to race again.")
            return
        if self._race and isinstance(duel := rivals.sequel(self._race, self.client.player.id), to.Duel):
            self.leads_to = duel
            return
        await self._race_again(to.Rematch(code))

    async def _race_again(self, wanted: to.Rematch | to.BotRace) -> None:
        invitation, costs = await seating.preview(self.client, wanted)
        say(invitation, *costs)
        if not costs or await confirm(self.lines, race_words.ALL_THE_SAME):
            self._enter(await seating.take_seat(self.client, wanted))

    async def _wait_if_piped(self, condition: Callable[[], object]) -> None:
        # A person is answered at once, so that their next line, which may be q, is read.
        if not is_typed():
            await self.until(condition)

    def _code(self) -> str:
        if self._race is None:
            raise RefusedError("forbidden", "No rival has been found yet.")
        return self._race.race

    def _has_begun(self) -> bool:
        return self._own_game is not None or self._is_done()

    def _is_done(self) -> bool:
        return self._race is not None and not self._is_racing()

    def _has_ended(self) -> bool:
        return self._race is not None and self._race.state == "finished"

    def _is_racing(self) -> bool:
        return self._race is not None and is_racing(self._race, self.client.player.id)

    def _has_met_goal(self, race: Race) -> bool:
        game = self._own_game.played.saved if self._own_game else None
        return game is not None and game.status == "won" and (race.goal == "sort" or game.moves == game.par)
