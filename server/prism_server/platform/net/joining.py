"""The first screen's many small files as two, since a request costs the server far more than its bytes do."""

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
_NEEDS_OWN_FOLDER = re.compile(r"\bimport\.meta\b|\bimport\([^)]*\)(?!\.[A-Z])")
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)


class Joined(NamedTuple):
    """One file that stands in for those at the paths `parts`."""

    body: bytes
    parts: list[str]


def join_styles(files: Mapping[str, bytes], entry: str) -> Joined:
    """`entry` is a list of imports."""
    parts = [_beside(entry, name) for name in _STYLE_IMPORT.findall(files[entry].decode())]
    return Joined(b"\n".join(files[path] for path in parts), [*parts, entry])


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
    _check_joinable(sources, posixpath.dirname(entry))
    text = "\n".join(f"// {path}\n{_IMPORT.sub('', source)}" for path, source in sources.items())
    return Joined(text.encode(), list(sources))


def declared_names(source: str) -> list[str]:
    """Those at the top level of a module."""
    return [name for names in _DECLARED.findall(source) for name in re.findall(r"([\w$]+)(?![\w$]*:)", names)]


def _check_joinable(sources: Mapping[str, str], folder: str) -> None:
    """Joined modules share one scope and one address, which must not change what any of them means."""
    owners: dict[str, str] = {}
    for path, source in sources.items():
        if _NEEDS_OWN_SCOPE.search(source):
            raise ValueError(f"{path} is on the first screen, so it must import and export by plain names.")
        if posixpath.dirname(path) != folder and _NEEDS_OWN_FOLDER.search(source):
            raise ValueError(f"{path} is on the first screen, where only {folder} may use import() or import.meta.")
        for name in declared_names(source):
            if owners.setdefault(name, path) != path:
                raise ValueError(f"{path} and {owners[name]} are on the first screen, and both declare `{name}`.")


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
