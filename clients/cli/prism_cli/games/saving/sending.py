"""Sending numbered actions: those of this command, and those that an earlier one left in the outbox."""

from itertools import takewhile
from operator import eq

from msgspec.structs import replace

from prism_cli.client import Client, RefusedError
from prism_cli.client.retrying import RETRY_FOR_S
from prism_cli.games import words as game_words
from prism_cli.games.mode import MODES
from prism_cli.games.saving.outbox import Action, Outbox
from prism_cli.platform import words
from prism_protocol.replies import Game
from prism_solver import Pour


async def send_some(client: Client, game: Game, actions: list[Action]) -> list[Game]:
    """Together, since a win that waited out an outage counts as such only if it follows the hello at once.

    Each keeps its own number, so that it counts once even if another terminal has sent it too.
    """
    first = actions[0].seq
    # One that the disk refused leaves a gap, and those after it must not move up.
    steps = [action.tubes or action.kind for seq, action in enumerate(actions, first) if action.seq == seq]
    return await client.act_together(replace(game, seq=first - 1), steps)


def is_temporary(refusal: RefusedError) -> bool:
    return refusal.code in RETRY_FOR_S


def can_hand_in(game: Game) -> bool:
    return game.kind in MODES and MODES[game.kind].hands_in_wins


def must_hand_in(game: Game, refused: list[Action], refusal: RefusedError) -> bool:
    """Whether another device has overtaken a win that its mode can send whole."""
    return can_hand_in(game) and refusal.code == "stale_seq" and any(action.line for action in refused)


async def hand_in_wins(client: Client, game: Game, actions: list[Action]) -> int:
    """Each try that sorted the board, as it was played. Gives the number of actions up to the last win."""
    after, done = actions[0].seq - 1, 0
    steps: list[Pour | None] = []
    # A try may be added to `actions` while an answer is awaited, and is then handed in too.
    for number, action in enumerate(actions, 1):
        if action.kind == "reset":
            after, steps = 0, []
        elif action.kind != "hint":
            steps.append(action.tubes)
        if action.line:
            await MODES[game.kind].hand_in(client, game, steps, after)
            done = number
    return done


def way_to_the_win(client: Client, refused: list[Action], refusal: RefusedError) -> list[Action]:
    """If another device moved ahead of an unsent win: undo to where the game left that line, and pour the rest."""
    win = next((action for action in refused if action.line), None)
    game = client.latest_game(refused[0].game)
    if refusal.code != "stale_seq" or win is None or win.line is None or game is None or game.line is None:
        return []
    # Against the clock, the pours would win it in an instant.
    if game.timed or game.status == "won":
        return []
    shared = len(list(takewhile(bool, map(eq, game.line, win.line))))
    steps = [None] * (len(game.line) - shared) + win.line[shared:]
    *first, last = [
        Action(win.batch, win.game, seq, "pour" if tubes else "undo", tubes)
        for seq, tubes in enumerate(steps, game.seq + 1)
    ]
    return [*first, replace(last, line=win.line)]


async def send_kept(client: Client, outbox: Outbox) -> list[str]:
    """Empty the outbox, and give what the player should be told."""
    reports = [await _send_batch(client, outbox, batch) for batch in outbox.batches()]
    return [report for report in reports if report is not None]


async def _send_batch(client: Client, outbox: Outbox, batch: list[Action]) -> str | None:
    left = list(batch)
    try:
        game = await client.resume(batch[0].game)
        missing = sum(action.seq > game.seq for action in batch)
        while left:
            try:
                games = await send_some(client, game, left)
            except RefusedError as refusal:
                if not must_hand_in(game, left, refusal):
                    raise
                lost = len(left) - await hand_in_wins(client, game, left)
                outbox.drop(*left)
                saved = f"Saved your win from last time ({game_words.game_title(game)})."
                return f"{saved} {game_words.not_saved(lost, refusal)}" if lost else saved
            for _ in games:
                outbox.drop(left.pop(0))
            game = games[-1]
    except RefusedError as refusal:
        if is_temporary(refusal):
            return f"{refusal} {game_words.kept(len(left))}"
        outbox.drop(*left)
        if again := way_to_the_win(client, left, refusal):
            for action in again:
                outbox.keep(action)
            return await _send_batch(client, outbox, again)
        return game_words.not_saved(len(left), refusal)
    if not missing:
        return None
    result = [game_words.outcome(game), game_words.why_unranked(game, client.now())] if game.status == "won" else []
    if game.status == "won" and game.unranked == "late" and client.now() >= (game.counts_until or 0):
        result.append("It came too late for your streak.")
    saved = f"Saved {words.count(missing, 'move')} from last time ({game_words.game_title(game)})."
    return " ".join(filter(None, [saved, *result]))
