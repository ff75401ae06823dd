"""The groups that my account lists."""

from collections.abc import Callable

from prism_cli.client import Client, Event
from prism_cli.platform.errors import CommandError
from prism_protocol.replies import Account, Group


def as_it_is_now(group: Group, account: Account) -> Group | None:
    """Under its present name and code, if I am still in it."""
    return next((each for each in account.groups if each.id == group.id), None)


def no_longer_in(group: Group) -> str:
    return f"You are no longer in {group.name}."


async def my_group(client: Client, name_or_code: str) -> Group | None:
    groups, code = (await client.account()).groups, "".join(filter(str.isalnum, name_or_code)).upper()
    named = (group for group in groups if group.name.casefold() == name_or_code.casefold())
    return next(named, None) or next((group for group in groups if group.group == code), None)


async def find_group(client: Client, name_or_code: str) -> str:
    group = await my_group(client, name_or_code)
    return name_or_code if group is None else group.group


async def check_membership(client: Client, group: Group | None) -> Callable[[Event], None]:
    """Gives a check that raises at the news that I am no longer in the group. Only the account tells of that."""

    def check(event: Event) -> None:
        if group is not None and isinstance(event, Account) and as_it_is_now(group, event) is None:
            raise CommandError(no_longer_in(group))

    if group is not None:
        await client.account(follow=True)
    return check
