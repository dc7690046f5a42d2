"""A strategy at work between presses, for the computer's turn or for a hint."""

from gamebox_fw.store.words import reader_of
from shared_rules.dice import SEED_BYTES
from shared_rules.opponents import strategy_of
from shared_rules.strategy import EXPERT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from shared_rules.strategy import Plan, Thinking

_STRETCH_MS = 250  # then the loop has a turn, as it has at any press


class Thinker:
    """Its whims come from the board, so they owe nothing to the game's seed."""

    def __init__(self, box: "Box") -> None:
        self._board = board = box.board
        self._match = box.table.match
        self._strategy = strategy_of(
            self._match.rules, board.entropy(SEED_BYTES), lambda name: reader_of(board.assets["tables/" + name])
        )
        self._thinking: Thinking | None = None

    def go_on(self, level: str = EXPERT) -> "Plan | None":
        """For whoever's turn it is. None until it is ready."""
        board, game = self._board, self._match.game
        self._thinking = self._thinking or self._strategy.think(game.view(game.seat), level)
        until = board.now() + _STRETCH_MS
        try:
            while not board.buttons.has_press() and board.now() < until:
                next(self._thinking)
        except StopIteration as done:
            self._thinking = None
            plan: Plan = done.value
            return plan
        return None

    def stop(self) -> None:
        self._thinking = None
