"""A run of rolls at the home screen, as a game, so that it is kept and checked like any other."""

from shared_rules.chance import Throw
from shared_rules.errors import Refused
from shared_rules.game import Game
from shared_rules.text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.chance import Chance

KINDS = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "coin")
MAX_DICE = 6
ROLLS_IN_A_RUN = 100  # then the run closes, which reveals its seed
REMEMBERED_ROLLS = 8
HEADS, TAILS = 1, 2


def sides_of(kind: str) -> int:
    return 2 if kind == "coin" else int(kind[1:])


class DiceTower(Game):
    summary = "One to six dice of any kind, or coins."
    how_to_play = ("ROLL rolls. LEFT and RIGHT change how many dice, and PICK changes their kind.",)
    verbs = ("roll", "die")
    wording = {"die": "The dice change to {what}"}
    min_players = max_players = 0

    def begin(self) -> None:
        self.kind = "d6"
        self.rolls = 0
        self.recent: list[list[int]] = []  # newest first, of this kind of die

    def dice_due(self) -> int:
        """As many as last time, though a roll may be of any number."""
        return len(self.dice) or 2

    def choices(self) -> list[str]:
        return ["roll"] + ["die " + kind for kind in KINDS if kind != self.kind]

    def chances(self) -> "list[Chance]":
        counts = sorted(range(1, MAX_DICE + 1), key=lambda count: (count != self.dice_due(), count))
        return [] if self.over else [Throw(count, self.sides) for count in counts]

    def die_kind(self) -> str:
        return self.kind

    def say_roll(self, who: str, what: str) -> str:
        if self.kind == "coin":
            return "Flipped " + " ".join(["heads" if face == HEADS else "tails" for face in self.dice])
        return super().say_roll(who, what)

    def status(self) -> str:
        return f"total {sum(self.dice)}" if self.dice and self.kind != "coin" else ""

    def move_roll(self, arguments: str) -> None:
        count = len(arguments.replace(",", " ").split())
        if not 1 <= count <= MAX_DICE:
            raise Refused("dice-count", f"a roll is of 1 to {MAX_DICE} dice, not {count}")
        self.dice = self.read_faces(arguments, count)
        self.recent = [self.dice] + self.recent[: REMEMBERED_ROLLS - 1]
        self.rolls += 1
        self.over = self.rolls == ROLLS_IN_A_RUN

    def move_die(self, arguments: str) -> None:
        kind = arguments.lower()
        if kind not in KINDS:
            raise Refused("bad-arguments", f"the die must be one of {', '.join(KINDS)}, not {quoted(arguments)}")
        self.kind = kind
        self.sides = sides_of(kind)
        self.dice = []
        self.recent = []


GAME = DiceTower
