"""What `prism account` and `prism group` do and print."""

from pathlib import Path

from prism_cli import destinations as to
from prism_cli import operations, words
from prism_cli.errors import CommandError
from prism_cli.plain.console import confirm, read_lines, say
from prism_cli.plain.reports import say_account, say_group
from prism_cli.session import Session


async def show(session: Session, *, as_json: bool) -> None:
    account = await session.client.account()
    if as_json:
        say(operations.as_json(account))
    else:
        say_account(account)


async def rename(session: Session, name: str) -> None:
    say_account(await session.client.rename(name))


async def set_private(session: Session, private: bool) -> None:
    say_account(await session.client.set_private(private))


async def sign_out_others(session: Session) -> None:
    say_account(await session.client.sign_out_others())


async def make_code(session: Session) -> None:
    code = await session.client.device_code()
    say(f"Device code {code.code}", words.device_code_use(code, session.client.now()))


async def export(session: Session, file: Path | None) -> None:
    if file is None:
        say(operations.as_json(await session.client.export()))
    else:
        await operations.save_export(session.client, file)
        say(f"Saved {file}.")


async def delete(session: Session, *, ask: bool) -> None:
    name = session.client.player.name
    if ask:
        say(f"This erases {name} and all their games for good. Type `delete` to go on.")
        if (await anext(read_lines())).lower() != "delete":
            raise CommandError("Nothing was deleted.")
    await session.delete_player()
    say(f"Deleted {name}.")


async def list_groups(session: Session) -> None:
    groups = (await session.client.account()).groups
    for group in groups:
        say_group(session, group)
    if not groups:
        say("You are in no group. `prism group create NAME` makes one.")


async def create_group(session: Session, name: str) -> None:
    say_group(session, await session.client.group_create(name))


async def join_group(session: Session, wanted: to.JoinGroup) -> None:
    invitation = await operations.read_invitation(session.client, wanted)
    group = await session.client.group_join(wanted.group)
    say(f"{words.group_invitation(invitation)} You have joined." if invitation else None)
    say_group(session, group)


async def leave_group(session: Session, name_or_code: str) -> None:
    group = await operations.my_group(session.client, name_or_code)
    is_last = group is not None and group.members == 1
    if is_last and not await confirm(read_lines(), words.LAST_MEMBER):
        return
    await session.client.group_leave(name_or_code if group is None else group.group)
    say(f"You have left {name_or_code}.", "You were its last member, so it has been deleted." if is_last else None)
