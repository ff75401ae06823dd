"""The operator's list of blocked words: reading its file, and storing it."""

import re
from pathlib import Path

from prism_server.platform import limits
from prism_server.platform.database.database import Database
from prism_server.platform.errors import OperatorError
from prism_server.players import naming
from prism_server.players.blocked_words import has_word


async def show(db: Database) -> str:
    return "\n".join(await naming.stored_words(db)) or "No word is blocked."


async def replace(db: Database, file: str) -> str:
    words = words_in(_read(file))
    await db.write(lambda tx: naming.replace_words(tx, words))
    return f"Blocked words: {len(words):,}. Names that are stored already stay."


def words_in(text: str) -> list[str]:
    """Parted by line ends, commas, semicolons or tabs. `#` begins a comment."""
    words: dict[str, None] = {}
    for number, line in enumerate(text.splitlines(), 1):
        for entry in re.split(r"[,;\t，、；]", line.partition("#")[0]):
            word = " ".join(entry.split()).strip("\"'“”‘’")
            if "\0" in word:
                raise OperatorError("That file is not UTF-8 text. Save it as UTF-8.")
            if "*" in word.strip("*"):
                raise OperatorError(f"Line {number}: * can stand only at the start or the end of a word.")
            if len(word) > limits.EVENT_NAME_CHARACTERS:
                raise OperatorError(f"Line {number} is longer than any name. Put each word on a line of its own.")
            if has_word(word):
                words[word] = None
    if len(words) > limits.BLOCKED_WORDS:
        raise OperatorError(f"That list has {len(words):,} words; the most is {limits.BLOCKED_WORDS:,}.")
    return list(words)


def _read(file: str) -> str:
    try:
        with Path(file).open("rb") as opened:
            data = opened.read(limits.BLOCKED_WORDS_FILE_BYTES + 1)
        if len(data) > limits.BLOCKED_WORDS_FILE_BYTES:
            raise OperatorError(f"{file} is larger than {limits.BLOCKED_WORDS_FILE_BYTES // limits.MIB} MiB.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise OperatorError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise OperatorError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
