"""A method for each request."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from prism_cli.client.access_client import AccessClient
from prism_cli.client.base import Act
from prism_cli.client.coach_client import CoachClient
from prism_cli.client.event_client import EventClient
from prism_cli.client.friend_client import FriendClient
from prism_cli.client.group_client import GroupClient
from prism_cli.client.reporting_client import ReportingClient
from prism_cli.client.rush_client import RushClient
from prism_protocol import replies, requests
from prism_protocol.fields import Goal, LeaderboardKind, Size
from prism_protocol.replies import Account, Game, Ok, Race, Tv

Step: TypeAlias = tuple[int, int] | str
# Half of what the server takes from a connection in one burst.
SENT_TOGETHER = 60


class Client(AccessClient, CoachClient, EventClient, FriendClient, GroupClient, ReportingClient, RushClient):
    """One player's connection to a Prism Sort server: `async with Client("localhost:8765") as client`."""

    async def ping(self) -> replies.Pong:
        return await self._ask(requests.Ping(), replies.Pong)

    async def qr(self, link: str) -> replies.Qr:
        return await self._ask(requests.GetQr(link), replies.Qr)

    # Playing

    async def today(self, *, follow: bool | None = None) -> replies.Today:
        """Describe today's board without starting its clock."""
        return await self._ask(requests.GetToday(follow), replies.Today)

    async def play(
        self, *, size: Size | None = None, day: str | None = None, deal: str | None = None, level: int | None = None
    ) -> Game:
        """Open my daily game or my game on a `level`, or with another argument begin a practice game."""
        return await self._ask(requests.Play(size, day, deal, level), Game)

    @property
    def latest_levels(self) -> replies.Levels | None:
        return self._connection.states.levels

    async def levels(self, *, follow: bool | None = None) -> replies.Levels:
        """My best stars on each level, and the one to play next."""
        return await self._ask(requests.GetLevels(follow), replies.Levels)

    async def level_sorted(self, level: int, steps: Sequence[tuple[int, int] | None], *, after: int = 0) -> Game:
        """Hand in pours, with None for an undo, that sort a level from its start or from my game's `seq` `after`."""
        return await self._ask(requests.LevelSorted(level, list(steps), after), Game)

    async def resume(self, game: str) -> Game:
        return await self._ask(requests.Resume(game), Game)

    async def pour(self, game: Game, src: int, dst: int) -> Game:
        """Pour on the board that `game` shows. Tubes count from 0."""
        return await self._act(requests.Pour(game.game, game.seq + 1, src, dst))

    async def undo(self, game: Game) -> Game:
        return await self._act(requests.Undo(game.game, game.seq + 1))

    async def reset(self, game: Game) -> Game:
        return await self._act(requests.Reset(game.game, game.seq + 1))

    async def hint(self, game: Game) -> Game:
        """The state that comes back has `hint`."""
        return await self._act(requests.GetHint(game.game, game.seq + 1))

    async def act_together(self, game: Game, steps: Sequence[Step]) -> list[Game]:
        """In one round trip. Gives the state after each of the first few, or raises the first one's refusal."""
        actions = [_action(game.game, seq, step) for seq, step in enumerate(steps[:SENT_TOGETHER], game.seq + 1)]
        games = []
        for answer in await self._connection.ask_once(actions) if len(actions) > 1 else []:
            if not isinstance(answer, Game):
                break
            games.append(answer)
        # Alone, the first gets its retries, and a lost connection is waited for.
        return games or [await self._act(action) for action in actions[:1]]

    # Results

    async def review(self, game: str, *, run: int = 0, follow: bool = False) -> replies.Review:
        return await self._ask(requests.GetReview(game, run, follow), replies.Review)

    async def leaderboard(
        self,
        board: LeaderboardKind = "day",
        *,
        day: str | None = None,
        group: str | None = None,
        limit: int | None = None,
        offset: int = 0,
        around: bool = False,
        follow: bool | None = None,
        bots: bool = False,
        friends: bool = False,
    ) -> replies.Leaderboard:
        request = requests.GetLeaderboard(board, day, group, limit, offset, around, follow, bots, friends)
        return await self._ask(request, replies.Leaderboard)

    async def stats(self) -> replies.Stats:
        return await self._ask(requests.GetStats(), replies.Stats)

    async def history(self, *, before: str | None = None, follow: bool = False) -> replies.History:
        return await self._ask(requests.GetHistory(before, follow), replies.History)

    # Racing

    async def race_create(
        self, *, size: Size | None = None, goal: Goal | None = None, seats: int | None = None
    ) -> Race:
        return await self._ask(requests.RaceCreate(size, goal, seats), Race)

    async def race_join(self, race: str) -> Race:
        return await self._ask(requests.RaceJoin(race), Race)

    async def race_ready(self, race: str, *, ready: bool = True) -> Race:
        return await self._ask(requests.RaceReady(race, ready), Race)

    async def race_start(self, race: str) -> Race:
        return await self._ask(requests.RaceStart(race), Race)

    async def race_leave(self, race: str) -> Race:
        return await self._ask(requests.RaceLeave(race), Race)

    async def race_free_seat(self, race: str, player: str) -> Race:
        return await self._ask(requests.RaceFreeSeat(race, player), Race)

    async def race_resign(self, race: str) -> Race:
        return await self._ask(requests.RaceResign(race), Race)

    async def race_rematch(self, race: str) -> Race:
        return await self._ask(requests.RaceRematch(race), Race)

    async def race_decline(self, rematch: str) -> Race:
        return await self._ask(requests.RaceDecline(rematch), Race)

    async def race_find(self, *, size: Size | None = None, bots: bool = False) -> replies.Queued:
        """Queue for a quick match; `wait_for_match` gives the race. With `bots`, a declared bot will do."""
        return await self._ask(requests.RaceFind(size, bots), replies.Queued)

    async def race_cancel(self) -> None:
        await self._ask(requests.RaceCancel(), Ok)

    async def race_ghost(self, game: str, *, run: int = 0) -> Race:
        return await self._ask(requests.RaceGhost(game, run), Race)

    async def race_bot(self, *, size: Size | None = None, strength: int | None = None) -> Race:
        """Against a house bot, by default the one nearest my rating. With both arguments it is rated."""
        return await self._ask(requests.RaceBot(size, strength), Race)

    async def race_add_bot(self, race: str, *, strength: int | None = None) -> Race:
        return await self._ask(requests.RaceAddBot(race, strength), Race)

    async def ladder(self) -> replies.Ladder:
        return await self._ask(requests.GetLadder(), replies.Ladder)

    async def challenge(self, game: str, *, run: int = 0) -> replies.Offer:
        return await self._ask(requests.GetChallenge(game, run), replies.Offer)

    # Watching

    async def watch_game(self, game: str) -> Game:
        return await self._ask(requests.Watch(game=game), Game)

    async def watch_race(self, race: str) -> Race:
        return await self._ask(requests.Watch(race=race), Race)

    async def watch_player(self, player: str) -> Tv:
        return await self._ask(requests.Watch(player=player), Tv)

    async def tv(self) -> Tv:
        return await self._ask(requests.WatchTv(), Tv)

    async def live(self, *, follow: bool | None = None) -> replies.Live:
        return await self._ask(requests.GetLive(follow), replies.Live)

    async def profile(self, player: str | None = None, *, name: str | None = None) -> replies.Profile:
        """Describe a player, by id or by `name`."""
        return await self._ask(requests.GetProfile(player, name), replies.Profile)

    async def unwatch(
        self,
        *,
        game: str | None = None,
        race: str | None = None,
        feed: Literal["leaderboard", "live", "tv"] | None = None,
        event: str | None = None,
    ) -> None:
        await self._ask(requests.Unwatch(game, race, feed, event), Ok)

    async def reveal(self, *, day: str | None = None) -> None:
        """Give up my rank on `day`, by default today, so that views of its board open."""
        await self._ask(requests.Reveal(day), Ok)

    # The player

    async def account(self, *, follow: bool | None = None) -> Account:
        return await self._ask(requests.GetAccount(follow), Account)

    async def rename(self, name: str) -> Account:
        return await self._ask(requests.Rename(name), Account)

    async def set_private(self, private: bool) -> Account:
        return await self._ask(requests.SetPrivate(private), Account)

    async def export(self) -> replies.Export:
        """Everything stored about me, with all its pages joined."""
        export = await self._ask(requests.GetExport(), replies.Export)
        while export.next is not None:
            page = await self._ask(requests.GetExport(export.next), replies.Export)
            export.games += page.games
            export.race_results += page.race_results
            export.rush_results += page.rush_results
            export.next = page.next
        return export

    async def delete_me(self) -> None:
        """Erase this player for good, and close the client."""
        await self._ask(requests.DeleteMe(), Ok)
        await self.close()


def _action(game: str, seq: int, step: Step) -> Act:
    match step:
        case (src, dst):
            return requests.Pour(game, seq, src, dst)
        case "undo":
            return requests.Undo(game, seq)
        case "reset":
            return requests.Reset(game, seq)
        case "hint":
            return requests.GetHint(game, seq)
    raise ValueError(f"{step!r} is not an action.")
