"""Friends in the library."""

from prism_cli.client import Client, Reconnected
from prism_protocol.replies import Friends, Notices


async def next_of(events, kind, wanted=lambda _event: True):
    return await anext(event async for event in events if isinstance(event, kind) and wanted(event))


async def test_follows_outlast_a_break_and_only_notices_an_unwatch(server, relay, client, cleanup):
    ada, bo = await cleanup.enter_async_context(Client(relay.url, name="Ada")), await client(server, name="Bo")
    with ada.events() as events:
        await ada.friends(follow=True)
        await ada.notices(follow=True)
        relay.cut()
        await next_of(events, Reconnected)
        await bo.friend_add(ada.player.id)
        (request,) = (await next_of(events, Notices, lambda heard: heard.unread)).notices
        assert (await ada.notices_read([request.notice])).unread == ada.latest_notices.unread == 0
        await ada.friend_add(bo.player.id)
        await bo.set_private(True)
        await next_of(events, Friends, lambda heard: any(friend.private for friend in heard.friends))
        assert ada.latest_friends.friends[0].private

    await ada.unwatch()
    with ada.events() as events:
        relay.cut()
        restored = []
        while not isinstance(event := await anext(events), Reconnected):
            restored.append(type(event))
        assert Notices in restored
        assert Friends not in restored
        await bo.invite(ada.player.id, code := (await bo.race_create()).race)
        (invitation,) = (await next_of(events, Notices, lambda heard: heard.unread)).notices
    assert invitation.race == code
    assert (await ada.notice_dismiss(invitation.notice)).notices == []
    assert (await bo.friends()).friends[0].invitation.declined
