"""The one list of games. A game's module is imported only when asked for: all together would not fit a Pico's RAM."""

from shared_rules import presets
from shared_rules.errors import Refused
from shared_rules.preset_file import PRESETS
from shared_rules.text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from shared_rules.game import Game

DICE_TOWER = "dice-tower"
# The box's list wraps round, so the large groups are at its two ends, which are nearest to the cursor.
GROUPS = ("Dice", "Cards", "Trick games", "Scores", "Board games", "Clocks", "Party", "Pencil games", "Talk and car")
DICE, CARDS, TRICKS, SCORES, BOARD, CLOCKS, PARTY, PENCIL, TALK = GROUPS
UNLISTED = ""
OF_VERSION = "@"  # an earlier version of an owner's game is known as NAME@VERSION, and is in no list
FIRST_VERSION = "first"  # stands for the one that was there before games noted their version


class Listing:
    """What is known of a game without loading it. `module` has its rules as `GAME`, and `screen` its `SCREEN`."""

    def __init__(self, group: str, seats: tuple[int, int] | None, module: str = "", screen: str = "") -> None:
        self.group = group
        self.seats = seats  # the fewest and the most
        self.module, self.screen = module, screen


_listings: dict[str, Listing] = {}
versions: dict[str, str] = {}  # the present one of each of the owner's games
importers: "dict[str, Callable[[str], None]]" = {}  # for modules that `import` does not find by itself


def _listed(name: str, title: str, group: str, seats: tuple[int, int] = (1, 8)) -> tuple[str, str]:
    _listings[name] = Listing(group, seats)
    return name, title


# (name, title), in the order of the box's list. A bare pair is in the group of the game that follows it.
GAMES = [
    _listed("pig", "Pig", DICE),
    _listed("ship-captain-crew", "Ship-Captain-Crew", DICE),
    _listed("farkle", "Farkle", DICE),
    _listed("yahtzee", "Yahtzee", DICE),
    _listed("threes", "Threes", DICE),
    _listed("drop-dead", "Drop Dead", DICE),
    _listed("going-to-boston", "Going to Boston", DICE),
    _listed("liars-dice", "Liar's Dice", DICE, (2, 8)),
    _listed("bunco", "Bunco", DICE),
    _listed("mexico", "Mexico", DICE, (2, 8)),
    _listed("beetle", "Beetle", DICE),
    _listed("shut-the-box", "Shut the Box", DICE),
    _listed("poker-dice", "Poker Dice", DICE),
    _listed("charades", "Charades", PARTY, (2, 8)),
    _listed("fishbowl", "Fishbowl", PARTY, (2, 8)),
    _listed("categories", "Categories", PARTY),
    _listed("werewolf-village", "Werewolf", PARTY, (5, 16)),
    _listed("countdown", "Countdown", CLOCKS, (0, 0)),
    _listed("stopwatch", "Stopwatch", CLOCKS, (0, 0)),
    _listed("turn-clock", "Turn clock", CLOCKS, (2, 8)),
    _listed("intervals", "Intervals", CLOCKS, (0, 0)),
    _listed("score-pad", "Score pad", SCORES),
    _listed("lives", "Lives", SCORES, (2, 8)),
    _listed("tally", "Tally", SCORES),
    _listed("counter", "Counter", SCORES, (0, 0)),
    _listed("hearts", "Hearts", TRICKS, (3, 5)),
    _listed("spades", "Spades", TRICKS, (2, 2)),
    _listed("euchre", "Euchre", TRICKS, (2, 2)),
    _listed("contract-bridge", "Contract Bridge", TRICKS, (2, 2)),
    _listed("bid-whist", "Bid Whist", TRICKS),
    _listed("gin-rummy", "Gin Rummy", CARDS, (2, 2)),
    _listed("catan", "Catan", BOARD, (0, 0)),
    _listed("risk", "Risk", BOARD, (0, 0)),
    _listed("backgammon", "Backgammon", BOARD, (0, 0)),
    _listed("who-goes-first", "Who goes first", BOARD, (2, 16)),
    _listed("tic-tac-toe", "Tic-tac-toe", PENCIL, (2, 2)),
    _listed("four-in-a-row", "Four in a row", PENCIL, (2, 2)),
    _listed("gomoku", "Gomoku", PENCIL, (2, 2)),
    _listed("battleship", "Battleship", PENCIL, (2, 2)),
    _listed("bulls-and-cows", "Bulls and Cows", PENCIL),
    _listed("crack-my-code", "Crack my code", PENCIL, (0, 0)),
    _listed("hangman", "Hangman", PENCIL),
    _listed("deck", "Talk deck", TALK, (0, 0)),
    _listed("hot-potato", "Hot potato", TALK, (2, 8)),
    _listed("nim", "Nim", PENCIL, (2, 2)),
    _listed("dots-and-boxes", "Dots and Boxes", PENCIL, (2, 4)),
    _listed("sos", "SOS", PENCIL, (2, 4)),
    _listed(DICE_TOWER, "Dice tower", UNLISTED, (0, 0)),
]


