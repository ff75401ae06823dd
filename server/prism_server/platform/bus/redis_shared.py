"""Rankings and bulletins in Redis. Each call is one script, so it is atomic and takes one round trip."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgpack

from prism_server.platform.bus.interface import Counts, Listener
from prism_server.platform.bus.redis_link import RedisLink
from prism_server.platform.pacing import chunks

_UNUSED_INDEX_S = 2 * 86_400
# Lua passes at most 8,000 arguments.
_ENTRIES_PER_COMMAND = 1_000

# Each node that uses the rankings listens to this topic.
_USERS = "rankings"
_ERA = "rankings:era"

# While no node ran, the database may have been put back to an earlier state, whose versions then come round again.
# So the first node to come begins a new era.
_JOIN = """
local users = redis.pcall('PUBLISH', ARGV[1], '')
if type(users) == 'table' or users == 0 then redis.call('UNLINK', KEYS[1]) end
"""
# KEYS: the entries, as a set sorted by text; a hash of each owner's entry, with "era version" under ""; and the era.
# If the index is of another era, or eviction took one of its keys and left the other, it is thrown away.
_CHECKED = f"""
local era = redis.call('HGET', KEYS[3], '')
if not era then
    era = table.concat(redis.call('TIME'), '.')
    redis.call('HSET', KEYS[3], '', era)
end
redis.call('EXPIRE', KEYS[3], {_UNUSED_INDEX_S})
local total = redis.call('ZCARD', KEYS[1])
local made_in, version = string.match(redis.call('HGET', KEYS[2], '') or '', '(.+) (.+)')
version = tonumber(version or 0)
if made_in ~= era or redis.call('HLEN', KEYS[2]) ~= total + 1 then
    redis.call('UNLINK', KEYS[1], KEYS[2])
    total, version = 0, 0
end
local function keep()
    redis.call('EXPIRE', KEYS[1], {_UNUSED_INDEX_S})
    redis.call('EXPIRE', KEYS[2], {_UNUSED_INDEX_S})
end
"""
_COUNT = f"""{_CHECKED}
local before = {{}}
for i, point in ipairs(ARGV) do before[i] = redis.call('ZLEXCOUNT', KEYS[1], '-', '(' .. point) end
keep()
return {{version, total, before}}
"""
_UPDATE = f"""{_CHECKED}
if version ~= tonumber(ARGV[1]) then return version end
local function call(command, key, words)
    if #words > 0 then return redis.call(command, key, unpack(words)) end
end
for part = 3, #ARGV do
    local owners, entries = unpack(cmsgpack.unpack(ARGV[part]))
    local olds, gone, fields, members = {{}}, {{}}, {{}}, {{}}
    for i, old in ipairs(call('HMGET', KEYS[2], owners)) do
        if old then olds[#olds + 1] = old end
        if entries[i] == '' then
            gone[#gone + 1] = owners[i]
        else
            local n = #fields
            fields[n + 1], fields[n + 2], members[n + 1], members[n + 2] = owners[i], entries[i], '0', entries[i]
        end
    end
    call('ZREM', KEYS[1], olds)
    call('HDEL', KEYS[2], gone)
    call('HSET', KEYS[2], fields)
    call('ZADD', KEYS[1], members)
end
redis.call('HSET', KEYS[2], '', era .. ' ' .. ARGV[2])
keep()
return tonumber(ARGV[2])
"""
_PAGE = "return redis.call('ZRANGE', KEYS[1], ARGV[1], ARGV[2])"
_FORGET = "return redis.call('UNLINK', KEYS[1], KEYS[2])"

# Each bulletin is prefixed with the moment when it lapses, in 15 digits, on Redis's own clock.
_EXCHANGE = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('HSET', KEYS[1], ARGV[1], string.format('%015.0f', now + ARGV[3]) .. ARGV[2])
redis.call('EXPIRE', KEYS[1], 3600)
local all, others = redis.call('HGETALL', KEYS[1]), {}
for i = 1, #all, 2 do
    if tonumber(string.sub(all[i + 1], 1, 15)) <= now then
        redis.call('HDEL', KEYS[1], all[i])
    elseif all[i] ~= ARGV[1] then
        others[#others + 1] = string.sub(all[i + 1], 16)
    end
end
return others
"""


class RedisRankings:
    """Rankings that all nodes share."""

    def __init__(self, link: RedisLink, subscribe: Callable[[str, Listener], None]) -> None:
        self._link, self._subscribe = link, subscribe
        self._joining, self._has_joined = asyncio.Lock(), False

    async def _run(self, script: str, ranking: str, *arguments: str | bytes | int) -> Any:
        if not self._has_joined:
            async with self._joining:
                if not self._has_joined:
                    await self._link.script(_JOIN, [_ERA], self._link.prefix + _USERS)
                    self._subscribe(_USERS, lambda _: None)
                    self._has_joined = True
        keys = [f"ranking:{ranking}:order", f"ranking:{ranking}:entries", _ERA]
        return await self._link.script(script, keys, *arguments)

    async def count(self, ranking: str, points: Sequence[str]) -> Counts:
        return Counts(*await self._run(_COUNT, ranking, *points))

    async def page(self, ranking: str, offset: int, limit: int) -> list[str]:
        if not limit:
            return []
        return [entry.decode() for entry in await self._run(_PAGE, ranking, offset, offset + limit - 1)]

    async def update(self, ranking: str, since: int, version: int, entries: Mapping[str, str | None]) -> int:
        parts = (
            msgpack.packb([owners, [entries[owner] or "" for owner in owners]], use_bin_type=False)
            for owners in chunks(list(entries), _ENTRIES_PER_COMMAND)
        )
        return int(await self._run(_UPDATE, ranking, since, version, *parts))

    async def forget(self, ranking: str) -> None:
        await self._run(_FORGET, ranking)


class RedisBulletins:
    """Bulletins as one hash for each subject, with a field for each node."""

    def __init__(self, link: RedisLink, node: str) -> None:
        self._link, self._node = link, node

    async def exchange(self, subject: str, bulletin: bytes, lasts_ms: int) -> list[bytes]:
        return list(await self._link.script(_EXCHANGE, [f"bulletins:{subject}"], self._node, bulletin, lasts_ms))
