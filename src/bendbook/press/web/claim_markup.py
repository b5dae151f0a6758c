"""How a page tells its script what a checked number stands for."""

import json
from collections.abc import Iterable, Mapping
from typing import Any


def claim_attributes(claims: Iterable[Mapping[str, str]]) -> dict[str, Any]:
    pairs = [[claim["expression"], claim["value"]] for claim in claims]
    return {"data-claims": json.dumps(pairs, ensure_ascii=False)} if pairs else {}