def register(
    name: str, title: str, group: str, seats: tuple[int, int] = (1, 8), module: str = "", screen: str = ""
) -> None:
    """Add a game from outside the package, at the end of its group. Without a `screen` the general one plays it."""
    if not name or name != _plain(name) or knows(name):
        raise Refused("bad-game", f"the name {quoted(name)} is taken, or is not small letters with hyphens")
    if group not in GROUPS:
        raise Refused("bad-game", f"the group must be one of {', '.join(GROUPS)}, not {quoted(group)}")
    _listings[name] = Listing(group, seats, module, screen)
    if OF_VERSION not in name:
        GAMES.insert(-1, (name, title))


def unregister(name: str) -> None:
    del _listings[name]
    GAMES[:] = [game for game in GAMES if game[0] != name]


def as_played(name: str, version: str) -> str:
    """The name of the rules that a game was played under. They may not be here."""
    earlier = name + OF_VERSION + (version or FIRST_VERSION)
    is_kept = earlier in _listings or earlier in PRESETS
    return earlier if is_kept or version not in ("", FIRST_VERSION, versions.get(name)) else name


def without_version(name: str) -> str:
    return name.partition(OF_VERSION)[0]


def listing_of(name: str) -> Listing:
    """A preset has its tool's."""
    tool = tool_of(name)
    if tool in _listings:
        return _listings[tool]
    later = [_listings[other].group for other in names()[names().index(tool) :] if other in _listings]
    return Listing(later[0] if later and later[0] else SCORES, None)


def names() -> list[str]:
    """The games that have rules of their own."""
    return [name for name, _ in GAMES]


def names_and_presets() -> list[str]:
    return names() + [name for name in presets.names() if OF_VERSION not in name]


def knows(name: str) -> bool:
    return _is_own(name) or name in PRESETS


def in_group(group: str) -> list[str]:
    """Its games, and then their presets by name."""
    own = [name for name, _ in GAMES if (_listings.get(name) or listing_of(name)).group == group]
    named = [name for name, preset in PRESETS.items() if preset.get("group") == group]
    beside_their_tools = [name for name, preset in PRESETS.items() if "group" not in preset and preset["tool"] in own]
    return own + sorted([name for name in named + beside_their_tools if OF_VERSION not in name])


def group_of(name: str) -> str:
    """A preset is in its tool's group, unless it names another."""
    return next((group for group in GROUPS if name in in_group(group)), UNLISTED)


def find(typed: str) -> str:
    """The registered name for a game as somebody typed it, such as 'Ship, Captain, Crew'."""
    name = typed if typed in _listings else _plain(typed)
    if knows(name):
        return name
    for other in names_and_presets():
        if _plain(title_of(other)) == name:
            return other
    raise Refused("unknown-game", f"unknown game {quoted(typed)}; the games are {', '.join(names_and_presets())}")


def title_of(name: str) -> str:
    name = without_version(name)
    for own, title in GAMES:
        if own == name:
            return title
    return str(PRESETS[name]["title"]) if name in PRESETS else name


def tool_of(name: str) -> str:
    """The game whose rules a preset uses. Any other game is its own."""
    return str(PRESETS[name]["tool"]) if name in PRESETS and not _is_own(name) else name


def module_of(name: str) -> str:
    return tool_of(name).replace("-", "_").replace(OF_VERSION, "__")


def load(module: str) -> "Any":
    """A game's rules, screen or strategy, by the module's name."""
    if module in importers:
        importers[module](module)
    return __import__(module, None, None, ["__name__"])


def rules_of(name: str) -> "type[Game]":
    name = find(name)
    if not _is_own(tool_of(name)):
        raise Refused("bad-preset", f"the preset {name}: there is no tool {quoted(tool_of(name))}")
    listing = listing_of(name)
    rules: type[Game] = load(listing.module or "shared_rules.games." + module_of(name)).GAME
    if listing.seats not in (None, (rules.min_players, rules.max_players)):
        raise Refused("bad-game", f"{name} is registered with other seats than its min_players and max_players")
    if _is_own(name):
        return rules
    return presets.rules_of(name, rules)


def new_game(name: str, players: "Sequence[str]" = (), options: dict[str, int | str] | None = None) -> "Game":
    return rules_of(name)(players, options)


def _is_own(name: str) -> bool:
    return name in _listings or name in names()


def _plain(typed: str) -> str:
    return "-".join(typed.lower().replace("_", " ").replace(",", " ").replace("'", "").split())
