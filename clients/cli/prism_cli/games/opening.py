"""Opening games and reviews, which both clients do the same way."""

from prism_cli.client import Client
from prism_cli.games import destinations as to
from prism_cli.platform import words
from prism_cli.platform.errors import CommandError
from prism_protocol.replies import Game, PastGame, Review


async def open_game(client: Client, wanted: to.OwnGame) -> Game:
    if isinstance(wanted, to.TryAgain):
        return await client.try_again(wanted.game, wanted.step, run=wanted.run)
    if isinstance(wanted, to.Resume):
        return await client.resume(wanted.game)
    if isinstance(wanted, to.ModeGame):
        return await wanted.open(client)
    for played in (await client.stats()).calendar if wanted.day else []:
        if played.day == wanted.day and not played.sorted:
            return await client.resume(played.game)
    return await client.play(size=wanted.size, day=wanted.day, deal=wanted.deal)


async def read_history(client: Client, limit: int) -> list[PastGame]:
    page = await client.history()
    games = page.games
    while len(games) < limit and page.next is not None:
        page = await client.history(before=page.next)
        games += page.games
    return games[:limit]


async def read_review(client: Client, wanted: to.Review, *, follow: bool = False) -> Review:
    game, run, before = wanted.game, wanted.run, None
    while game is None:
        page = await client.history(before=before)
        if past := next((past for past in page.games if past.moves is not None), None):
            game, run = past.game, run or past.run
        elif (before := page.next) is None:
            raise CommandError("You have not finished a game yet.")
    return await client.review(game, run=run, follow=follow)


def before_mistake(review: Review, number: int) -> to.TryAgain:
    """Mistakes count from 1."""
    mistakes = [index for index, step in enumerate(review.steps) if step.cost or step.fatal]
    if not 1 <= number <= len(mistakes):
        raise CommandError(f"That game has {words.count(len(mistakes), 'mistake')}, so there is no mistake {number}.")
    return to.TryAgain(review.game, review.run, mistakes[number - 1])
