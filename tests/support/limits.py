"""Every feature's limits. Run as a module, it writes their page of the docs."""

import ast
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import prism_server
from prism_server.games import lanes
from prism_server.platform.limits import KIB, MIB, Rate
from prism_server.platform.net.capacity import capacity_for
from tests.support.processes import ROOT

PAGE = ROOT / "docs" / "hosts" / "limits.md"
_FILES = sorted(Path(prism_server.__file__).parent.glob("*/limits.py"), key=lambda f: (f.parent.name != "platform", f))
MODULES = [import_module(f"prism_server.{file.parent.name}.limits") for file in _FILES]
_DURATIONS = (3600, "h"), (60, "min"), (1, "s")
_OPENING = """# Limits

`make generate` writes this page from the `limits.py` in each of the server's folders.

Each node keeps its own rates and counts of addresses, and an IPv6 /64 is one address. `--rate-limits off`, which is for
benchmarks, lifts the rates. A limit that turns an address away logs the option that would help, at most once a minute.

A node raises its limit on open files to the hard limit, or to 10,240 if that is infinite or refused. Past its sockets,
the oldest that is not a WebSocket is dropped. Past its WebSockets, `/ws` answers 503 and clients try again, while the
page and the health checks are still served. With two solver processes and one address to listen on:

| Open files | Sockets | Of those, WebSockets |
| --- | --- | --- |
"""


def tighten(monkeypatch, name, value):
    """For a limit whose real edge would take minutes to reach. Call it before the server starts."""
    (module,) = [each for each in MODULES if name in vars(each)]
    monkeypatch.setattr(module, name, value)
    if lane := {"QUEUED_SOLVES": "QUICK", "QUEUED_SLOW_SOLVES": "SLOW"}.get(name):
        monkeypatch.setattr(lanes, lane, replace(getattr(lanes, lane), most_queued=value))


def _value(name, value):
    if isinstance(value, Rate):
        seconds, unit = next((each, unit) for each, unit in reversed(_DURATIONS) if _is_whole(value.per_second * each))
        return f"{value.burst:,g} at once, then {value.per_second * seconds:,g}/{unit}"
    if name.endswith("_BYTES"):
        return f"{value // MIB} MiB" if value >= MIB else f"{value // KIB} KiB"
    if name.endswith(("_MS", "_S")) and not name.endswith("_PER_S"):
        seconds = value / 1000 if name.endswith("_MS") else value
        size, unit = next((pair for pair in _DURATIONS if _is_whole(seconds / pair[0])), _DURATIONS[-1])
        return f"{seconds / size:g} {unit}"
    return f"{value:,}"


def _is_whole(number):
    return round(number, 9) % 1 == 0


def _rows(module):
    source = Path(module.__file__).read_text("utf-8")
    lines = source.splitlines()
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.Assign) and (name := statement.targets[0].id) not in ("KIB", "MIB"):
            start = end = statement.lineno - 1
            while lines[start - 1].startswith("# "):
                start -= 1
            assert start < end, f"{name} needs a comment above it."
            meaning = " ".join(line.removeprefix("# ") for line in lines[start:end])
            yield f"| `{name}` | {_value(name, getattr(module, name))} | {meaning} |\n"


def page():
    text = _OPENING
    for files in (1024, 65_536):
        sockets, websockets = capacity_for(files, workers=2, listeners=1)
        text += f"| {files:,} | {sockets:,} | {websockets:,} |\n"
    for module in MODULES:
        title = module.__name__.split(".")[1].replace("qr", "QR codes")
        text += f"\n## {title[0].upper()}{title[1:]}\n\n| Name | Value | Notes |\n| --- | --- | --- |\n"
        text += "".join(_rows(module))
    return text


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
