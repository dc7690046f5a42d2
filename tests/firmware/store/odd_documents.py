"""JSON that a hand or an accident could put where the box expects its own."""

import json

VALUES = [
    *(b"1e999", b"-1e999", b"1e99999999999", b"NaN", b"1.5", b"-1", b"9" * 30, b"9" * 5000),
    *(b"null", b"true", b'""', b'"a b"', b'"\xff"', b"[]", b"[1e999]", b"[[]]", b"{}", b'{"a": {"b": []}}', b"{1: 2}"),
    *(b"[" * 3000 + b"]" * 3000, b'{"a":' * 2000 + b"1" + b"}" * 2000, b"[" * 200_000),
]
_HERE = "<here>"


def _with_a_hole(document):
    yield _HERE
    if isinstance(document, dict):
        for key, value in document.items():
            yield from (document | {key: holed} for holed in _with_a_hole(value))
    elif isinstance(document, list):
        for at, value in enumerate(document):
            yield from ([*document[:at], holed, *document[at + 1 :]] for holed in _with_a_hole(value))


def variants(document):
    """The document with each of its parts in turn replaced by each odd value."""
    for holed in _with_a_hole(document):
        for value in VALUES:
            yield json.dumps(holed).encode().replace(json.dumps(_HERE).encode(), value)


SETTINGS = {
    "format": 1,
    "values": {"volume": 2, "sound": "on"},
    "last_game": "pig",
    "earlier_games": ["farkle"],
    "options": {"pig": {"target": 50}},
    "dealt": {"animals": 3},
    "roster": {"players": ["Al", "Bo"], "teams": ["Red"]},
    "playing": {"players": ["Al", "Bo"]},
}
HEAD = {"format": 1, "id": "0123456789abcdef", "acknowledged": 0, "dropped": 0, "damaged": 0}
HEAD |= {"reached": 0, "damaged_games": [1]}
PINS = {"format": 1, "ring": 22, "leds": 24}
