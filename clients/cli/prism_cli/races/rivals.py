"""The people behind a race's seats, and my score against them."""

from prism_cli.client import Client, RefusedError
from prism_cli.client.states import is_racing, racer_of
from prism_cli.platform import words
from prism_cli.races import destinations as to
from prism_protocol import Player
from prism_protocol.replies import Race


def people_raced(race: Race, me: str) -> list[Player]:
    """Once my own race is over. A replay stands for its player, and a house bot for nobody."""
    if racer_of(race, me) is None or is_racing(race, me) or race.starts_at is None:
        return []
    accounts = [(racer.player.id if racer.kind == "person" else racer.ghost_of, racer.player) for racer in race.racers]
    return [
        Player(account, shown.name, shown.bot)
        for account, shown in accounts
        if account is not None and account != me and not account.startswith("deleted-")
    ]


def only_rival(race: Race, me: str) -> Player | None:
    return next(iter(people_raced(race, me)), None) if len(race.racers) == 2 else None


def sequel(race: Race, me: str) -> to.Rematch | to.Duel:
    rival = only_rival(race, me)
    return to.Duel(rival.id) if race.duel and rival else to.Rematch(race.race)


def sequel_name(race: Race, me: str) -> str:
    return "the next duel" if isinstance(sequel(race, me), to.Duel) else "a rematch"


async def read_score(client: Client, race: Race) -> str | None:
    """Of a finished race, which it counts."""
    if (rival := only_rival(race, client.player.id)) is None:
        return None
    try:
        score = await client.head_to_head(rival.id)
    except RefusedError:  # They have been banned or erased since.
        return None
    return f"{words.score(score.wins, score.losses, rival.name)}." if score.wins + score.losses else None
