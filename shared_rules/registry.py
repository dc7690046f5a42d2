"""The one list of games. A game's module and the presets are imported only when asked for, to spare the Pico's RAM."""

from shared_rules.errors import Refused
from shared_rules.text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from shared_rules.game import Game

DICE_TOWER = "dice-tower"

# (name, title), in the order of the box's list. The rules are `GAME` in games/NAME.py.
GAMES = [
    ("pig", "Pig"),
    ("ship-captain-crew", "Ship-Captain-Crew"),
    ("farkle", "Farkle"),
    ("yahtzee", "Yahtzee"),
    ("threes", "Threes"),
    ("drop-dead", "Drop Dead"),
    ("going-to-boston", "Going to Boston"),
    ("liars-dice", "Liar's Dice"),
    ("bunco", "Bunco"),
    ("mexico", "Mexico"),
    ("beetle", "Beetle"),
    ("shut-the-box", "Shut the Box"),
    ("poker-dice", "Poker Dice"),
    ("charades", "Charades"),
    ("fishbowl", "Fishbowl"),
    ("categories", "Categories"),
    ("countdown", "Countdown"),
    ("stopwatch", "Stopwatch"),
    ("turn-clock", "Turn clock"),
    ("intervals", "Intervals"),
    ("score-pad", "Score pad"),
    ("lives", "Lives"),
    ("tally", "Tally"),
    ("counter", "Counter"),
    ("hearts", "Hearts"),
    ("spades", "Spades"),
    ("euchre", "Euchre"),
    ("gin-rummy", "Gin Rummy"),
    (DICE_TOWER, "Dice tower"),
]

# The list's groups, and the game of `GAMES` with which each after the first begins. A preset is in its tool's group.
GROUPS = ("Dice", "Party", "Clocks", "Scores")
_GROUP_STARTS = ("charades", "countdown", "score-pad")


def names() -> list[str]:
    """The games that have rules of their own."""
    return [name for name, _ in GAMES]


def names_and_presets() -> list[str]:
    from shared_rules import presets

    return names() + presets.names()


def knows(name: str) -> bool:
    return name in names() or bool(_preset(name))


def in_group(group: str) -> list[str]:
    """Its games, and then their presets by name."""
    from shared_rules import presets

    games, index = names(), GROUPS.index(group)
    edges = [0] + [games.index(name) for name in _GROUP_STARTS] + [len(games)]
    own = [name for name in games[edges[index] : edges[index + 1]] if name != DICE_TOWER]
    return own + presets.names(own)


def find(typed: str) -> str:
    """The registered name for a game as somebody typed it, such as 'Ship, Captain, Crew'."""
    name = _plain(typed)
    if knows(name):
        return name
    for other in names_and_presets():
        if _plain(title_of(other)) == name:
            return other
    raise Refused("unknown-game", f"unknown game {quoted(typed)}; the games are {', '.join(names_and_presets())}")


def title_of(name: str) -> str:
    return dict(GAMES).get(name) or (_preset(name) or [name])[0]


def tool_of(name: str) -> str:
    """The game whose rules a preset uses. Any other game is its own."""
    return name if name in names() else (_preset(name) or ["", name])[1]


def module_of(name: str) -> str:
    return tool_of(name).replace("-", "_")


def rules_of(name: str) -> "type[Game]":
    name = find(name)
    rules: type[Game] = __import__("shared_rules.games." + module_of(name), None, None, ["GAME"]).GAME
    if name in names():
        return rules
    from shared_rules import presets

    return presets.rules_of(name, rules)


def new_game(name: str, players: "Sequence[str]" = (), options: dict[str, int | str] | None = None) -> "Game":
    return rules_of(name)(players, options)


def _plain(typed: str) -> str:
    return "-".join(typed.lower().replace("_", " ").replace(",", " ").replace("'", "").split())


def _preset(name: str) -> list[str]:
    from shared_rules import presets

    return presets.look_up(name)
