"""The screen of a game whose board stays on the left, with the turn, the scores and the result beside it."""

from gamebox_fw import sound
from gamebox_fw.parts import cards
from gamebox_fw.parts.cell_chooser import CellChooser
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.ui.font import LARGE, LEFT_ARROW, RIGHT_ARROW, SMALL
from gamebox_fw.ui.grid import name_beside
from gamebox_fw.ui.items import START, bar, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.game.answers import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.grids import Cell
    from shared_rules.strategy import Plan

PANEL_X = 64
PANEL_WIDTH = WIDTH - PANEL_X
ARROWS = LEFT_ARROW + RIGHT_ARROW


class BoardScreen(GameScreen):
    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.chooser = CellChooser(self.referee, self.rows, self.near)
        self.initials = cards.initials_of(box, self.game.players)

    # For a game to fill in.

    def rows(self) -> list[str]:
        raise NotImplementedError

    def near(self) -> "Cell":
        raise NotImplementedError

    def board(self) -> "list[Item]":
        raise NotImplementedError

    def tip(self) -> str:
        """What the small buttons do, once the row is settled."""
        raise NotImplementedError

    def is_dark(self, seat: int) -> bool:
        """Whether this player's initial is dark on light."""
        return False

    def figures(self, top: int) -> "list[Item]":
        """Each initial with its score, in 24 rows. Whose turn it is is underlined."""
        game, items = self.game, []
        height = 19 if len(game.players) == 2 else 11
        for seat, initial in enumerate(self.initials):
            x, y = PANEL_X + 32 * (seat % 2), top + 12 * (seat // 2)
            score = "-" if seat in game.left else str(game.scores[seat])
            items.append(text(initial, x + 1, y + (height - 10) // 2, 9, inverted=self.is_dark(seat)))
            items.append(text(score if len(score) < 4 else "…", x + 12, y, 20, height, (LARGE, SMALL), START))
            if seat == game.turn:
                items.append(bar(x + 1, y + height, 27, 1, 1, 1))
        return items

    def handing_over(self) -> bool:
        return False

    def turn_scene(self) -> "list[Item]":
        game = self.game
        items = self.board() + name_beside(self.box.font(SMALL), game.player, PANEL_X) + self.figures(20)
        if self.referee.is_computers_turn():
            return items
        tip = self.tip() if self.chooser.aimed else "go again" if game.mid_turn else ARROWS + " row"
        return items + [text(tip, PANEL_X, 44, PANEL_WIDTH)]

    def result_scene(self) -> "list[Item]":
        game, result = self.game, self.game.result()
        if game.cut_short:
            return super().result_scene()  # the board has more on it than counts
        if len(result.winners) == 1:
            name, verdict = game.players[result.winners[0]], "wins!"
        elif result.kind == DRAW:
            name, verdict = "A draw", "all level"
        else:
            name, verdict = " ".join([self.initials[seat] for seat in result.winners]), "share it!"
        items = self.board() + name_beside(self.box.font(SMALL), name, PANEL_X, inverted=True) + self.figures(30)
        return items + [text(verdict, PANEL_X, 20, PANEL_WIDTH, inverted=True)]

    def play(self, move: str) -> None:
        self.referee.submit(move, melody=sound.CLICK)
        if self.game.mid_turn and not self.game.over:  # it has scored
            self.box.play(sound.POINT)

    def play_planned(self, plan: "Plan") -> None:
        self.play(plan.move)

    def hinted(self, move: str) -> None:
        self.point_at(move)

    def on_step(self, direction: int) -> None:
        self.chooser.step(direction)

    def on_bank(self) -> None:
        if not self.chooser.back():
            cards.show_scores(self.box, self.game)
