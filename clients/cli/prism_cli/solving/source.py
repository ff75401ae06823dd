"""From a command-line argument to text: the argument itself, a file, or standard input."""

import codecs
import mimetypes
import os
import sys

from prism_reader.words import quoted
from prism_solver import BoardError

MAX_INPUT_BYTES = 64 * 1024
_TYPE_IT = "Pictures and documents cannot be read: type the board out, or save it as UTF-8 text or CSV."

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(argument: str) -> str:
    # One byte past the limit is enough to refuse, so an endless stream is never waited for.
    try:
        if argument == "-":
            data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1) if sys.stdin else b""
        elif os.path.exists(argument):
            if (mimetypes.guess_type(argument)[0] or "").startswith("image/"):
                raise BoardError(f"{quoted(argument, 200)} is a picture. {_TYPE_IT}")
            with open(argument, "rb") as file:
                data = file.read(MAX_INPUT_BYTES + 1)
        else:
            data = argument.encode(errors="surrogateescape")
    except OSError as error:
        raise BoardError(f"Cannot read {quoted(argument, 200)}: {error.strerror}.") from None
    except UnicodeError:
        raise BoardError("The board is not valid text.") from None
    if len(data) > MAX_INPUT_BYTES:
        raise BoardError(f"The input is over {MAX_INPUT_BYTES // 1024} KiB, far more than any board. {_TYPE_IT}")
    return decode(data)


def decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text
    raise BoardError(f"The input is not text. {_TYPE_IT}")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return [encoding]
    # Separators and line ends are ASCII, so UTF-16 without a mark still has zero bytes, mostly on one side.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 32:
        return ["utf-16-le" if odd > even else "utf-16-be"]
    return ["utf-8-sig", "cp1252"]
