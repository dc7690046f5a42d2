"""Games in which each player in turn works out a secret. The first of their `verbs` sets it, and the second guesses."""

from shared_rules.errors import Refused
from shared_rules.game import Game
from shared_rules.game.answers import Undo
from shared_rules.options import Number
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

ROUNDS = Number("rounds", "Rounds", "Turns for each player", 1, (1, 2, 3, 5, 10))
_HIDDEN = "?"  # in a view, in place of the secret


class Puzzle(Game):
    """A secret comes out only when its turn is played to the end: `leave` and `finish` can be undone."""

    lists_every_move = False

    def begin(self) -> None:
        self.secret = ""
        self.solution = ""  # the last secret, once it is out and until the next is set
        self.solver = 0  # whose the last secret was to find

    def begin_turn(self) -> None:
        self.in_play = False

    def has_secret(self) -> bool:
        return bool(self.secret)

    def forget_secrets(self, seat: int | None) -> None:
        self.secret = _HIDDEN

    def stage_reached(self) -> str:
        return f"Round {self.whole_rounds + 1} of {self.number('rounds')}" if self.number("rounds") > 1 else ""

    def undo_step(self, moves: "Iterator[str]") -> "Undo | None":
        for move in moves:
            return Undo("guess", seen=True) if split_verb(move)[0] == self.verbs[1] else super().undo_step(iter([move]))
        return None

    def give_turn(self, seat: int) -> None:
        super().give_turn(seat)
        self.over = self.whole_rounds >= self.number("rounds")

    def set_secret(self, secret: str) -> None:
        if self.in_play:
            raise Refused("already-set", f"the {self.verbs[0]} is already set")
        self.secret, self.solution, self.solver, self.in_play = secret, "", self.seat, True

    def require_secret(self) -> None:
        if not self.in_play:
            raise Refused("set-first", f"set the {self.verbs[0]} first")

    def reveal(self, kind: str, sentence: str) -> None:
        self.announce(kind, sentence)
        self.secret, self.solution = "", self.secret
        self.pass_turn()
