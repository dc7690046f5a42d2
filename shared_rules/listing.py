"""What is known of a game without loading it: all the games together would not fit a Pico's RAM."""

from collections import namedtuple

# The box's list wraps round, so the large groups are at its two ends, which are nearest to the cursor.
GROUPS = ("Dice", "Cards", "Trick games", "Scores", "Board games", "Clocks", "Party", "Pencil games", "Talk and car")
DICE, CARDS, TRICKS, SCORES, BOARD, CLOCKS, PARTY, PENCIL, TALK = GROUPS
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
