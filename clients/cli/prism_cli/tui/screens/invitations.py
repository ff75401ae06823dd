"""What the player is asked before they take a seat or join a group."""

from textual.app import App

from prism_cli import destinations as to
from prism_cli import operations, seating, words
from prism_cli.client import RefusedError
from prism_cli.tui.screens.dialogs import ask, choose, confirm
from prism_cli.tui.screens.page import PageHost


async def agrees_to_race(app: App[None], host: PageHost, wanted: to.Racing) -> bool:
    invitation, costs = await seating.preview(host.session.client, wanted)
    note = "\n\n".join([invitation, *costs] if invitation else costs)
    # A race can show the board and start its clock at once, so a link alone must not begin it.
    if invitation and isinstance(wanted, to.Invitation | to.GhostRace):
        return await _accepts(
            app, host, "Challenge" if isinstance(wanted, to.GhostRace) else "Invitation", note, "Race"
        )
    if costs:
        return await confirm(app, "Race all the same?", note)
    if invitation:
        app.notify(invitation, markup=False)
    return True


async def agrees_to_join(app: App[None], host: PageHost, wanted: to.JoinGroup) -> bool:
    client = host.session.client
    group = await operations.read_invitation(client, wanted)
    if group is None or await operations.my_group(client, group.group):
        return True
    return await _accepts(app, host, "Invitation", words.group_invitation(group), "Join")


async def _accepts(app: App[None], host: PageHost, title: str, note: str, verb: str) -> bool:
    """Enter accepts. A newcomer can type a name first, since the others are about to see it."""
    session = host.session
    if not session.has_made_up_name:
        return bool(await choose(app, title, {verb: True, "Not now": False}, note))
    name: str | None = session.client.player.name
    while name := await ask(app, title, f"{note}\n\n{verb} under this name, or type your own.", name or ""):
        try:
            await session.rename(name)
        except RefusedError as refusal:
            host.warn(str(refusal))
        else:
            return True
    return False
