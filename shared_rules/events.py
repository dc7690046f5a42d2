"""The words of a game's log. A move is its own text; the table's events begin with `@`.

These are stored on boxes, so they never change meaning. docs/formats.md describes each.
"""

SECRET = "~"  # in front of anything that onlookers must not see while the game is on

OPEN = "@open"
SEED = "@seed"
RULES = "@rules"
PLAYER = "@player"
WORDS = "@words"
OWN_PACK = "@pack"
OPTIONS = "@options"  # ends the header
UNDO = "@undo"
TAKE_BACK = "@takeback"
PROMPT = "@prompt"
HOLD = "@hold"
CLOCK = "@clock"
COMPUTER = "@computer"
HINT = "@hint"
SET_ASIDE = "@aside"
TAKE_UP = "@resume"
CLOSE = "@close"

FROM_THE_BOWL = "-"  # in place of a pack: a prompt that this game has drawn before
BOX_DICE, REAL_DICE = "box", "real"
WON, FINISHED, ABANDONED, DAMAGED = "won", "finished", "abandoned", "damaged"
