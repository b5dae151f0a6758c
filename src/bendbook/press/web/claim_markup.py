"""How a page tells its script what a checked number stands for."""

import json
from collections.abc import Iterable, Mapping
from typing import Any


def claim_attributes(claims: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    notes = [[claim["expression"], claim["value"], *_more(claim)] for claim in claims]
    text = json.dumps(notes, ensure_ascii=False, separators=(",", ":"))
    return {"data-claims": text} if notes else {}


def _more(claim: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [{"links": claim["links"]}] if claim.get("links") else []
