"""From its destinations to the plain client, and what is said around a duel's board and after the daily."""

from prism_cli.friends import circle
from prism_cli.friends import destinations as to
from prism_cli.friends import words as friend_words
from prism_cli.friends.plain import friends
from prism_cli.friends.plain.companion import FriendsCompanion
from prism_cli.games import words as game_words
from prism_cli.games.plain.playing import REMARKS
from prism_cli.platform.files import to_json
from prism_cli.platform.plain.console import say
from prism_cli.platform.plain.prompt_loop import COMPANIONS
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.platform.session import Session
from prism_cli.races import destinations as to_races
from prism_cli.races.plain.racing import RaceLoop
from prism_protocol import Player
from prism_protocol.replies import Game


class _InvitingLoop(RaceLoop):
    """A new lobby, to which a friend is invited at once."""

    def __init__(self, terminal: Terminal, friend: Player) -> None:
        super().__init__(terminal.session, circle.FRESH_LOBBY, terminal.lines)
        self._friend = friend

    async def begin(self) -> None:
        await super().begin()
        if not self.is_over:
            await self.client.invite(self._friend.id, self._code())


@visit.register
async def _friends(wanted: to.Friends, terminal: Terminal) -> None:
    if terminal.as_json:
        say(to_json(await terminal.client.friends()))
    else:
        await friends.say_friends(terminal.session)


@visit.register
async def _add(wanted: to.AddFriend, terminal: Terminal) -> None:
    if wanted.player == terminal.client.player.id:
        await friends.say_my_link(terminal.session)
    else:
        await friends.add(terminal.session, wanted.player, terminal.lines)


@visit.register
async def _race(wanted: to.RaceFriend, terminal: Terminal) -> None:
    circle.check_not_local(terminal.session)
    await terminal.run(_InvitingLoop(terminal, (await circle.find_friend(terminal.client, wanted.player)).player))


@visit.register
async def _duel(wanted: to_races.Duel, terminal: Terminal) -> None:
    await visit(await circle.my_turn(terminal.session, wanted), terminal)


async def _remarks(session: Session, game: Game) -> list[str]:
    client, is_won = session.client, game.status == "won"
    if game.kind == "duel":
        await client.friends()
        if (rival := circle.duel_rival(client, game.game)) is None:
            return [friend_words.DUEL_OVER]
        return [friend_words.their_turn(rival) if is_won or game.run else friend_words.duel_terms(rival)]
    if game.kind == "daily" and is_won and not session.is_local:
        page = await client.leaderboard(day=game.day, friends=True, limit=game_words.FRIENDS_NAMED)
        return [line] if (line := game_words.among_friends(page)) else []
    return []


# Ahead of any that end with what to play next.
REMARKS.insert(0, _remarks)
COMPANIONS.append(FriendsCompanion)
