"""A later release of the page, whose modules do not fit this one's."""

import re
import shutil

from tests.support.page_files import STATIC


def environment_of_next_release(folder):
    static = shutil.copytree(STATIC.parent, folder / "next" / "prism_web") / "static"
    for script in static.glob("app/**/*.js"):
        # Nearly every view imports one of these.
        script.write_text(re.sub(r"\b(patch|dotted|nameOf)\b", r"\1Next", script.read_text("utf-8")), "utf-8")
    with (static / "app" / "platform" / "offline.js").open("a") as script:
        script.write("globalThis.upgraded = true;\n")
    return {"PYTHONPATH": str(folder / "next")}
