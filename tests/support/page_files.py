"""The web page's files, as they are on disk and as they are served."""

import re
from pathlib import Path

import prism_web

STATIC = Path(prism_web.__file__).parent / "static"


def as_on_disk(served):
    """Take out what the server adds: the service worker's first line, the import map, and its parts of each link."""
    added = rb'\Aself\.RELEASE = .*\n|<script type="importmap">.*\n|/static/[0-9a-f]{16}|\.joined(?=\.\w+")'
    return re.sub(added, b"", served)
