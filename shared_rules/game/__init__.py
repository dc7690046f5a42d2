"""What a game is. Subclass `Game`, list its `verbs`, and write `choices` and a `move_VERB(self, arguments)` for each.

It is four layers, each in a file and each with defaults that will do:

    facts.py        what is known of it before it is played: seats, options, how it is scored
    rules.py        its state, its moves, whose turn it is and who has won
    table_moves.py  the moves of every game: finishing early, leaving and joining
    shown.py        what it says of itself, for the box, the pages and the terminal

Dice are in `dice_game.py`, clocks and prompts in `kinds.py`, and boards in `grids.py`.
"""

from shared_rules.game.rules import BUST, ROUND, SCORE, TIME
from shared_rules.game.shown import Shown

__all__ = ["BUST", "ROUND", "SCORE", "TIME", "Game"]


class Game(Shown):
    pass
