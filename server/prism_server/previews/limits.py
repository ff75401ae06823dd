"""The limits of link previews."""

from prism_server.platform.limits import Rate

# Then the page is served with the site's own preview.
PREVIEWS_PER_ADDRESS = Rate(per_second=1, burst=60)
# To look up what a link leads to. Then the page is served with the site's own preview.
PREVIEW_WITHIN_S = 0.25
