"""What a browser asks of a server, counted on the wire: the service worker's requests and the WebSocket's too."""

import re

from tests.support.wire import eventually
from tests.web.launching import INSECURE_HOST
from tests.web.relay import Relay
from tests.web.tab import Tab


class CountingRelay(Relay):
    """Notes the path of each request, and the bytes that come back."""

    def __init__(self, server):
        super().__init__(server)
        self.paths = []
        self.bytes = 0

    def note(self, direction, data):
        if direction == "replies":
            self.bytes += len(data)
        elif request := re.match(rb"GET (\S+) HTTP/", data):
            self.paths.append(re.sub(r"^/static/\w+", "", request[1].decode()))

    def origin(self, *, secure):
        return self.url if secure else self.url.replace("127.0.0.1", INSECURE_HOST)


async def open_first_screen(context, origin):
    """A new tab, once it shows today's board in play: by pressing Play, unless the game is begun."""
    tab = Tab(await context.new_page(), origin)
    await tab.go("/")
    if await tab.button("Play").count():
        await tab.button("Play").click()
    await tab.board()
    return tab


async def worker_is_installed(tab):
    await eventually(lambda: tab.page.evaluate("navigator.serviceWorker.controller?.state === 'activated'"))
