"""The plain client's start, and its first screen."""

from prism_cli.client import Event
from prism_cli.events import destinations as to_events
from prism_cli.events import visiting
from prism_cli.events import words as event_words
from prism_cli.friends import words as friend_words
from prism_cli.games import destinations as to_games
from prism_cli.games import words as game_words
from prism_cli.games.mode import MODES
from prism_cli.home import features
from prism_cli.platform.destinations import Destination, Home
from prism_cli.platform.plain.console import say
from prism_cli.platform.plain.prompt_loop import PromptLoop
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.platform.session import Session
from prism_cli.players import words as player_words
from prism_cli.races import destinations as to_races


async def run_lines(session: Session, wanted: Destination, *, as_json: bool) -> None:
    features.load("mode")
    features.load("plain.routes")
    await visit(wanted, Terminal(session, as_json))


class HomeLoop(PromptLoop):
    """Showing the board starts its clock, so that waits for a choice."""

    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal.session, terminal.lines)
        self._ways: dict[str, Destination] = {"play": to_games.Play(), "race": to_races.HostRace()}
        self._prompt = ""

    def keys(self) -> str:
        return self._prompt

    async def begin(self) -> None:
        today = await self.client.today()
        state = "finished" if today.finished else "begun" if today.game else "not begun"
        say(f"Daily: {game_words.board_name(today.size, today.day)}, {state}. Streak {today.streak}.")
        of_modes = [choice for mode in MODES.values() if (choice := await mode.typed_choice(self.client))]
        self._ways |= {choice.word: choice.destination for choice in of_modes}
        if today.catch_up:
            self._ways["yesterday"] = to_games.Play(day=today.catch_up.day)
            say(f"{game_words.catch_up(today.catch_up)} Type y to play it.")
        say(player_words.held_news(today))
        now = self.client.now()
        if event := visiting.coming((await self.client.event_list(follow=True)).events, now):
            self._ways["event"] = (to_events.HostEvent if event.hosting else to_events.JoinEvent)(event.event)
            say(f"{event_words.news(event, now)} Type e to open it.")
        if not self.session.is_local:
            await self.client.notices()
            if notice := friend_words.news(self.client):
                say(f"{notice} Type friends for more.")
            else:
                say(friend_words.played_today(await self.client.friends_today(), today))
        more = "".join(f"{choice.prompt}, " for choice in of_modes)
        self._prompt = f"Type p for today's board, {more}r to race or q to quit."
        say(self._prompt)

    async def answer(self, line: str) -> bool:
        self.leads_to = next((way for word, way in self._ways.items() if line in (word, word[0])), None)
        return self.leads_to is not None

    def hear(self, event: Event) -> None:
        """Nothing here changes."""


@visit.register
async def _offer_today(wanted: Home, terminal: Terminal) -> None:
    await terminal.run(HomeLoop(terminal))
