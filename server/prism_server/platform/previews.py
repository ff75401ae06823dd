"""What a link to the page says of itself in a chat app, which runs no script and reads only the page's head."""

from collections.abc import Awaitable, Callable
from html import escape
from typing import NamedTuple

from prism_protocol import Player


class Preview(NamedTuple):
    """Plain text, which may hold players' names."""

    title: str
    description: str


# Is given the client's address, and the page's path and query. None leaves the site's own preview.
Previewer = Callable[[str, str, str], Awaitable[Preview | None]]
# The same for one kind of link, given the second part of its path.
LinkReader = Callable[[str], Awaitable[Preview | None]]

_OF_THE_SITE = "A daily ball-sort puzzle with a proven par. Race your friends on the same board."


def named(player: Player) -> str:
    return player.name + " (bot)" * player.bot


def with_preview(page: bytes, preview: Preview | None, site_name: str, picture_url: str) -> bytes:
    title, description = preview or Preview(site_name, _OF_THE_SITE)
    properties = {
        "og:type": "website",
        "og:site_name": site_name,
        "og:title": title,
        "og:description": description,
        "og:image": picture_url,
        "og:image:width": "1200",
        "og:image:height": "630",
    }
    # A link is meant for those who were sent it, and not for search engines.
    names = {"twitter:card": "summary_large_image"} | ({"robots": "noindex"} if preview else {})
    tags = [f'<meta property="{key}" content="{escape(text)}">' for key, text in properties.items()]
    tags += [f'<meta name="{key}" content="{text}">' for key, text in names.items()]
    return page.replace(b"</title>", f"</title>{''.join(tags)}".encode(), 1)
