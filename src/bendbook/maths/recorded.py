"""Results that take too long for a build. `make measure` records them in the folder `data`."""

import builtins
import json
from functools import cache
from pathlib import Path
from typing import Any

from bendbook.maths.provenance import code_digest

FOLDER = Path(__file__).parent / "data"


class StaleRecordError(Exception):
    """The record was not made by today's code."""


def read(file: str) -> Any:
    """The results in a file such as "race.json", which `measurements/race.py` made."""
    path = FOLDER / file
    record = json.loads(path.read_text("utf-8")) if path.exists() else {}
    # Only a build compares the digests: a reader has the record, but not the measuring code.
    is_build = hasattr(builtins, "__bendbook__")
    if not record or (is_build and not _is_current(path.stem, record["code"])):
        state = "was made by code that has changed since" if record else "does not exist"
        raise StaleRecordError(
            f"maths/data/{file} {state}. Run `make measure M={path.stem}`, and commit that file."
        )
    return record["results"]


@cache
def _is_current(name: str, code: str) -> bool:
    """Asked once, though a page may read the record for each row of a table."""
    return code == current_digest(name)


def current_digest(name: str) -> str:
    return code_digest(f"bendbook.measurements.{name}", "measure", FOLDER.parents[2], FOLDER)
