"""How a page tells its script what a checked number stands for."""

import json
from collections.abc import Iterable, Mapping
from typing import Any


def claim_attributes(claims: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    notes = [[claim["expression"], claim["value"], *_more(claim)] for claim in claims]
    text = json.dumps(notes, ensure_ascii=False, separators=(",", ":"))
    return {"data-claims": text} if notes else {}


def _more(claim: Mapping[str, Any]) -> list[dict[str, Any]]:
    more = {"links": claim.get("links"), "run": claim.get("kind") == "run"}
    told = {key: value for key, value in more.items() if value}
    return [told] if told else []
