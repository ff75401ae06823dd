"""The house bots in words, the same in both clients."""

from typing import NamedTuple

from prism_cli.client.states import racer_of
from prism_cli.races import destinations as to
from prism_protocol.replies import HouseBot, Ladder, Race

RATED = "The race changes your rating."


class Character(NamedTuple):
    """A face, the letter of the ball that it is drawn on, and a way of playing."""

    face: str
    ball: str
    way: str


_CHARACTERS = {
    1: Character("-.-", "G", "Takes its time, and goes a long way wrong before it turns back."),
    2: Character(">o<", "F", "Pours first and thinks later, so it is forever undoing."),
    3: Character("o_o", "D", "Never hurries and never stops, like a clock."),
    4: Character("^o^", "C", "Thinks, makes four quick moves, and thinks again."),
    5: Character("O-O", "B", "Stares at the board for ages, then sorts it in one burst."),
    6: Character("*v*", "E", "Very fast, and hardly ever wrong."),
}


def character(bot: HouseBot) -> Character:
    return _CHARACTERS.get(bot.strength, Character("o.o", "O", ""))


def titled(bot: HouseBot) -> str:
    return f"{bot.name} (bot, {bot.rating})"


def standing(ladder: Ladder, bot: HouseBot) -> str:
    return "beaten" if bot.strength in ladder.beaten else "next" if bot.strength == ladder.next else ""


def next_bot(race: Race, me: str) -> to.BotInvitation | None:
    """For one who has just beaten a bot one to one."""
    mine, strength = racer_of(race, me), max((racer.player.strength or 0 for racer in race.racers), default=0)
    if len(race.racers) != 2 or mine is None or mine.outcome != "won" or not 0 < strength < to.HOUSE_BOTS:
        return None
    return to.BotInvitation("medium" if race.daily else race.size, strength + 1)


def on_offer(bot: HouseBot | None, wanted: to.QuickMatch) -> to.BotRace:
    """Like the match that was looked for, it is rated on a fresh board."""
    return to.BotRace(wanted.size, bot.strength if bot and wanted.size else None)


def can_add(race: Race, me: str) -> bool:
    has_room = len(race.racers) < race.seats and sum(racer.kind == "bot" for racer in race.racers) < to.HOUSE_BOTS
    return race.state == "lobby" and race.host == me and has_room
