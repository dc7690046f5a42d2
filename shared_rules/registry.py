"""The games that are known here: the built-in ones, and the owner's. A module is imported only when asked for."""

from shared_rules import presets
from shared_rules.catalogue import BUILT_IN
from shared_rules.errors import Refused
from shared_rules.listing import FRONT, GROUP_NAMED, GROUPS, UNGROUPED, Listing
from shared_rules.text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from shared_rules.game import Game

DICE_TOWER = "dice-tower"
OF_VERSION = "@"  # an earlier version of an owner's game is known as NAME@VERSION, and is in no list
FIRST_VERSION = "first"  # stands for the one that was there before games noted their version

# Plain tuples, which on a Pico stay in flash. As a `Listing` each they would take 5 KB of its RAM.
_rows: "dict[str, tuple[Any, ...]]" = {row[0]: row for row in BUILT_IN}
_NAME, _TITLE, _GROUP, _PLACE = range(4)
versions: dict[str, str] = {}  # the present one of each of the owner's games
importers: "dict[str, Callable[[str], None]]" = {}  # for modules that `import` does not find by itself


def add(listing: Listing) -> None:
    if not listing.name or listing.name != _plain(listing.name) or knows(listing.name):
        raise Refused("bad-game", f"the name {quoted(listing.name)} is taken, or is not small letters with hyphens")
    if listing.group not in GROUP_NAMED:
        raise Refused("bad-game", f"the group must be one of {', '.join(GROUPS)}, not {quoted(listing.group)}")
    _rows[listing.name] = tuple(listing[:_GROUP]) + (GROUP_NAMED[listing.group],) + tuple(listing[_GROUP + 1 :])


def remove(name: str) -> None:
    del _rows[name]
    versions.pop(name, None)


def knows(name: str) -> bool:
    return name in _rows


def listing_of(name: str) -> Listing:
    return Listing(*_rows[name])


def in_group(group: str) -> list[str]:
    """In the order of the box's list."""
    found = [(row[_PLACE], row[_NAME]) for row in _rows.values() if row[_GROUP] == group]
    return [name for _, name in sorted(found) if OF_VERSION not in name and name != DICE_TOWER]


def at_the_front() -> list[str]:
    return [name for _, name in sorted([(row[_PLACE], row[_NAME]) for row in _rows.values() if row[_PLACE] <= FRONT])]


def names_and_presets() -> list[str]:
    return [name for group in GROUPS + (UNGROUPED,) for name in in_group(group)] + [DICE_TOWER]


def names() -> list[str]:
    """The games that have rules of their own."""
    return [name for name in names_and_presets() if tool_of(name) == name]


def ideas() -> list[str]:
    """As ideas.txt has those that need no box."""
    listings = (listing_of(name) for name in _rows if OF_VERSION not in name)
    return sorted([f"{each.name} | {each.idea}\n" for each in listings if each.idea])


def group_of(name: str) -> str:
    return str(_rows[name][_GROUP])


def title_of(name: str) -> str:
    """A game that is not here goes by its name."""
    return str(_rows[name][_TITLE]) if name in _rows else without_version(name)


def tool_of(name: str) -> str:
    """The game whose rules a preset uses. Any other game is its own."""
    return str(listing_of(name).tool) if name in _rows else name


def find(typed: str) -> str:
    """The registered name for a game as somebody typed it, such as 'Ship, Captain, Crew'."""
    name = typed if knows(typed) else _plain(typed)
    if found := name if knows(name) else titled(name):
        return found
    raise Refused("unknown-game", f"unknown game {quoted(typed)}; the games are {', '.join(names_and_presets())}")


def titled(typed: str) -> str:
    """The game that the box calls this, if any. A name is stored and so is kept, even where the title has moved on."""
    return next((name for name in names_and_presets() if _plain(title_of(name)) == _plain(typed)), "")


def as_played(name: str, version: str) -> str:
    """The name of the rules that a game was played under. They may not be here."""
    if version in ("", FIRST_VERSION):
        first = name + OF_VERSION + FIRST_VERSION
        return first if knows(first) else name
    return name if version == versions.get(name) else name + OF_VERSION + version


def without_version(name: str) -> str:
    return name.partition(OF_VERSION)[0]


def load(module: str) -> "Any":
    """A game's rules, screen or strategy, by the module's name."""
    if module in importers:
        importers[module](module)
    return __import__(module, None, None, ["__name__"])


def rules_of(name: str) -> "type[Game]":
    listing = listing_of(find(name))
    rules: type[Game] = load(listing.module).GAME
    return presets.rules_of(listing.name, listing.preset, rules) if listing.preset else rules


def new_game(name: str, players: "Sequence[str]" = (), options: dict[str, int | str] | None = None) -> "Game":
    return rules_of(name)(players, options)


def _plain(typed: str) -> str:
    return "-".join(typed.lower().replace("_", " ").replace(",", " ").replace("'", "").split())
