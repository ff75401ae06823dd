"""The page's files as a server with the default site gives them."""

from prism_server.levels.level_list import PAGE_FILE
from prism_server.platform.net.release import read_release
from prism_server.platform.site import Site


def release_of(folder):
    return read_release(folder, Site(), PAGE_FILE)
