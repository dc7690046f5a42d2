"""What the games in which each works out a secret have in common: the solution is shown before whatever follows."""

from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.ui.font import LARGE, RIGHT_ARROW, SMALL, TITLE
from gamebox_fw.ui.items import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from shared_rules.games.pencil.puzzles import Puzzle


class PuzzleScreen(GameScreen):
    game: "Puzzle"
    _solution_was_seen = False

    def solution_scene(self) -> "list[Item]":
        """Its top 44 rows."""
        raise NotImplementedError

    def begin_turn(self) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        """ROLL, in a turn."""
        raise NotImplementedError

    def follow(self, move: str) -> None:
        self._solution_was_seen = False

    def shows_solution(self) -> bool:
        return bool(self.game.solution and self.game.news) and not self._solution_was_seen

    def shows_result(self) -> bool:
        return self.game.over and not self.shows_solution()

    def scene(self) -> "list[Item]":
        game = self.game
        if game.in_play:
            return self.turn_scene()
        if self.shows_solution():
            return self.solution_scene() + [text(game.news[0][1], 0, 44, inverted=True)]
        name = text(f"{RIGHT_ARROW} {game.player}", 0, 20, height=24, fonts=(TITLE, LARGE, SMALL))
        rounds = game.number("rounds")
        note = f"round {game.whole_rounds + 1} of {rounds}: {game.outlook()}" if rounds > 1 else "is guessing"
        return [cards.headline(self.title), name, text(note, 0, 44)]

    def on_roll(self) -> None:
        if self.game.in_play:
            self.go_on()
        elif not self.shows_solution():
            self.begin_turn()
        else:
            self._solution_was_seen = True
            self.box.hand_over()
            if self.game.winners():
                self.referee.celebrate()
