"""A walk through the page's screens that depends on no language. Names have no Latin letters, so any such are ours."""

from playwright.async_api import expect

from tests.support.friends import befriend, send_duel
from tests.support.levels import sort_levels
from tests.support.mistakes import EVERY_MISTAKE, pours_to
from tests.support.play import finish_by_hand, own_game, play_daily
from tests.support.rush import begin_rush, mistake, play_rush, sort_boards
from tests.support.wire import best_line
from tests.web.events import board_of, deal, make_event

KINDS = "blocks", "split", "second_floor", "left_floor"
NAMES = "Людмила", "Борис", "Вера"


class Tour:
    """`check` is awaited with the name of each screen, once that is drawn."""

    def __init__(self, server, tab, players, guest, check):
        self.server, self.tab, self._guest, self._check = server, tab, guest, check
        self.me, self.rival, self.other = players

    async def take(self):
        for part in (
            self._first_steps,
            self._coach,
            self._levels,
            self._daily,
            self._race,
            self._group,
            self._friends,
            self._rush,
            self._event,
            self._desk,
        ):
            await part()
        await self._ban()

    async def _see(self, name, mark, path=None):
        if path:
            await self.tab.open(path)
        await expect(self.tab.page.locator(mark).first).to_be_visible()
        await self.tab.at_rest()
        await self.tab.drawn()
        await self._check(name)

    async def _ask(self, name, control):
        await self.tab.page.locator(control).first.click()
        await self._see(name, "dialog")
        await self.tab.press("Escape")

    async def _first_steps(self):
        await self._see("cover", ".rules")
        for path in ("help", "privacy", "signin", "keep", "settings", "practice", "race", "e", "board", "held", "tv"):
            await self._see(path, "main h1", f"/{path}")
        await self._see("nowhere", "main h1", "/nowhere")
        await self._see("refusal", "main h1", "/review/0")
        await self._see("solution", ".solution", f"/solution?board={EVERY_MISTAKE}")
        await self._see("guide", ".guide", "/learn")
        await self.tab.pour((2, 1))
        await self._see("guide's lesson", ".guide")
        await self._see("new event", "form", "/host")
        for choice in await self.tab.page.locator("fieldset").all():
            await choice.locator("input").last.check()
        await self._see("custom event", "select")

    async def _coach(self):
        game = await self.me.ask("play", deal=EVERY_MISTAKE)
        await self._see("practice game", ".advice", f"/game/{game['game']}")
        for kind, fatal in [*((kind, None) for kind in KINDS), ("blocks", True)]:
            game = await self.me.pour(game, *pours_to(game, kind, fatal=fatal))
            await self.tab.figures(Moves=game["moves"], Fewest=game["fewest"] or "–")
            await self._see(f"why {kind} {fatal}", ".advice")
            game = await self.me.act("reset", game)
        await self.me.finish(game)
        await self._see("review", ".graph", f"/review/{game['game']}")
        await self.tab.page.locator("fieldset input").nth(1).check()
        await self.tab.page.locator(".mistake").first.click()
        await self._see("lesson", ".lesson .why")
        await self._see("drill", ".question", "/drills")

    async def _levels(self):
        await sort_levels(self.me, range(1, 20))
        await self._see("levels", ".chapters", "/levels")
        await self._see("no such level", "main h1", "/level/0")
        await self._see("largest level", ".advice", "/level/1000")
        await self._see("level", ".advice", "/level/20")
        await self.me.finish(await self.me.ask("play", level=20))
        await self._see("chapter's end", ".occasion a")

    async def _daily(self):
        hers = await self.rival.ask("play")
        await self._see("blind", ".distance", f"/watch/{hers['game']}")
        await play_daily(self.rival, self.server, wasted=True, hint=True)
        await self._see("challenge", ".accept", f"/challenge/{hers['game']}")
        game = await self.me.ask("play")
        await self.me.pour(game, best_line(game)[0])
        await self._see("daily", ".stage .tools", "/")
        await self._ask("reset", ".tools [aria-keyshortcuts=R]")
        await play_daily(self.me, self.server)
        await self._see("result", ".result .bars")
        await self._see("leaderboard", "tbody", "/leaderboard")
        await self._see("week", "tbody", "/leaderboard?board=week")
        await self._see("best Rushes", ".leaderboard .tabs", "/leaderboard?board=rush_best")
        await self._see("profile", ".history .entry", f"/player/{self.rival.player['id']}")

    async def _race(self):
        code = (await self.rival.ask("race_create", size="easy"))["race"]
        await self._see("invitation", ".seats", f"/race/{code}")
        await self.me.ask("race_join", race=code)
        await self._see("lobby", ".invite")
        for racer in (self.me, self.rival):
            await racer.ask("race_ready", race=code)
        self.server.advance(3000)
        await self._see("racing", ".racing .tools")
        for racer in (self.rival, self.me):
            await finish_by_hand(racer, await own_game(racer, code), self.server)
        await self._see("race over", ".result")
        code = (await self.other.ask("race_bot", size="easy"))["race"]
        self.server.advance(3000)
        await self._see("arena", ".arena .spectated", f"/race/{code}")
        await self._see("live", ".entry", "/watch")
        await self._see("bot", ".rungs", "/bot/2")
        await self._see("match", ".seeking", "/match?size=easy")
        self.server.advance(10_000)
        await self._see("offer", ".cover .card")
        await self._see("stats", ".weeks", "/stats")

    async def _group(self):
        link = (await self.me.ask("group_create", name="Клуб"))["group"]
        await self.rival.ask("group_join", group=link)
        await self._see("league", "tbody", f"/group/{link}")
        await make_event(self.rival, name="Турнир", group=link)
        await self._see("manage", ".rows .entry", f"/group/{link}?manage")
        await self._ask("unlist", ".rows button")

    async def _friends(self):
        await self._see("friend's link", ".accept", f"/friend/{self.rival.player['id']}")
        await befriend(self.me, self.rival)
        duel = await send_duel(self.rival, self.me, self.server)
        await self.other.ask("friend_add", player=self.me.player["id"])
        await self._see("duel to answer", ".us-two b", f"/challenge/{duel['game']}")
        code = (await self.rival.ask("race_create"))["race"]
        await self.rival.ask("invite", player=self.me.player["id"], race=code)
        await self._see("invited", ".invited p")
        await self.rival.ask("race_leave", race=code)
        await self._see("friends", ".notices li", "/race")
        await self._ask("my link", ".friends-card header button")
        await self._see("managed friends", ".friends li", "/friends")
        game = await self.me.ask("duel", player=self.rival.player["id"], size="easy")
        await self._see("duel", ".duel", f"/game/{game['game']}")
        await finish_by_hand(self.me, game, self.server)
        await self._see("duel played", ".whose-turn bdi")

    async def _rush(self):
        theirs = await play_rush(self.rival, self.server, 2)
        await self._see("somebody's Rush", ".rush-boards a", f"/rush/{theirs['rush']}")
        await self._see("Rush's rules", ".rules", "/rush")
        live, _ = await begin_rush(self.other)
        await self._see("watched Rush", ".scoreboard", f"/rush/{live['rush']}")
        await self.other.ask("rush_end", rush=live["rush"])
        await self._see("Rush that scored nothing", ".rush-end")
        rush, _ = await begin_rush(self.me)
        await mistake(self.me, await sort_boards(self.me, rush, self.server, 1))
        await self._see("Rush", ".rush .tools", "/rush")
        await self._ask("giving up", ".give-up")
        await self.me.ask("rush_end", rush=rush["rush"])
        await self._see("Rush's end", ".rush-end:not([inert]) .rush-places a")
        await self._see("best by day", ".rush-days", "/stats")

    async def _event(self):
        code = await make_event(self.me, "easy", "easy", name="Пятница")
        rival = await self._guest(self.server, name="Григорий")
        await rival.ask("event_join", event=code, nickname="Глеб")
        await self._see("wall lobby", ".wall-qr svg", f"/e/{code}/screen")
        await self._see("hosting", ".entrants", f"/e/{code}/host")
        await self._ask("removal", ".entrants button:last-child")
        await self._see("door", ".accept", f"/e/{code}")
        await self.tab.page.locator(".accept input").fill("Лиса")
        await self.tab.page.locator(".accept button").click()
        await self._see("event lobby", ".demonstration")
        await deal(self.server, self.me, code)
        await self._see("round", ".round .tools")
        await finish_by_hand(rival, await board_of(rival, code), self.server)
        await self._see("wall round", ".wall-points", f"/e/{code}/screen")
        await self.me.ask("event_end_round", event=code, round=1)
        await self._see("wall solve", ".wall-headline")
        await self._see("break", ".sum", f"/e/{code}")
        await self.me.ask("event_end", event=code)
        await self._see("event results", ".podium")
        await self._see("wall podium", ".wall-steps li", f"/e/{code}/screen")
        await self.tab.page.locator(".wall-tabs button").nth(-2).click()
        await self._see("wall standings", ".wall-standings li")

    async def _desk(self):
        await self.server.admin("moderator", self.me.player["id"])
        await self.other.ask("report", game=(await self.rival.ask("today"))["game"], note="Быстро")
        await self._see("queue", ".timings", "/moderate")
        await self._see("judged player", ".timings", f"/moderate/{self.rival.player['id']}")
        await self._see("log", ".rows li", "/moderate/log")
        await self._see("found nickname", ".matches", "/moderate/players?text=Глеб")
        await self._see("found event", ".matches", "/moderate/players?text=Турнир")

    async def _ban(self):
        await self.server.admin("ban", self.me.player["id"], "--note", "Грубость")
        await self._see("banned", "button.bad")
