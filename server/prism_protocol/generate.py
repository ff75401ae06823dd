"""Write the files that follow from the message types. Run from the project's root, as `make generate` does."""

import json
from pathlib import Path

from prism_protocol import typescript
from prism_protocol.refusals import Refusal
from prism_protocol.schema import json_schema

_REFUSALS_PAGE = """# Refusals

Every `reason` that an [`error`](protocol.md#error) can have. Its `params` are the names in braces. For
translations, `miscounted` and `colour_twice` also have `counts`, and a written board's refusal may have `skipped`.
`make generate` writes this page from `server/prism_protocol/refusals.py`.

| `reason` | `code` | `message` |
| --- | --- | --- |
"""


def generated_files() -> dict[str, str]:
    """The text of each, by its path."""
    schema = json_schema()
    refusals = "".join(
        f"| `{each.reason}` | `{each.code}` | {each.template.replace(':,}', '}')} |\n" for each in Refusal
    )
    return {
        "docs/programmers/protocol.schema.json": json.dumps(schema, indent=1) + "\n",
        "docs/programmers/refusals.md": _REFUSALS_PAGE + refusals,
        "clients/web/types/protocol.d.ts": typescript.declarations(schema),
        "clients/web/prism_web/static/app/platform/once-only.js": typescript.once_only_module(schema),
    }


if __name__ == "__main__":
    for path, text in generated_files().items():
        Path(path).write_text(text, encoding="utf-8")
