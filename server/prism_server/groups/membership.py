"""Who may come into a group, and what becomes of it when they go."""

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
        await _settle_owner(tx, group)


async def leave(tx: Tx, group: Group, player: str) -> None:
    """The last member to leave takes the group with them. A banned one counts, since a ban can be lifted."""
    if not await store.delete_member(tx, group.code, player):
        return
    if await store.has_members(tx, group.code):
        await _settle_owner(tx, group)
    else:
        await store.delete(tx, group.code)


async def on_erasing(tx: Tx, player: str, _now: int) -> None:
    for group, _ in await store.of_player(tx, player):
        await leave(tx, group, player)
    for code in await store.named_by(tx, player):
        await store.rename(tx, code, f"Group {ids.spoken_code(4)}", None)


async def on_player_changed(tx: Tx, change: PlayerChange) -> None:
    if change.before.banned != change.after.banned:
        for group, _ in await store.of_player(tx, change.after.id):
            if change.after.banned and group.owner == change.after.id:
                await store.set_displaced(tx, group.code, group.owner, change.at)
            await _settle_owner(tx, group)
            tx.touch(store.group_topic(group.code))
        for code in await store.removals_of(tx, change.after.id):
            tx.touch(store.group_topic(code))


async def _settle_owner(tx: Tx, group: Group) -> None:
    if group.owner is None:
        return
    members = await store.possible_owners(tx, group)
    if (owner := rules.owner_among(members, group.owner)) != group.owner:
        await store.update(tx, group._replace(owner=owner))
    # Back with its rightful owner, it is owed neither to them nor to those who stood in for them.
    since = next((each.displaced_at for each in members if each.player.id == owner and not each.banned), None)
    for member in members:
        if since is not None and (member.displaced_at or 0) >= since:
            await store.set_displaced(tx, group.code, member.player.id, None)
