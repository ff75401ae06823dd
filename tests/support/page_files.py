"""The web page's files, as they are on disk and as they are served."""

import re
from pathlib import Path

import prism_web

STATIC = Path(prism_web.__file__).parent / "static"


def without_preview(page):
    return re.sub(rb"(?<=</title>)(<meta [^>]*>)+", b"", page)


def as_on_disk(served):
    """Take out what the server adds: the service worker's first line, inline scripts, and its parts of each link."""
    inline = rb'(?s)<script type="importmap">.*id="site">.*?</script>'
    served = re.sub(inline, b'<script src="/app/boot.js"></script>', without_preview(served))
    added = rb'\Aself\.RELEASE = .*\n|/static/[0-9a-f]{16}|\.joined(?=\.\w+")'
    return re.sub(added, b"", served)
