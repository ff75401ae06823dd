"""Sending numbered actions: those of this command, and those that an earlier one left in the outbox."""

from msgspec.structs import replace

from prism_cli import words
from prism_cli.client import Client, RefusedError
from prism_cli.client.retrying import RETRY_FOR_S
from prism_cli.saving.outbox import Action, Outbox
from prism_protocol.replies import Game


async def send(client: Client, game: Game, action: Action) -> Game:
    """Under its own number, so that it counts once even if another terminal has sent it too."""
    before = replace(game, seq=action.seq - 1)
    if action.tubes is not None:
        return await client.pour(before, *action.tubes)
    return await {"undo": client.undo, "reset": client.reset, "hint": client.hint}[action.kind](before)


def is_temporary(refusal: RefusedError) -> bool:
    return refusal.code in RETRY_FOR_S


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
            game = await send(client, game, left[0])
            outbox.drop(left.pop(0))
    except RefusedError as refusal:
        if is_temporary(refusal):
            return f"{refusal} {words.kept(len(left))}"
        outbox.drop(*left)
        return words.not_saved(len(left), refusal)
    if not missing:
        return None
    result = f" {words.outcome(game)}" if game.status == "won" else ""
    return f"Saved {words.count(missing, 'move')} from last time ({words.game_title(game)}).{result}"
