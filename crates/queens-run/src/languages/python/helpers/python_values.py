"""A program's values, as docs/recordings.md writes them."""

from __future__ import annotations

import collections
import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def is_hers(value: object) -> bool:
    """Whether it is an object of a class that the program defines."""
    return type(value).__module__ in ("__main__", "program") and hasattr(value, "__dict__")


def plain(value: Any, most: int, depth: int = 0) -> Any:
    """A value as JSON, with no list longer than `most`."""
    if isinstance(value, str):
        return value[: 100 * most]
    if isinstance(value, (int, float)):
        return value if abs(value) < 2**63 else {"text": "…"}
    if value is None:
        return None
    if is_hers(value) and not isinstance(value, (list, tuple)):
        value = list(vars(value).values())
    elif hasattr(type(value), "tolist"):
        return plain(value.tolist(), most, depth)
    if not isinstance(value, (list, tuple, set, frozenset, dict, collections.deque, bytearray)):
        return {"text": type(value).__name__}
    if len(value) > most or depth > 4:
        return {"length": len(value)}
    if isinstance(value, dict):
        return {"map": [plain(item, most, depth + 1) for item in value.items()]}
    items = [plain(item, most, depth + 1) for item in value]
    return {"set": items} if isinstance(value, (set, frozenset)) else items


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
