"""Watching line by line: a game, a race, a player or TV."""

import asyncio
from collections.abc import AsyncIterator

from prism_cli.client import ClientError, Event, RefusedError
from prism_cli.games import words as game_words
from prism_cli.games.mode import chain_of
from prism_cli.games.plain import drawing
from prism_cli.leaderboards.plain.routes import say_leaderboard
from prism_cli.platform.plain.console import is_typed, say
from prism_cli.platform.plain.prompt_loop import PromptLoop, check_online_if_typed
from prism_cli.platform.session import Session
from prism_cli.races import words as race_words
from prism_cli.races.plain.commentary import Commentary
from prism_cli.watching import destinations as to
from prism_cli.watching import finding
from prism_cli.watching import words as watch_words
from prism_cli.watching.finding import best_bot
from prism_protocol.replies import Audience, Game, Gone, Leaderboard, Moment, Race, Tv

KEYS = "`reveal` gives up your rank on a hidden daily, to see it; w waits for the end; q quits."
TV_KEYS = "w waits for the end; q quits."
RACE_THE_WINNER = "Type r to race the winner."
LEADERS = 10


class WatchLoop(PromptLoop):
    """Prints what is watched as it changes."""

    def __init__(self, session: Session, wanted: to.Watch, lines: AsyncIterator[str] | None = None) -> None:
        super().__init__(session, lines)
        self._wanted = wanted
        self._commentary = Commentary(self.client)
        self._tv: Tv | None = None
        self._race: Race | None = None
        self._watchers = 1
        self._game: str | None = None
        self._has_ended = False
        self._shown: dict[str, tuple[int, bool]] = {}
        self._leaders: Leaderboard | None = None
        self._away: set[str] = set()
        self._blindness_explained = False
        self._lead: str | None = None
        self._standing: object = None
        self._moving_on: asyncio.Task[None] | None = None
        # By game: its mistakes and recoveries when they were last told.
        self._tallies: dict[str, tuple[int, int]] = {}
        # `reveal` means the day that the player was shown, even if it is typed after midnight.
        self._day = session.today().isoformat()

    def keys(self) -> str:
        return TV_KEYS if self._wanted == to.Watch() else KEYS

    async def begin(self) -> None:
        first = await finding.begin_watching(self.client, self._wanted)
        say(self.keys())
        if isinstance(first, Race):
            self._race = first
            say(f"Race {first.race}: {race_words.terms(first)}.")
        elif isinstance(first, Game):
            self._game = first.game
        self.hear(first)
        if isinstance(first, Race) and first.daily:
            self.hear(await self.client.leaderboard(day=first.day, limit=LEADERS, follow=True))

    async def answer(self, line: str) -> bool:
        if line == "reveal":
            check_online_if_typed(self.session)
            await self.client.reveal(day=self._day)
            say(f"The board of {self._day} is open to you.")
        elif line == "r" and (strength := best_bot(self.client, self._tv)):
            check_online_if_typed(self.session)
            self.leads_to = to.race_against(strength)
            await self.client.unwatch(feed="tv")
        elif line in ("w", "wait"):
            if not is_typed():
                await self.until(lambda: self._has_ended)
        else:
            return False
        return True

    async def end(self) -> None:
        if self._moving_on is not None:
            self._moving_on.cancel()
        # Leaderboard pushes are merged, so the last finish may not have been told yet.
        if self._leaders is not None and self._has_ended and self.client.connected:
            self.hear(await self.client.leaderboard(day=self._leaders.day, limit=LEADERS))

    def hear(self, event: Event) -> None:
        match event:
            case Tv():
                self._tune(event)
            case Race() if self._race and event.race == self._race.race and event.version >= self._race.version:
                self._take_race(event)
            case Race() if self._race is None and self._tv and event.race == self._tv.race:
                self._take_race(event)
            case Game() if event.game == self._game:
                self._show(event)
                self._tell_presence(event)
                self._follow_chain(event)
                self._has_ended = watch_words.is_over(event) and self._game is not None
            case Game() if self._race and any(racer.game == event.game for racer in self._race.racers):
                self._show(event)
            case Gone() if event.game == self._game:
                self._shown.pop(event.game, None)
                self._has_ended = True
                say(watch_words.gone(event))
            case Audience() if event.watchers != self._watchers:
                self._watchers = event.watchers
                say(f"{event.watchers} watching.")
            case Leaderboard() if self._leaders is None or event.total > self._leaders.total:
                self._leaders = event
                say_leaderboard(event)

    def _tune(self, tv: Tv) -> None:
        before, self._tv = self._tv, tv
        if before is not None and tv.race is not None and tv.race == before.race:
            return
        self._game = None if tv.race else tv.game
        self._race, self._lead, self._commentary = None, None, Commentary(self.client)
        self._shown.clear()
        self._tallies.clear()
        say(f"{watch_words.tv(tv)}.")
        if tv.mode == "bots":
            say(f"{watch_words.BOTS_MEANWHILE} {RACE_THE_WINNER}")
        elif tv.game is None and tv.following is not None:
            say("Wait here for their next game, or turn on TV with `prism watch`.")

    def _follow_chain(self, game: Game) -> None:
        if (chain := chain_of(game)) is None:
            return
        if chain.standing != self._standing:
            self._standing = chain.standing
            say(f"{game_words.player_of(game)}: {chain.progress(self.client.now())}")
        if chain.has_moved_on and self._tv is None:
            self._game, self._moving_on = None, asyncio.create_task(self._move_on(game))

    async def _move_on(self, game: Game) -> None:
        try:
            game = await finding.move_on(self.client, game)
        except (RefusedError, ClientError) as error:
            self._has_ended = True
            say(f"! {error}")
        else:
            self._game = game.game
            self.hear(self.client.latest_game(game.game) or game)
        self.wake()

    def _take_race(self, race: Race) -> None:
        told, self._race = (self._race or race).moments, race
        say(*(watch_words.moment(race, each) for each in race.moments if _is_untold(each, told)))
        self._commentary.tell(race)
        self._tell_lead(race)
        self._has_ended = race.state == "finished"

    def _tell_lead(self, race: Race) -> None:
        if (lead := race_words.lead(race)) not in (None, self._lead):
            self._lead = lead
            say(lead)

    def _tell_mistakes(self, game: Game) -> None:
        counts, self._tallies[game.game] = self._tallies.get(game.game), (game.mistakes, game.recoveries)
        if game.mistakes and counts != self._tallies[game.game]:
            news = filter(None, [watch_words.latest(game), watch_words.tally(game)])
            say(f"{game_words.player_of(game)}: {'. '.join(news)}.")

    def _tell_presence(self, game: Game) -> None:
        if watch_words.is_away(game) != (game.game in self._away):
            self._away ^= {game.game}
            say(watch_words.presence(game))

    def _show(self, game: Game) -> None:
        if game.tubes is None and game.day is not None:
            self._day = game.day
        view = game.seq, game.tubes is not None
        former = self._shown.get(game.game)
        # A ghost or a bot goes back some pours after an outage.
        if former is not None and (view == former if game.recorded else view <= former):
            return
        self._shown[game.game] = view
        if game.tubes is None and not self._blindness_explained:
            self._blindness_explained = True
            say(game_words.blind(game))
        # In a race, the commentary has all the figures of a blind view.
        if game.tubes is not None or self._race is None:
            self._draw(game, is_new=former is None)
        self._tell_mistakes(game)

    def _draw(self, game: Game, *, is_new: bool) -> None:
        name = game_words.player_of(game)
        say(f"{name}: {game_words.game_title(game)}" if is_new else None)
        say(race_words.since_the_race(self._race, game) if is_new and self._race else None)
        say(f"{name} pours {game_words.pour(game.last)}" if game.last else None)
        say(*(drawing.board(game.tubes) if game.tubes else []), f"{name}: {drawing.figures(game)}")
        say(f"{name}: {outcome}" if (outcome := game_words.outcome(game)) else None)


def _is_untold(moment: Moment, told: list[Moment]) -> bool:
    """A mistake is told with its board, and a leader as they stand."""
    return moment.kind not in ("mistake", "lead") and moment not in told
