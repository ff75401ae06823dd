"""The first screen's many small files as two, since a request costs the server far more than its bytes do."""

import json
import posixpath
import re
from collections.abc import Mapping
from typing import NamedTuple

# Biome puts each of these at the start of a line, and nothing that is nested.
_IMPORT = re.compile(r'^import (?:\{[\w\s,$]*\} from )?"(\.[^"]+)";\n', re.MULTILINE)
_DECLARED = re.compile(
    r"^(?:export )?(?:const|let|class|(?:async )?function\*?) ([\w$]+|[\[{].*?[\]}] =)", re.MULTILINE
)
_NEEDS_OWN_SCOPE = re.compile(
    r'^import (?!\{[\w\s,$]*\} from "\.|"\.)|^import \{[^}]*\bas\b|^export (?:default|\{|\*)', re.MULTILINE
)
# JSDoc names types with `import(…).Name`, which loads nothing.
_LAZY_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)(?!\.[A-Z])')
# On lines of their own, which no string of the page's has. They are a quarter of the first screen's bytes.
_COMMENT = re.compile(r"^\t*(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";\r?\n', re.MULTILINE)


class Joined(NamedTuple):
    """One file that stands in for those at the paths `parts`."""

    body: bytes
    parts: list[str]


def join_styles(files: Mapping[str, bytes], entry: str) -> Joined:
    """`entry`, after the sheets that it imports."""
    text = files[entry].decode()
    imported = [join_styles(files, _beside(entry, name)) for name in _STYLE_IMPORT.findall(text)]
    body = b"".join(sheet.body for sheet in imported) + _STYLE_IMPORT.sub("", text).encode()
    return Joined(body, [*(path for sheet in imported for path in sheet.parts), entry])


def join_modules(files: Mapping[str, bytes], entry: str) -> Joined:
    """`entry` and all that it imports, in the order in which a browser would run them, less their imports."""
    seen: set[str] = set()
    sources: dict[str, str] = {}

    def add(path: str) -> None:
        if path not in seen:
            seen.add(path)
            source = files[path].decode().replace("\r\n", "\n")
            for name in _IMPORT.findall(source):
                add(_beside(path, name))
            sources[path] = source

    add(entry)
    _check_joinable(sources)
    text = "\n".join(f"// {path}\n{_as_if_beside(entry, path, source)}" for path, source in sources.items())
    return Joined(text.encode(), list(sources))


def declared_names(source: str) -> list[str]:
    """Those at the top level of a module."""
    return [name for names in _DECLARED.findall(source) for name in re.findall(r"([\w$]+)(?![\w$]*:)", names)]


def _as_if_beside(entry: str, path: str, source: str) -> str:
    """Without its imports and comments, and with its addresses counted from the joined file's folder."""

    def from_there(target: str) -> str:
        return json.dumps(f"./{posixpath.relpath(target, posixpath.dirname(entry))}")

    source = _COMMENT.sub("", _IMPORT.sub("", source))
    source = _LAZY_IMPORT.sub(lambda found: f"import({from_there(_beside(path, found[1]))})", source)
    return source.replace("import.meta.url", f"new URL({from_there(path)}, import.meta.url).href")


def _check_joinable(sources: Mapping[str, str]) -> None:
    """Joined modules share one scope. A test in a browser checks that none of their names hides a global."""
    owners: dict[str, str] = {}
    for path, source in sources.items():
        if _NEEDS_OWN_SCOPE.search(source):
            raise ValueError(f"{path} is on the first screen, so it must import and export by plain names.")
        for name in declared_names(source):
            if owners.setdefault(name, path) != path:
                raise ValueError(f"{path} and {owners[name]} are on the first screen, and both declare `{name}`.")


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
