"""The list of what is live, and watching a game, a race, a player or TV."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client import Event, Reconnected
from prism_cli.games import destinations as to_games
from prism_cli.games import outages
from prism_cli.games import words as game_words
from prism_cli.games.mode import chain_of, whole_of
from prism_cli.games.screens.board import BoardView, Scene, read_tubes
from prism_cli.games.screens.figures import figures_line, short_name
from prism_cli.games.screens.mode_panel import MODE_PANELS, ModePanel
from prism_cli.platform import words
from prism_cli.platform.screens.dialogs import confirm
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import ACCENT, BAD, GOOD, MUTED, WARN
from prism_cli.platform.screens.text_table import TextTable
from prism_cli.races import words as race_words
from prism_cli.races.screens.racers import Racers
from prism_cli.watching import destinations as to
from prism_cli.watching import finding, tables
from prism_cli.watching import words as watch_words
from prism_cli.watching.finding import best_bot
from prism_cli.watching.screens.story import Story, caption
from prism_protocol import Player
from prism_protocol.replies import Game, Gone, Live, Race, Tv

COLUMNS_A_TUBE = 6
MOMENT_MS = 3_000
MOMENT_COLOURS = {"mistake": WARN, "dead_end": BAD, "win": GOOD}


class LivePage(Page):
    """The live list, from which one picks something to watch."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "watch", "Watch", priority=True),
        Binding("f", "follow", "Follow player"),
        Binding("p", "profile", "Profile"),
        Binding("t", "tv", "TV"),
        *BACK_AND_QUIT,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._live = Live([], [])

    def heading(self) -> str:
        return "Live now"

    def body(self) -> Iterable[Widget]:
        yield TextTable()
        yield Static(id="note", classes="centred")

    def set_up(self) -> None:
        self.set_interval(1, self._run_clocks)

    def _run_clocks(self) -> None:
        if any(map(chain_of, self._live.games)):
            self.hear(self._live)

    async def load(self) -> None:
        self.hear(await self.client.live(follow=True))

    async def leave(self) -> None:
        await self.client.unwatch(feed="live")

    def hear(self, event: Event) -> None:
        if isinstance(event, Live) and self.is_shown:
            text_table, chosen, targets = self.query_one(TextTable), self._chosen(), tables.live_targets(event)
            self._live = event
            text_table.show(tables.live(event, self.client.now()))
            if chosen in targets:
                text_table.move_cursor(row=targets.index(chosen))
            self.write("note", Text("" if targets else f"{watch_words.NOBODY} Press t to watch two house bots.", MUTED))

    def _chosen(self) -> str | None:
        targets = tables.live_targets(self._live)
        return targets[self.query_one(TextTable).cursor_row] if targets else None

    def on_data_table_row_selected(self) -> None:
        self.action_watch()

    def action_watch(self) -> None:
        self.prism.go(to.Watch(self._chosen()))

    def _chosen_player(self) -> Player | None:
        players = {game.game: game.player for game in self._live.games}
        players |= {race.race: race.players[0] for race in self._live.races if race.players}
        return players.get(self._chosen() or "")

    def action_follow(self) -> None:
        if player := self._chosen_player():
            self.prism.go(to.Watch(player=player.id))

    def action_profile(self) -> None:
        if player := self._chosen_player():
            self.prism.go(to.Player(player.id))

    def action_tv(self) -> None:
        self.prism.go(to.Watch())


class Pane(Vertical):
    """One watched game: its board, or in a blind view the graph of Fewest."""

    def __init__(self) -> None:
        super().__init__()
        self._board, self._caption = BoardView(), Static(classes="one-row")
        self._story, self._tally = Story(), Static(classes="one-row")

    def compose(self) -> ComposeResult:
        yield self._board
        yield self._story
        yield self._caption
        yield self._tally

    def show(self, game: Game | None, *, brief: bool) -> None:
        self.display = game is not None
        if game is None:
            return
        self._board.display = game.tubes is not None
        if game.tubes is not None:
            self._board.show(Scene(read_tubes(game.tubes), arrows=game.last))
        self._story.show([game] if game.tubes is None else [])
        self._tally.display = not brief
        self._tally.update(caption(game))
        figures = Text()
        if not brief:
            figures = Text("  ") + figures_line(game, game.moves, words.figure(game.fewest))
            figures += Text(f"  {game_words.time_of(game) or ''}".rstrip(), MUTED)
        label = game_words.player_of(game).removeprefix(game.player.name)
        name = short_name(game.player.name, label, self.screen.size.width - figures.cell_len)
        self._caption.update(Text.assemble(name, figures))


