"""The page's messages, as its code and the server's refusals have them.

Run as a module, it writes `en.json`, and puts the other catalogues in its order, less what is no longer used.
"""

import json
import re

from prism_protocol import Refusal
from prism_server.platform.net import sharing
from prism_server.platform.net.catalogues import messages_in
from tests.support.page_files import STATIC

CATALOGUES = STATIC / "languages"
# The params that these put into English are English themselves, so a translation has others.
_REWORDED = {
    Refusal.MISCOUNTED: "Each colour needs {needed} balls, but the board has {counts}.",
    Refusal.COLOUR_TWICE: (
        "Each colour needs {needed} balls, but the board has {counts}."
        " Note that letter case does not tell colours apart."
    ),
    Refusal.ACTION_NEEDS: "That action is about one game or one player. Name it, and nothing else.",
}


def english():
    """By key, in the order of the files, which keeps a view's messages together for a translator."""
    keys = [key for script in sorted(STATIC.glob("app/**/*.js")) for key in messages_in(script.read_text("utf-8"))]
    messages = {key: re.sub(r"^[a-z ]+\|", "", key) for key in (*keys, *sharing.WARNINGS)}
    refusals = {f"refusal.{each.reason}": _REWORDED.get(each, each.template).replace(":,}", "}") for each in Refusal}
    # To ICU, an apostrophe before a brace begins a quotation.
    return messages | {key: text.replace("'{bracket}'", "“{bracket}”") for key, text in refusals.items()}


def catalogue(language):
    return json.loads((CATALOGUES / f"{language}.json").read_text("utf-8"))


if __name__ == "__main__":
    for file in CATALOGUES.glob("*.json"):
        known = english() if file.stem == "en" else catalogue(file.stem)
        in_order = {key: known[key] for key in english() if key in known}
        file.write_text(json.dumps(in_order, ensure_ascii=False, indent="\t") + "\n", "utf-8")
