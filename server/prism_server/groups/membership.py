"""Who may come into a group, and what becomes of it when they go."""

from collections.abc import Sequence

from prism_protocol import Refusal
from prism_server.groups import limits, rules, store
from prism_server.groups.rules import Group
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.players.hooks import PlayerChange


async def open_to(db: Reader, link: str, player: str) -> Group:
    """The group to which a link invites that player, or a refusal."""
    if (group := await store.by_link(db, link)) is None:
        raise Refusal.NO_SUCH_GROUP.error()
    if await store.was_removed(db, group.code, player):
        raise Refusal.REMOVED_FROM_GROUP.error()
    return group


async def joined_by(db: Reader, link: str, player: str) -> Group:
    """The group with that link, or a refusal unless the player is in it."""
    group = await store.by_link(db, link)
    if group is None or not await store.is_member(db, group.code, player):
        raise Refusal.NOT_IN_GROUP.error()
    return group


async def owned_by(db: Reader, link: str, player: str) -> Group:
    """The group with that link, or a refusal unless the player owns it."""
    group = await joined_by(db, link, player)
    if group.owner is None:
        raise Refusal.GROUP_HAS_NO_OWNER.error()
    if group.owner != player:
        raise Refusal.NOT_GROUP_OWNER.error()
    return group


async def join(tx: Tx, group: Group, player: str, now: int) -> None:
    if await store.is_member(tx, group.code, player):
        return
    if len(await store.of_player(tx, player)) >= limits.GROUPS_PER_PLAYER:
        raise Refusal.TOO_MANY_GROUPS.error(most=limits.GROUPS_PER_PLAYER)
    if group.members >= limits.MEMBERS_PER_GROUP:
        raise Refusal.GROUP_FULL.error(most=limits.MEMBERS_PER_GROUP)
    await store.add_member(tx, group.code, player, now)
    # Its owner may have been banned with nobody to take over.
    if not group.members:
        await _settle_owners(tx, [group])


async def leave(tx: Tx, groups: Sequence[Group], player: str) -> None:
    """The last member to leave takes a group with them. A banned one counts, since a ban can be lifted."""
    left = await store.delete_member(tx, [group.code for group in groups], player)
    await store.delete_if_empty(tx, left)
    await _settle_owners(tx, [group for group in groups if group.code in left])


async def on_erasing(tx: Tx, player: str, _now: int) -> None:
    await leave(tx, [group for group, _ in await store.of_player(tx, player)], player)
    await store.rename(tx, {code: f"Group {ids.spoken_code(4)}" for code in await store.named_by(tx, player)}, None)


async def on_player_changed(tx: Tx, change: PlayerChange) -> None:
    if change.before.banned != change.after.banned:
        player = change.after.id
        groups = [group for group, _ in await store.of_player(tx, player)]
        if change.after.banned:
            await store.set_displaced(tx, [(each.code, player) for each in groups if each.owner == player], change.at)
        await _settle_owners(tx, groups)
        store.touch(tx, [*(group.code for group in groups), *await store.removals_of(tx, player)])


async def _settle_owners(tx: Tx, groups: Sequence[Group]) -> None:
    was = {group.code: group.owner for group in groups if group.owner is not None}
    new_owners, owed_no_more = {}, []
    for code, members in (await store.possible_owners(tx, list(was))).items():
        if (owner := rules.owner_among(members, was[code])) != was[code]:
            new_owners[code] = owner
        # Back with its rightful owner, it is owed neither to them nor to those who stood in for them.
        since = next((each.displaced_at for each in members if each.player.id == owner and not each.banned), None)
        if since is not None:
            owed_no_more += [(code, each.player.id) for each in members if (each.displaced_at or 0) >= since]
    await store.set_owners(tx, new_owners)
    await store.set_displaced(tx, owed_no_more, None)
