"""Hiding a fleet: the box's own, or one placed by hand. It is a draft until it is kept, and is then played whole."""

from gamebox_fw import sound
from gamebox_fw.parts import cards
from gamebox_fw.parts.cell_chooser import CellChooser
from gamebox_fw.parts.part import Part
from gamebox_fw.parts.secret import Secret
from gamebox_fw.ui.font import PICK_TAG
from gamebox_fw.ui.items import text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.dice import Cup
from shared_rules.games.pencil.battleship import LENGTHS, SHIP_NAMES, WAYS, cells_of, placing
from shared_rules.grids import EMPTY, HIT, put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gamebox_fw.games.pencil.battleship_sea import Sea
    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item

_LOOK_MS = 20_000  # without a press, before the fleet is hidden


class Shipyard(Part):
    def __init__(self, referee: "Referee", sea: "Sea") -> None:
        self._referee, self._sea = referee, sea
        self._secret = Secret(referee)
        self._chooser = CellChooser(referee, lambda: self._starts, lambda: self._near)
        self._fleet: list[list[int]] = []
        referee.parts.append(self)
        self.follow("")
        if draft := referee.box.table.draft():
            self._fleet, self._by_hand = draft, True
            self._aim((0, 0))

    def follow(self, move: str) -> None:
        self._fleet = []
        self._by_hand, self._offers = False, 0
        self._starts: list[str] = []
        self._near, self._down = (0, 0), 0

    def scene(self) -> "list[Item]":
        game: Any = self._referee.game
        if not self._is_open():
            return [cards.headline("Hide your ships")] + cards.pass_the_box(game.player, "Pass the box to")
        rows, x = list(game.seas[game.seat]), self._sea.right
        if self._is_whole():
            note = self._note(["", "Your ships", PICK_TAG + "by hand"])
            return self._sea.items(rows, self._fleet) + self._sea.name(game.player) + note
        chooser, number = self._chooser, len(self._fleet)
        if chooser.aimed:
            for cell in cells_of(chooser.cell() + (self._down,), LENGTHS[number]):
                put(rows, cell, HIT)
        lines = [f"{LENGTHS[number]} cells", WAYS[self._down], PICK_TAG + "turn"]
        sea = self._sea.items(rows, self._fleet, *chooser.cursor())
        return sea + [text(SHIP_NAMES[number], x, 5, WIDTH - x)] + self._note(lines)

    def labels(self) -> tuple[str, str]:
        if not self._is_open():
            return "look", ""
        if self._is_whole():
            return "keep", "back" if self._by_hand else "another"
        return self._chooser.labels("place", "back")

    def on_roll(self) -> None:
        box = self._referee.box
        if not self._stays_open():
            self._secret.show(_LOOK_MS)
            box.play(sound.CLICK)
            box.hand_over()
        elif self._is_whole():
            self._referee.submit(*map(placing, self._fleet[len(self._played()) :]), melody=sound.GO)
            box.table.keep_draft(None)
        elif cell := self._chooser.choose():
            game: Any = self._referee.game
            ship = [cell[0], cell[1], self._down]
            game.check_ship(self._fleet, ship)
            self._fleet.append(ship)
            self._aim(cell)
            box.table.keep_draft(self._fleet)
            box.play(sound.CLICK)
            box.guard()

    def on_bank(self) -> None:
        if not self._stays_open() or self._chooser.back():
            return
        if self._by_hand and len(self._fleet) > len(self._played()):
            row, column, self._down = self._fleet.pop()
            self._aim((row, column))
            self._referee.box.table.keep_draft(self._fleet)
        else:
            self._offer()
            self._referee.box.play(sound.CLICK)

    def on_pick(self) -> None:
        if not self._stays_open():
            return
        if self._is_whole():
            self._fleet, self._by_hand = self._played(), True
            self._aim((0, 0))
            return
        cell, was_aimed = self._chooser.cell(), self._chooser.aimed
        self._down = 1 - self._down
        self._aim(cell)
        self._chooser.aimed = was_aimed

    def on_step(self, direction: int) -> None:
        if self._stays_open() and not self._is_whole():
            self._chooser.step(direction)

    def _note(self, lines: list[str]) -> "list[Item]":
        x = self._sea.right
        return [text(line, x, 21 + 11 * at, WIDTH - x) for at, line in enumerate(lines) if line]

    def _stays_open(self) -> bool:
        if self._secret.showing:
            self._secret.show(_LOOK_MS)
        return self._is_open()

    def _is_open(self) -> bool:
        """And then with a fleet on offer. Whoever plays the computer has nobody to hide it from."""
        is_open = self._secret.showing or bool(self._referee.match.computers)
        if is_open and not self._fleet and not self._by_hand:
            self._offer()
        return is_open

    def _is_whole(self) -> bool:
        return len(self._fleet) == len(LENGTHS)

    def _played(self) -> list[list[int]]:
        """Nothing, unless the power went while a fleet was being kept."""
        view: Any = self._referee.match.game.view(self._referee.game.seat)
        return list(view.fleets[view.seat])

    def _offer(self) -> None:
        """By the journal's count as well, which an undo moves on: a fleet that was taken back must not come again."""
        self._offers += 1
        cup = Cup(self._referee.match.seed, f"fleet {self._referee.box.table.journal.last_sequence} {self._offers}")
        game: Any = self._referee.game
        self._fleet, self._by_hand = game.filled_up(self._played(), cup.throw), False
        self._referee.box.table.keep_draft(None)

    def _aim(self, near: tuple[int, int]) -> None:
        """For the next ship, which is turned if it fits only the other way."""
        self._near = near
        self._chooser.follow("")
        game: Any = self._referee.game
        if not self._is_whole():
            self._starts = game.starts(self._fleet, self._down)
            if EMPTY not in "".join(self._starts):
                self._down = 1 - self._down
                self._starts = game.starts(self._fleet, self._down)
