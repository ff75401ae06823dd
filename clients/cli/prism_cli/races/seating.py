"""Taking a seat in a race, and what to tell the player first. Both clients do it the same way."""

from prism_cli.client import Client, RefusedError
from prism_cli.client.states import is_racing, racer_of
from prism_cli.platform import words
from prism_cli.races import bots
from prism_cli.races import destinations as to
from prism_cli.races import words as race_words
from prism_protocol.replies import Game, Race, Racer, Unqueued


async def take_seat(client: Client, wanted: to.Seat) -> Race:
    """In a lobby, the player is made ready."""
    race = await _sit_down(client, wanted)
    return await client.race_ready(race.race) if race.state == "lobby" and race.host is not None else race


async def _sit_down(client: Client, wanted: to.Seat) -> Race:
    match wanted:
        case to.HostRace(size, goal, seats):
            if wanted == to.HostRace() and client.seat is not None:
                race = await _join(client, client.seat)
                if is_racing(race, client.player.id):
                    return race
            return await client.race_create(size=size, goal=goal, seats=seats)
        case to.JoinRace(code):
            return await _join(client, code)
        case to.BotRace(size, strength):
            return await client.race_bot(size=size, strength=strength)
        case to.GhostRace(game, run):
            return await client.race_ghost(game, run=run)
        case to.Rematch(code):
            return await client.race_rematch(code)


async def _join(client: Client, code: str) -> Race:
    race = await client.race_join(code)
    me = racer_of(race, client.player.id)
    if me is not None and me.game is not None:
        await client.resume(me.game)
    return race


async def preview(client: Client, wanted: to.Racing) -> tuple[str | None, list[str]]:
    """The invitation or challenge that `wanted` accepts, if any, and what accepting would cost the player."""
    today = await client.today()  # By its reply, the push of the race that I sit in has come too.
    seat = client.latest_race(client.seat or "")
    invitation, is_on_daily = None, False
    match wanted:
        case to.HostRace() if seat is not None and wanted == to.HostRace():
            return None, []
        case to.JoinRace(code):
            if (race := await _open_lobby(client, code)) is None:
                return None, []
            invitation, is_on_daily = race_words.invitation(race), race.daily
        case to.GhostRace(game, run):
            ghost = await client.challenge(game, run=run)
            once = " It is a duel, so you have one try." * ghost.duel
            invitation, is_on_daily = f"You race {race_words.stand_in(ghost)}.{once}", ghost.day == today.day
        case to.BotInvitation(size, int(strength)):
            bot = (await client.ladder()).bots[strength - 1]
            invitation = f"You race {bots.titled(bot)} on a fresh {size} board. {bots.character(bot).way} {bots.RATED}"
        case to.HostRace(size) | to.BotRace(size) | to.QuickMatch(size):
            is_on_daily = size is None
        case to.Rematch(code):
            over = client.latest_race(code)
            seat = None if over and seat and over.rematch == seat.race else seat
    costs = [race_words.leaving_lobby(seat)] if seat is not None and seat.state == "lobby" else []
    if is_on_daily and today.game and not today.finished and (moves := (await client.resume(today.game)).moves):
        costs.append(
            f"The race restarts your daily, which is at {words.count(moves, 'move')}. Its pours and time still count."
        )
    return invitation, costs


async def _open_lobby(client: Client, code: str) -> Race | None:
    """The race, if it has a free seat and none that is mine already."""
    if code.upper() == (client.seat or "").upper():
        return None
    race = await client.watch_race(code)
    await client.unwatch(race=race.race)
    return race if race.state == "lobby" and len(race.racers) < race.seats else None


def can_only_be_watched(refusal: RefusedError) -> bool:
    """A link to a race that is full, running or over still leads somewhere."""
    return refusal.code in ("forbidden", "game_over")


def my_game_in(client: Client, race: Race) -> Game | None:
    me = racer_of(race, client.player.id)
    game = client.latest_game(me.game) if me and me.game else None
    # A daily that was begun earlier is not the race's board until the race has reset it.
    return game if game and game.race == race.race else None


def match_found(client: Client, news: Unqueued | None) -> Race | None:
    """The news that a search is over and its race come in either order. The rival may have resigned before both."""
    race = client.latest_race(client.seat or (news and news.race) or "")
    return None if race is None or race.state == "lobby" else race


def why_search_ended(client: Client, news: Unqueued | None) -> str | None:
    """None if it has not, or if it has ended in a match."""
    if news is None:
        return None
    if news.race is None:
        return f"The search {'goes on' if news.searching else 'was cancelled'} on another device."
    seat = client.latest_race(news.race)
    if seat is None or seat.state != "lobby":
        return None
    return f"The search has ended: you took a seat in race {news.race} on another device."


def has_no_seat(race: Race, me: str) -> bool:
    """Whether the player has been dropped from a race, or its lobby has closed."""
    return racer_of(race, me) is None or (race.state == "finished" and race.starts_at is None)


def can_ask_for_rematch(race: Race, me: str) -> bool:
    rivals = [racer for racer in race.racers if racer.player.id != me]
    has_rival = any(racer.kind != "person" or not racer.player.id.startswith("deleted-") for racer in rivals)
    return has_rival and not has_no_seat(race, me) and not is_racing(race, me)


def is_offered_rematch(client: Client, race: Race) -> bool:
    """Not once the player has declined it, though others may still be waiting in it."""
    rematch, me = client.latest_race(race.rematch or ""), client.player.id
    has_declined = rematch is not None and any(player.id == me for player in rematch.declined)
    return race.rematch is not None and can_ask_for_rematch(race, me) and not has_declined


def others_in_lobby(race: Race, me: str) -> list[Racer]:
    """Those whose seats I can free."""
    return [racer for racer in race.racers if racer.player.id != me and race.host == me and race.state == "lobby"]
