"""`prism admin blocked-words`: the operator's own words, the allowed ones, and the default list's switch."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from prism_server.events import limits as event_limits
from prism_server.platform import limits as platform_limits
from prism_server.platform.database.database import Database
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import OperatorError
from prism_server.players import limits as player_limits
from prism_server.players import word_store
from prism_server.players.blocked_words import has_word
from prism_server.players.names import name_key
from prism_server.players.word_store import WordSettings


@dataclass(frozen=True)
class WordEdit:
    """What the operator typed. `file` replaces the blocked words, before the rest is applied."""

    file: str | None = None
    add: Sequence[str] = ()
    allow: Sequence[str] = ()
    remove: Sequence[str] = ()
    uses_default: bool | None = None


async def show(db: Database) -> str:
    """All but the blocked words are comments, so that the output can be edited and given back as the file."""
    settings = await word_store.load(db)
    allowed = (f"# Allowed: {word}" for word in settings.allowed)
    return "\n".join([f"# {_about_default(settings)}", *allowed, *settings.blocked])


async def change(db: Database, edit: WordEdit) -> str:
    filed = [] if edit.file is None else words_in(_read(edit.file))
    add, allow, remove = _typed("--add", edit.add), _typed("--allow", edit.allow), _typed("--remove", edit.remove)
    if any("*" in word for word in allow):
        raise OperatorError("--allow takes whole words, with no *.")

    async def write(tx: Tx) -> WordSettings:
        old = await word_store.load(tx)
        if unknown := _without(remove, [*old.blocked, *old.allowed, *filed]):
            raise OperatorError(
                f"You have not listed {unknown[0]!r}. To let a word of the default list in, use --allow."
            )
        # A word is on one list at most: the one that it was last put on.
        new = WordSettings(
            blocked=[
                *_without(old.blocked if edit.file is None else filed, add + allow + remove),
                *_without(add, allow),
            ],
            allowed=[*_without(old.allowed, filed + add + allow + remove), *allow],
            uses_default=old.uses_default if edit.uses_default is None else edit.uses_default,
        )
        if (count := len(new.blocked) + len(new.allowed)) > player_limits.BLOCKED_WORDS:
            raise OperatorError(f"That makes {count:,} words; the most is {player_limits.BLOCKED_WORDS:,}.")
        await word_store.save(tx, new)
        return new

    settings = await db.write(write)
    counts = f"Your blocked words: {len(settings.blocked):,}. Allowed: {len(settings.allowed):,}."
    return f"{_about_default(settings)} {counts} Names that are stored already stay."


def _about_default(settings: WordSettings) -> str:
    return f"The default list is {'on' if settings.uses_default else 'off'}."


def _without(words: Iterable[str], others: Iterable[str]) -> list[str]:
    keys = set(map(name_key, others))
    return [word for word in words if name_key(word) not in keys]


def _typed(option: str, values: Sequence[str]) -> list[str]:
    for value in values:
        if not words_in(value, option):
            raise OperatorError(f"{option}: {value!r} has no word.")
    return words_in("\n".join(values))


def words_in(text: str, option: str | None = None) -> list[str]:
    """Parted by line ends, commas, semicolons or tabs. `#` begins a comment."""
    words: dict[str, None] = {}
    for number, line in enumerate(text.splitlines(), 1):
        where = option or f"Line {number}"
        for entry in re.split(r"[,;\t，、；]", line.partition("#")[0]):
            word = " ".join(entry.split()).strip("\"'“”‘’")
            if "\0" in word:
                raise OperatorError("That file is not UTF-8 text. Save it as UTF-8.")
            if "*" in word.strip("*"):
                raise OperatorError(f"{where}: * can stand only at the start or the end of a word.")
            if len(word) > event_limits.EVENT_NAME_CHARACTERS:
                raise OperatorError(f"{where} is longer than any name. Put each word on a line of its own.")
            if has_word(word):
                words[word] = None
    return list(words)


def _read(file: str) -> str:
    try:
        with Path(file).open("rb") as opened:
            data = opened.read(player_limits.BLOCKED_WORDS_FILE_BYTES + 1)
        if len(data) > player_limits.BLOCKED_WORDS_FILE_BYTES:
            raise OperatorError(
                f"{file} is larger than {player_limits.BLOCKED_WORDS_FILE_BYTES // platform_limits.MIB} MiB."
            )
        return data.decode("utf-8-sig")
    except OSError as error:
        raise OperatorError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise OperatorError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
