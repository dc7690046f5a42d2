"""Lists in JSON: of words, of rows or of objects, at any depth."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gamebox.errors import UserError
from gamebox.lists import columns
from gamebox.lists.columns import ALL, Taken
from gamebox.lists.headings import is_known
from gamebox.lists.rows import Row, check_count
from gamebox.lists.sifting import PassedOver
from gamebox.textfiles import as_typed
from shared_rules.text import quoted

_Keys = tuple[str, ...]  # from the outermost
_MAX_KEYS, _KEYS_NAMED = 100, 8
_FENCE = re.compile(r"^```.*", re.MULTILINE)  # around what is pasted from a chat
_MOST_CATEGORIES, _MOST_HINTS = 40, 12


def is_json(text: str, suffix: str) -> bool:
    return suffix.lower() == ".json" or bool(re.match(r'\s*(\[[\s\[]*["{\]]|\{\s*")', _FENCE.sub("", text[:1000])))


def take(text: str, source: str, of: str, wanted: str | None, has_heading: bool | None) -> Taken:
    try:
        document = json.loads(_FENCE.sub("", text), parse_int=str, parse_float=str)
        as_typed(json.dumps(document, ensure_ascii=False))  # its escapes may have hidden what is no text
        found = list(_lists_in(document, ()))
    except json.JSONDecodeError as error:
        raise UserError(f"{source}, line {error.lineno}: this is not JSON ({error.msg.lower()})") from None
    except RecursionError:
        raise UserError(f"{source} is nested too deeply to be a list") from None
    if isinstance(document, dict) and (not found or (_is_a_glossary(document) and not wanted)):
        return _from_rows([[key, value] for key, value in document.items()], of, wanted, False)

    asked_for = [each for each in found if wanted and wanted.casefold() in map(str.casefold, each[0])]
    among = asked_for or found
    chosen = [each for each in among if wanted != ALL and any(map(is_known, each[0][-1:]))] or among
    items = [item for _, each in chosen for item in each]
    check_count(len(items), source)
    if asked_for:
        wanted = None
    if any(isinstance(item, dict) for item in items):
        taken = _from_objects(items, of, wanted)
    elif any(isinstance(item, list) for item in items):
        taken = _from_rows(items, of, wanted, has_heading)
    elif wanted not in (None, "", ALL, "1"):
        raise UserError(f"there is no list {quoted(wanted)}" + (f"; there is {_keys(found)}" if _keys(found) else ""))
    else:
        taken = Taken()
        for number, item in enumerate(items, 1):
            if _text(item):
                taken.entries.append((number, _text(item)))
            else:
                taken.passed_over.append(PassedOver(number, json.dumps(item), "no text"))
    taken.column = " of ".join(filter(None, (taken.column, _keys(chosen))))
    chosen_keys = {key for key, _ in chosen}
    if others := (_keys([each for each in among if each[0] not in chosen_keys])):
        taken.doubts.append(f"did not take {others}; --column chooses one, or all")
    members = document.items() if isinstance(document, dict) else ()
    if remarks := _keys([((key,), []) for key, value in members if isinstance(value, str)]):
        taken.doubts.append(f"did not take what is outside a list: {remarks}")
    return taken


def _is_a_glossary(document: dict[str, Any]) -> bool:
    """Its keys are the words, each with a few hints. Categories would be fewer and longer."""
    return len(document) > _MOST_CATEGORIES and all(
        len(value) <= _MOST_HINTS for value in document.values() if isinstance(value, list | dict)
    )


def _lists_in(value: Any, keys: _Keys) -> Iterator[tuple[_Keys, list[Any]]]:
    """With the keys that each is under. Objects in a list are its rows, unless they are groups with lists of words."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _lists_in(inner, (*keys, name))
    elif isinstance(value, list):
        if value and all(isinstance(item, dict) and any(map(_is_list_of_words, item.items())) for item in value):
            for item in value:
                yield from _lists_in(item, keys)
        else:
            yield keys, value


def _is_list_of_words(member: tuple[str, Any]) -> bool:
    return is_known(member[0]) and isinstance(member[1], list)


def _text(value: Any) -> str:
    return as_typed(value).strip() if isinstance(value, str) else ""


def _from_objects(items: list[Any], of: str, wanted: str | None) -> Taken:
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))[:_MAX_KEYS]
    rows = [[item.get(key) for key in keys] if isinstance(item, dict) else [item] for item in items]
    taken = _from_rows([keys, *rows], of, wanted, True, first=0)
    taken.heading = ""
    return taken


def _from_rows(items: list[Any], of: str, wanted: str | None, has_heading: bool | None, first: int = 1) -> Taken:
    cells = (list(map(_text, item if isinstance(item, list) else [item])) for item in items)
    rows = [Row(number, each) for number, each in enumerate(cells, first)]
    taken = columns.take([row for row in rows if row.filled], of, wanted, has_heading)
    taken.passed_over += [PassedOver(row.line, "", "no text") for row in rows if not row.filled]
    return taken


def _keys(found: list[tuple[_Keys, list[Any]]]) -> str:
    keys = list(dict.fromkeys("/".join(keys) for keys, _ in found if keys))
    more = f" and {len(keys) - _KEYS_NAMED:,} more" if keys[_KEYS_NAMED:] else ""
    return ", ".join(map(quoted, keys[:_KEYS_NAMED])) + more
