"""What is known of a game without loading it: all the games together would not fit a Pico's RAM."""

from collections import namedtuple

GROUPS = ("Dice", "Party", "Pencil games", "Cards", "Board games", "Clocks and scores")
DICE, PARTY, PENCIL, CARDS, BOARD, TOOLS = GROUPS
GROUP_NAMED = dict(zip(GROUPS, GROUPS))  # with the other names that an owner's game may give
GROUP_NAMED.update({"Trick games": CARDS, "Talk and car": PARTY, "Clocks": TOOLS, "Scores": TOOLS})
UNGROUPED = ""  # only a renamed clock or pad, which is found from A to Z
FRONT = 4  # a game whose place is up to this also begins the box's list
LAST = 1000  # the place in its group of a game that names none. Presets follow all the games

Listing = namedtuple(
    "Listing",
    (
        "name",
        "title",
        "group",
        "place",
        "seats",  # the fewest and the most
        "idea",  # what "What shall we play?" says of it, as in ideas.txt
        "module",  # which has its rules as `GAME`
        "screen",  # the module that has its `SCREEN`; without one, the general screen plays it
        "strategy",  # likewise for a `STRATEGY`, unless its rules have one
        "tool",  # the game whose rules it uses: its own name, unless it is a preset
        "preset",  # a preset's table, as JSON
    ),
)