class WatchPage(Page):
    """The boards of whatever is being watched."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "race_winner", "Race the winner"),
        Binding("t", "tv", "TV"),
        Binding("left", "turn(-1)", show=False),
        Binding("right", "turn(1)", "Racers", key_display="←→"),
        Binding("o", "reveal", "Open the tubes"),
        Binding("f", "follow", "Follow"),
        Binding("p", "profile", "Profile"),
        Binding("v", "review", "Review"),
        *BACK_AND_QUIT,
    ]

    def __init__(self, wanted: to.Watch) -> None:
        super().__init__()
        self._wanted = wanted
        self._subject: Game | Race | Tv | None = None
        self._first_racer = 0
        self._gone: dict[str, Gone] = {}

    @property
    def race(self) -> Race | None:
        return self.client.latest_race(self._subject.race or "") if isinstance(self._subject, Race | Tv) else None

    @property
    def winner(self) -> int | None:
        """The strength of the house bot that has won the race on TV, or leads it."""
        return best_bot(self.client, self._subject) if isinstance(self._subject, Tv) else None

    def games(self) -> list[Game]:
        """The one or two on show, or all of a race that is blind."""
        ids = [] if self._subject is None or isinstance(self._subject, Race) else [self._subject.game]
        if (race := self.race) is not None:
            ids = [racer.game for racer in race.racers]
            first = self._first_racer % max(1, len(ids))
            ids = ids[first:] + ids[:first]
        latest = (self.client.latest_game(game_id or "") for game_id in ids)
        games = [game for game in latest if game and game.game not in self._gone]
        return games if all(game.tubes is None for game in games) else games[:2]

    def heading(self) -> str:
        subject, race, games = self._subject, self.race, self.games()
        title = watch_words.tv(subject) if isinstance(subject, Tv) else "Watching"
        watchers = watch_words.audience(self.client.watchers(race.race if race else games[0].game if games else ""))
        if isinstance(subject, Race) and race is not None:
            return " · ".join(filter(None, [f"{title}: {race_words.terms(race)}", watchers]))
        boards = [race_words.terms(race)] if race else map(game_words.game_title, games)
        return " · ".join(filter(None, [title, watchers, *boards]))

    def body(self) -> Iterable[Widget]:
        yield from (panel(self.client.now) for panel in MODE_PANELS)
        yield Container(Pane(), Pane(), id="panes")
        yield Story(id="lanes")
        yield Static(id="note", classes="two-rows")
        yield Racers()

    def set_up(self) -> None:
        # A moment passes with no news from the server.
        self.set_interval(1, self.redraw)

    async def load(self) -> None:
        if not isinstance(self._subject, Game):
            self._subject = await finding.begin_watching(self.client, self._wanted)
        # A board that is sorted meanwhile asks for no second load.
        while game := self._board_left_behind():
            self._subject = await finding.move_on(self.client, game)

    def _board_left_behind(self) -> Game | None:
        game = self.client.latest_game(self._subject.game) if isinstance(self._subject, Game) else None
        return game if game and finding.has_moved_on(game) else None

    async def leave(self) -> None:
        match self._subject:
            case Race(race=race):
                await self.client.unwatch(race=race)
            case Game(game=game):
                await self.client.unwatch(game=game)
            case _:
                await self.client.unwatch(feed="tv")

    def hear(self, event: Event) -> None:
        if isinstance(event, Tv) and self._wanted.target is None:
            self._subject = event
        elif isinstance(event, Gone):
            self._gone[event.game] = event
        elif isinstance(event, Game):
            self._gone.pop(event.game, None)
        if isinstance(event, Game | Reconnected) and self._board_left_behind():
            self.reload()

    def draw(self) -> None:
        games, race = self.games(), self.race
        for panel in self.query(ModePanel):
            panel.show_game(games[0] if games else None)
        in_lanes = race is not None and bool(games) and all(game.tubes is None for game in games)
        self.query_one("#lanes", Story).show(games if in_lanes else [])
        self.query_one("#panes").display = not in_lanes
        for index, pane in enumerate(self.query(Pane)):
            pane.show(games[index] if index < len(games) else None, brief=race is not None)
        widest = max([0, *(game.colours + 2 for game in games)]) * COLUMNS_A_TUBE
        self.query_one("#panes").set_class(2 * widest <= self.size.width, "side-by-side")
        racers = self.query_one(Racers)
        racers.display = race is not None
        if race is not None:
            racers.show(race, self.client.player.id, self.size.width, leader_first=True)
        self.write("note", self._note(games, race))

    def _note(self, games: list[Game], race: Race | None) -> Text:
        invitation = None if self.winner is None else f"{watch_words.BOTS_MEANWHILE} Press r to race the winner."
        if race is not None and race.state != "running":
            news = [outages.news(race), *(race_words.since_the_race(race, game) for game in games)]
            more = (invitation, MUTED) if invitation else (" ".join(filter(None, news)), WARN)
            return Text.assemble(self._moment(race), (race_words.state(race), "bold"), "\n", more)
        if isinstance(self._subject, Tv) and self._subject.game is None:
            return Text(watch_words.NEXT_GAME + " Or press t for TV." * self.offers("tv"), MUTED)
        if isinstance(self._subject, Game | Tv) and (gone := self._gone.get(self._subject.game or "")):
            return Text(watch_words.gone(gone), WARN)
        if games and (chain := chain_of(games[0])) and chain.is_over:
            return Text(f"{chain.progress(self.client.now())} Press v for its boards.", f"bold {GOOD}")
        if race is None and games and watch_words.is_away(games[0]):
            return Text(watch_words.presence(games[0]), WARN)
        if race is None and games and (outcome := game_words.outcome(games[0])):
            return Text(outcome, GOOD if games[0].status == "won" else "")
        blind = next((game_words.blind(game) for game in games if game.tubes is None), "")
        if race is None:
            return Text(blind, MUTED)
        lead = self._moment(race) or Text(race_words.lead(race) or "", "bold")
        outage = outages.news(race)
        return Text.assemble(lead, "\n", (outage, WARN) if outage else (invitation or blind, MUTED))

    def _moment(self, race: Race) -> Text:
        """The latest, while it is news."""
        for moment in race.moments[-1:]:
            is_news = moment.kind == "win" or self.client.now() - (race.starts_at or 0) - moment.at_ms < MOMENT_MS
            if is_news and (told := watch_words.moment(race, moment)):
                return Text(f"{told} ", f"bold {MOMENT_COLOURS.get(moment.kind, ACCENT)}")
        return Text()

    def offers(self, action: str) -> bool:
        games, race = self.games(), self.race
        real = bool(games) and games[0].recorded is None
        return {
            "race_winner": self.winner is not None,
            "tv": self._wanted.player is not None and not games,
            "turn": race is not None and len(race.racers) > 1,
            "reveal": any(game.tubes is None and game.day for game in games),
            "follow": real and not games[0].in_event and self._wanted.player is None,
            "profile": real and not games[0].in_event,
            "review": real and watch_words.is_over(games[0]),
        }.get(action, True)

    def action_race_winner(self) -> None:
        self.prism.go(to.race_against(self.winner or 0), instead_of=self)

    def action_tv(self) -> None:
        self._wanted = to.Watch()
        self.reload()

    def action_turn(self, step: int) -> None:
        self._first_racer += step
        self.redraw()

    def action_follow(self) -> None:
        self.prism.go(to.Watch(player=self.games()[0].player.id), instead_of=self)

    def action_profile(self) -> None:
        self.prism.go(to.Player(self.games()[0].player.id))

    def action_review(self) -> None:
        game = self.games()[0]
        self.prism.go(whole_of(game) or to_games.Review(game.game, game.run))

    def action_reveal(self) -> None:
        # The day of the board on show, which after midnight is not today.
        day = next(game.day for game in self.games() if game.tubes is None and game.day)

        async def reveal() -> None:
            if await confirm(self.app, "Open the tubes?", f"You give up your place on the leaderboard of {day}."):
                await self.client.reveal(day=day)

        self.prism.attempt(reveal)
