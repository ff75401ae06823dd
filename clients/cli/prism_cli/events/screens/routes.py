"""From its destinations to the screens that show them."""

from textual.app import App

from prism_cli.events import destinations as to
from prism_cli.events import visiting
from prism_cli.events.screens import questions
from prism_cli.events.screens.listing import EventsPage
from prism_cli.events.screens.page import EventPage
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for


@page_for.register
async def _list(wanted: to.EventList, app: App[None], host: PageHost) -> Page | None:
    return EventsPage(wanted)


@page_for.register
async def _plan(wanted: to.PlanEvent, app: App[None], host: PageHost) -> Page | None:
    made = await questions.make_event(app, host)
    return None if made is None else EventPage(made, has_joined=False)


@page_for.register
async def _event(wanted: to.InEvent, app: App[None], host: PageHost) -> Page | None:
    event = await visiting.open_event(host.session.client, wanted)
    nickname = wanted.nickname if isinstance(wanted, to.JoinEvent) else None
    # Whoever cannot join, or would rather not, watches.
    has_joined = visiting.means_to_play(wanted, event) and await questions.join(app, host, event, nickname)
    return EventPage(event, has_joined=has_joined)
