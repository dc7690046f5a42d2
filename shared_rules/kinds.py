"""What the shell and the pages ask only of games with a clock, or with prompts. Dice are in `dice_game.py`."""

from shared_rules.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.options import Option


class WithClock(Game):
    """Or with a fuse. One whose time the table may see is a `TimedGame`."""

    clock_verbs: tuple[str, ...] = ("start",)  # these set it going afresh
    running = False

    def seat_options(self) -> "list[Option]":
        """What each seat may have its own value of. The option's name is the move that sets it: `NAME SEAT VALUE`."""
        return []

    def rematch_moves(self, players: list[str]) -> list[str]:
        """What a rematch between these players begins with."""
        return []

    def lets_latecomers_catch_up(self) -> bool:
        """By extra turns."""
        return False

    def count_in_question(self, last_move: str) -> str:
        """What the box asks the table to agree to before it names a winner."""
        return ""


class WithPrompts:
    """A second base, for a game that the box deals words to. They are events beside its moves, and in no view."""

    takes_slips = True  # the players' own, on paper or from their phones, in place of a pack's prompts

    @classmethod
    def bowl_size(cls, options: dict[str, int | str]) -> int:
        """How many prompts come round again and again. With none, each is a new one."""
        return 0


def bowl_size(rules: type[Game], options: dict[str, int | str]) -> int:
    return rules.bowl_size(options) if issubclass(rules, WithPrompts) else 0
