"""Battleship's screen: each hides a fleet in private, and then the shots are for all to see."""

from gamebox_fw import sound
from gamebox_fw.games.pencil.battleship_fleet import Shipyard
from gamebox_fw.games.pencil.battleship_sea import Sea
from gamebox_fw.parts import cards
from gamebox_fw.parts.cell_chooser import CellChooser
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.ui.font import LARGE, LEFT_ARROW, RIGHT_ARROW, SMALL
from gamebox_fw.ui.items import text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.grids import HIT, MISSED, SUNK, cell_name, read_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.pencil.battleship import Battleship

_READING_MS = {MISSED: 1400, HIT: 1800, SUNK: 2500}


class BattleshipScreen(GameScreen):
    game: "Battleship"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._sea = Sea(box, self.game.size)
        self._shipyard = Shipyard(self.referee, self._sea)
        self._chooser = CellChooser(self.referee, lambda: self.game.seas[1 - self.game.seat], self._last_shot)
        self.follow("")

    def follow(self, move: str) -> None:
        self._is_aiming = False  # until then, the last shot stays on show
        self._looks_at_winner = False

    def waits_for_people(self) -> bool:
        return self.game.is_placing() and not self.referee.is_computers_turn()

    def reading_ms(self) -> int:
        return _READING_MS[self._last_mark() if self.game.news else MISSED]

    def point_at(self, move: str) -> None:
        if not self.game.is_placing():
            self._is_aiming = True
            self._chooser.point_at(read_cell(move.split()[1], self.game.size, self.game.size))

    def hinted(self, move: str) -> None:
        self.point_at(move)

    def scene(self) -> "list[Item]":
        game, chooser = self.game, self._chooser
        if self.waits_for_people():
            return self._shipyard.scene()
        owner = 1 - game.seat
        if self._is_aiming:
            aim = cell_name(chooser.cell()).upper()
            aim = aim if chooser.aimed else aim[0]
            aim = aim if self.referee.is_computers_turn() else f"{LEFT_ARROW} {aim} {RIGHT_ARROW}"
            afloat = " ".join([str(length or "-") for length in game.afloat[owner]])
            return self._chart(owner, *chooser.cursor()) + self._beside(game.seat, aim, afloat)
        if not game.news:
            note = game.status() or game.outlook()
            return [cards.headline(self.title)] + cards.next_up(game.player, note)
        # A verb, so that the name above it is read as who fired.
        target, mark = game.target, self._last_mark()
        if mark == SUNK:
            return self._chart(target) + self._beside(1 - target, "sank a", game.news[0][1].split()[-1])
        row, column = game.last_shots[target]
        deed, where = ("hit a", "ship at ") if mark == HIT else ("missed", "at ")
        return self._chart(target, row, column) + self._beside(
            1 - target, deed, where + cell_name((row, column)).upper()
        )

    def result_scene(self) -> "list[Item]":
        game = self.game
        if game.has_secret() or not game.news:
            return super().result_scene()
        owner = game.seat if self._looks_at_winner else 1 - game.seat
        sea = self._sea.items(game.seas[owner], game.fleets[owner])
        return sea + self._beside(game.seat, "wins!", f"{LEFT_ARROW} fleets {RIGHT_ARROW}")

    def browse_result(self, button: str) -> None:
        if self.game.has_secret() or not self.game.news:
            super().browse_result(button)
        self._looks_at_winner = not self._looks_at_winner

    def labels(self) -> tuple[str, str]:
        if self.game.is_placing():
            return self._shipyard.labels()
        if self._is_aiming:
            return self._chooser.labels("fire", "scores")
        goes_again = self.game.news and self.game.target != self.game.seat
        return "aim again" if goes_again else self.game.player + " aims", ""

    def on_roll(self) -> None:
        if self.game.is_placing():
            self._shipyard.on_roll()
        elif not self._is_aiming:
            self._is_aiming = True
            self.box.play(sound.CLICK)
            self.box.guard()
        elif cell := self._chooser.choose():
            self.referee.submit("fire " + cell_name(cell))

    def on_bank(self) -> None:
        if self.game.is_placing():
            self._shipyard.on_bank()
        elif self._is_aiming and not self._chooser.back():
            cards.show_scores(self.box, self.game)

    def on_pick(self) -> None:
        if self.game.is_placing():
            self._shipyard.on_pick()

    def on_step(self, direction: int) -> None:
        if self.game.is_placing():
            self._shipyard.on_step(direction)
        elif self._is_aiming:
            self._chooser.step(direction)
        else:
            self._is_aiming = True

    def _last_shot(self) -> tuple[int, int]:
        row, column = self.game.last_shots[1 - self.game.seat] or [self.game.size // 2 - 1] * 2
        return row, column

    def _last_mark(self) -> str:
        row, column = self.game.last_shots[self.game.target]
        return self.game.seas[self.game.target][row][column]

    def _chart(self, owner: int, row: int | None = None, column: int | None = None) -> "list[Item]":
        """Whoever plays the computer has nobody to hide their ships from, and can watch it hunt them."""
        match = self.referee.match
        is_alone = owner not in match.computers and 1 - owner in match.computers
        view: Any = match.game.view(owner) if is_alone else self.game
        return self._sea.items(view.seas[owner], view.fleets[owner], row, column)

    def _beside(self, seat: int, large: str, small: str) -> "list[Item]":
        x = self._sea.right
        below = [text(large, x, 22, WIDTH - x, 18, (LARGE, SMALL), inverted=True), text(small, x, 43, WIDTH - x)]
        return self._sea.name(self.game.players[seat]) + below


SCREEN = BattleshipScreen
