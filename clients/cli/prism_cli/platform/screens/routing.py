"""From a destination to the screen that shows it."""

from functools import singledispatch

from textual.app import App

from prism_cli.platform.destinations import Destination
from prism_cli.platform.screens.page import Page, PageHost


@singledispatch
async def page_for(wanted: Destination, app: App[None], host: PageHost) -> Page | None:
    """Each feature registers its own destinations. None means staying here."""
    raise NotImplementedError(wanted)
