"""Levels as a mode."""

from prism_cli.client import Client
from prism_cli.games.mode import MODES, AnyGame, MenuChoice, Mode, TypedChoice
from prism_cli.levels import destinations as to
from prism_cli.levels.words import level_and_stars
from prism_protocol.replies import Friend, Game, Profile, Review, Stats
from prism_solver import Pour


class LevelMode(Mode):
    """It has no clock, and every win leads to the next."""

    first_undo = "Undo is free, but it costs the third star. A reset gives you a clean start."
    onward = to.Level()
    # Undoing the other device's pours would cost a star.
    hands_in_wins = True

    def board_name(self, game: AnyGame) -> str | None:
        return _name(game.level)

    def hides_time(self, game: AnyGame) -> bool:
        return game.level is not None

    def replay_of(self, review: Review) -> to.Level | None:
        return to.Level(review.level) if review.level else None

    async def hand_in(self, client: Client, game: Game, steps: list[Pour | None], after: int) -> None:
        assert game.level is not None
        await client.level_sorted(game.level, steps, after=after)

    def onward_board(self, client: Client) -> str | None:
        return _name(client.latest_levels.next) if client.latest_levels else None

    def bests(self, of: Stats | Profile) -> str | None:
        return level_and_stars(of.levels) if of.levels else None

    def friend_fact(self, friend: Friend) -> str | None:
        return _name(friend.level)

    async def follow(self, client: Client) -> None:
        await client.levels(follow=True)

    def home_figures(self, client: Client) -> str | None:
        levels = client.latest_levels
        return level_and_stars(levels.totals) if levels and levels.last else None

    async def menu_choices(self, client: Client) -> list[MenuChoice]:
        choices = [MenuChoice(3, "All levels", to.Chapters())]
        if client.latest_levels is None:
            choices.append(MenuChoice(1, "Continue", to.Level()))
        elif level := client.latest_levels.next:
            choices.append(MenuChoice(1, f"Continue: level {level}", to.Level(level)))
        return choices

    async def typed_choice(self, client: Client) -> TypedChoice | None:
        level = (await client.levels()).next
        return TypedChoice("next", f"n for level {level}", to.Level()) if level else None


def _name(level: int | None) -> str | None:
    return None if level is None else f"level {level}"


MODES["level"] = LevelMode()
