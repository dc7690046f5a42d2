"""Games of the kinds that an owner might write, none of which brings a strategy."""

from contextlib import contextmanager
from importlib.resources import files
from string import Template

from gamebox.checks import own_game
from gamebox.own_games import loading, reading

TWENTY_ONE = Template((files("gamebox.own_games") / "new_game.py.txt").read_text("utf-8")).substitute(
    title="Trial", rules="Rules"
)
_TWENTY_ONE = TWENTY_ONE.replace("GAME = Rules", "")

ROUNDS = (
    _TWENTY_ONE.replace("import RoundGame", "import WINS, WinsGame")
    .replace("(RoundGame)", "(WinsGame)")
    .replace("declared_options = (", "declared_options = (WINS, ")
    .replace("self.scores[", "self.results[")
    .replace("    def finish_round(self) -> None:\n        self.over = True\n", "")
    + "GAME = Rules\n"
)

GOLF = (
    _TWENTY_ONE
    + '''
class Golf(Rules):
    """The score is how far short you stop, and 15 if you go over."""
    lowest_wins = True

    def pass_turn(self):
        short = self.number("limit") - self.total
        self.scores[self.seat] = short if short >= 0 else 15
        super().pass_turn()

GAME = Golf
'''
)

HIDDEN = (
    _TWENTY_ONE
    + '''
class Hidden(Rules):
    """Nobody sees another's total until the end."""
    secret_verbs = ("roll",)

    def begin(self):
        super().begin()
        self.totals = [0] * self.max_players

    def has_secret(self):
        return not self.over

    def forget_secrets(self, seat):
        self.totals = [total if at == seat else 0 for at, total in enumerate(self.totals)]
        if seat != self.seat:
            self.dice, self.total = [], 0

    def move_bank(self, arguments):
        self.totals[self.seat] = self.total
        self.pass_turn()

    def finish_round(self):
        self.scores, self.over = self.totals[: len(self.players)], True

GAME = Hidden
'''
)

RACE = """
from shared_rules.games.dice.pig import Pig
GAME = Pig
"""

NOUGHTS = """
from shared_rules.errors import Refused
from shared_rules.game import Game
from shared_rules.text import whole_number

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))

class Noughts(Game):
    verbs = ("mark",)
    min_players = max_players = 2
    joinable = scores_add_up = False

    def begin(self):
        self.cells = [-1] * 9

    def choices(self):
        return ["mark %d" % (cell + 1) for cell in range(9) if self.cells[cell] < 0]

    def is_draw(self):
        return not any(self.scores) and not self.left

    def move_mark(self, arguments):
        cell, cells = whole_number(arguments, 1, 9, "a cell") - 1, self.cells
        if cells[cell] >= 0:
            raise Refused("taken", "that cell is taken")
        cells[cell] = self.seat
        for a, b, c in LINES:
            if cells[a] == cells[b] == cells[c] == self.seat:
                self.scores[self.seat] = 1
        self.over = any(self.scores) or -1 not in cells
        if not self.over:
            self.pass_turn()

GAME = Noughts
"""


@contextmanager
def enlisted(text, folder, name="trial"):
    """Yields the name by which this process knows it."""
    path = folder / f"{name}.py"
    path.write_text(text, "utf-8")
    own_game.enlisted(*reading.games_in(path))
    try:
        yield name
    finally:
        loading.forget(name)
