"""What `prism account` and `prism group` do and print."""

from pathlib import Path

from prism_cli import errands, words
from prism_cli.errors import CommandError
from prism_cli.plain.console import read_lines, say
from prism_cli.plain.reports import say_account, say_group
from prism_cli.visit import Visit


async def show(visit: Visit, *, as_json: bool) -> None:
    account = await visit.client.account()
    if as_json:
        say(errands.as_json(account))
    else:
        say_account(account)


async def rename(visit: Visit, name: str) -> None:
    say_account(await visit.client.rename(name))


async def set_private(visit: Visit, private: bool) -> None:
    say_account(await visit.client.set_private(private))


async def sign_out_others(visit: Visit) -> None:
    say_account(await visit.client.sign_out_others())


async def make_code(visit: Visit) -> None:
    code = await visit.client.device_code()
    say(f"Device code {code.code}", words.device_code_use(code, visit.client.now()))


async def export(visit: Visit, file: Path | None) -> None:
    if file is None:
        say(errands.as_json(await visit.client.export()))
    else:
        await errands.save_export(visit.client, file)
        say(f"Saved {file}.")


async def delete(visit: Visit, *, ask: bool) -> None:
    name = visit.client.player.name
    if ask:
        say(f"This erases {name} and all their games for good. Type `delete` to go on.")
        if (await anext(read_lines())).lower() != "delete":
            raise CommandError("Nothing was deleted.")
    await visit.delete_player()
    say(f"Deleted {name}.")


async def list_groups(visit: Visit) -> None:
    groups = (await visit.client.account()).groups
    for group in groups:
        say_group(visit, group)
    if not groups:
        say("You are in no group. `prism group create NAME` founds one.")


async def create_group(visit: Visit, name: str) -> None:
    say_group(visit, await visit.client.group_create(name))


async def join_group(visit: Visit, code: str) -> None:
    say_group(visit, await visit.client.group_join(code))


async def leave_group(visit: Visit, name_or_code: str) -> None:
    await visit.client.group_leave(await errands.find_group(visit.client, name_or_code))
    say(f"You have left {name_or_code}.")
