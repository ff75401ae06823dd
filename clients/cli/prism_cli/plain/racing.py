"""Racing line by line: the queue, the lobby, the board and the rematch."""

from collections.abc import Callable

from prism_cli import destinations as to
from prism_cli import operations, words
from prism_cli.client import Event, RefusedError
from prism_cli.client.states import is_racing, racer_of
from prism_cli.plain.commentary import Commentary
from prism_cli.plain.console import is_typed, say
from prism_cli.plain.playing import PlainGame
from prism_cli.plain.prompt_loop import PromptLoop
from prism_cli.session import Session
from prism_protocol.replies import Game, Offer, Race

KEYS = "`3 7` pours tube 3 into 7; z undo, r reset, b board, s start (host), resign, a rematch, v review, q quit."


class RaceLoop(PromptLoop):
    """A race, from the queue or lobby to the rematch."""

    def __init__(self, session: Session, wanted: to.Racing) -> None:
        super().__init__(session)
        self._wanted = wanted
        self._race: Race | None = None
        self._own_game: PlainGame | None = None
        self._offer: Offer | None = None
        self._commentary = Commentary(self.client)

    def keys(self) -> str:
        return KEYS

    async def begin(self) -> None:
        if isinstance(self._wanted, to.QuickMatch):
            await self.client.race_find(size=self._wanted.size)
            say(KEYS, "Looking for a rival...")
            return
        if isinstance(self._wanted, to.GhostRace):
            say(f"You race {words.offer(await self.client.challenge(self._wanted.game))}.")
        race = await operations.take_seat(self.client, self._wanted)
        if race.state == "lobby":
            race = await self.client.race_ready(race.race)
        say(KEYS)
        self._enter(race)

    def hear(self, event: Event) -> None:
        match event:
            case Offer() if self._race is None:
                self._offer = event
                say(f"Nobody yet. Type o to race {words.offer(event)}, or go on waiting.")
            case Race() if self._race is None:
                if event.state != "lobby" and is_racing(event, self.client.player.id):
                    self._enter(event)
            case Race() if self._race is not None and event.race == self._race.race:
                self._show(event)
            case Game() if self._own_game is not None:
                self._own_game.show(event)
            case Game():
                self._take_board()

    async def answer(self, line: str) -> bool:
        if PlainGame.understands(line):
            await self._wait_if_piped(self._has_begun)
            if self._own_game is None:
                say("! The race has not started.")
            else:
                await self._own_game.act(line)
        elif line in ("o", "offer"):
            await self._take_offer()
        elif line in ("w", "wait"):
            await self._wait_if_piped(self._has_ended)
        elif line in ("s", "start"):
            self._show(await self.client.race_start(self._code()))
        elif line in ("ready", "unready"):
            self._show(await self.client.race_ready(self._code(), ready=line == "ready"))
        elif line == "resign":
            await self._wait_if_piped(self._has_begun)
            self._show(await self.client.race_resign(self._code()))
        elif line in ("a", "again", "rematch"):
            await self._wait_if_piped(self._has_ended)
            self._enter(await self.client.race_rematch(self._code()))
        else:
            return False
        return True

    async def end(self) -> None:
        if (race := self._race) is None:
            return
        if race.state == "lobby":
            # A ready seat left behind would start the race, and the daily's clock, with nobody there.
            await self.client.race_leave(race.race)
        elif self._has_met_goal(race):
            await self.until(lambda: not self._is_racing())
        elif self._is_racing():
            say(f"Your seat is kept: `prism race {race.race}` goes back to it.")

    def _enter(self, race: Race) -> None:
        if self._race is None or self._race.race != race.race:
            self._race, self._own_game, self._commentary = race, None, Commentary(self.client)
            say(f"Race {race.race}: {words.race_terms(race)}.")
            if race.state == "lobby":
                say(f"Invite: {self.session.address.link('race', race.race)}")
        self._show(race)

    def _show(self, race: Race) -> None:
        former = self._race or race
        if race.version < former.version:
            return
        self._race = race
        self._commentary.tell(race)
        self._take_board()
        if race.rematch and not former.rematch:
            say("A rematch is on offer: type a.")
        if racer_of(race, self.client.player.id) is None:
            say("You no longer have a seat in this race.")
            self.is_over = True
        elif race.state == "finished" and race.starts_at is None:
            self.is_over = True

    def _take_board(self) -> None:
        if self._race is None or self._race.state in ("lobby", "countdown") or self._own_game is not None:
            return
        if game := operations.my_game_in(self.client, self._race):
            self._own_game = PlainGame(self.session, game)

    async def _take_offer(self) -> None:
        queued = self._wanted if isinstance(self._wanted, to.QuickMatch) else None
        if queued is not None:
            await self._wait_if_piped(lambda: self._offer or self._race)
        if queued is None or self._offer is None or self._race is not None:
            say("! There is no offer to take.")
        elif self._offer.game is not None:
            self._enter(await self.client.race_ghost(self._offer.game))
        else:
            self._enter(await self.client.race_bot(size=queued.size))

    async def _wait_if_piped(self, condition: Callable[[], object]) -> None:
        # A person is answered at once, so that their next line, which may be q, is read.
        if not is_typed():
            await self.until(condition)

    def _code(self) -> str:
        if self._race is None:
            raise RefusedError("forbidden", "No rival has been found yet.")
        return self._race.race

    def _has_begun(self) -> bool:
        return self._own_game is not None or self._has_ended()

    def _has_ended(self) -> bool:
        return self._race is not None and self._race.state == "finished"

    def _is_racing(self) -> bool:
        return self._race is not None and is_racing(self._race, self.client.player.id)

    def _has_met_goal(self, race: Race) -> bool:
        game = self._own_game.game if self._own_game else None
        return game is not None and game.status == "won" and (race.goal == "sort" or game.moves == game.par)
