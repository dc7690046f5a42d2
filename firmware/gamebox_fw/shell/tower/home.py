"""Home, where the dice tower is."""

from gamebox_fw import lights, sound
from gamebox_fw.screen import Screen
from gamebox_fw.shell.game_list import GameList
from gamebox_fw.shell.tower.holding import Holding
from gamebox_fw.shell.tower.roll_list import RollList
from gamebox_fw.shell.tower.tower import Tower
from gamebox_fw.ui.font import BANK_TAG, LARGE, MENU_TAG, ROLL_TAG, TITLE
from gamebox_fw.ui.items import text
from shared_rules.errors import Refused
from shared_rules.games.dice.dice_tower import KINDS, MAX_DICE, is_plain, roll_of
from shared_rules.notation.rolls import COIN, MOST_DICE, WORDS, Roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item

_PAGE_MS = 3000
_LABELS = (ROLL_TAG, f"{BANK_TAG}more {MENU_TAG}games")


class TowerScreen(Screen):
    writes_moves = True

    def __init__(self, box: "Box") -> None:
        self.box = box
        self._tower = Tower(box)
        self._last_named: dict[str, str] = {}  # by its notation, for a step away from it and back
        self._greets = not box.table.journal.last_sequence and not box.settings.last_game

    def scene(self) -> "list[Item]":
        if self._greets:
            return [
                text("Hello!", 0, 0, height=24, fonts=(TITLE,)),
                text("Press the big button", 0, 24, height=30, fonts=(LARGE,)),
            ]
        pages = self._tower.pages()
        return pages[(self.box.now - self._tower.changed_at) // _PAGE_MS % len(pages)]

    def labels(self) -> tuple[str, str]:
        return _LABELS

    def lights(self, count: int) -> "lights.Pattern":
        return lights.rainbow(count, 0) if self._greets else self._tower.lights(count)

    def press(self, button: str) -> None:
        self._greets = False
        super().press(button)

    def tick(self) -> None:
        if self._tower.outcome and self._tower.run.locked:  # the power went while dice were held
            self.box.push(Holding(self.box, self._tower))

    def wake_at(self) -> int | None:
        now, tower = self.box.now, self._tower
        page_turns = now + _PAGE_MS - (now - tower.changed_at) % _PAGE_MS if len(tower.pages()) > 1 else None
        return tower.flash.wake_at(now) or page_turns

    def on_roll(self) -> None:
        self._tower.roll_all()

    def on_step(self, direction: int) -> None:
        first = self._tower.roll.terms[0]
        most = MAX_DICE if first.kind == COIN else MOST_DICE
        if not 1 <= first.count + direction <= most:
            raise Refused("dice-count", f"1 to {most} at a time")
        self._change_first(first.count + direction, first.kind)

    def on_pick(self) -> None:
        first = self._tower.roll.terms[0]
        if first.kind == WORDS:
            self._change_to(f"{first.count}d6")
            return
        kinds = KINDS if is_plain(self._tower.notation) else KINDS[:-1]  # coins are not added up
        self._change_first(first.count, kinds[(kinds.index(first.kind) + 1) % len(kinds) if first.kind in kinds else 1])

    def on_bank(self) -> None:
        self.box.play(sound.CLICK)
        self.box.push(RollList(self.box, self._tower))

    def on_menu(self) -> None:
        self.box.play(sound.CLICK)
        self.box.push(GameList(self.box))

    def _change_first(self, count: int, kind: str) -> None:
        """The rest of the roll stays as it is. It goes by way of its notation, which checks it."""
        roll = self._tower.roll
        try:
            self._change_to(str(Roll([roll.terms[0].like(count, kind)] + roll.terms[1:], roll.bonus, roll.times)))
        except Refused:
            raise Refused(
                "dice-count", "too few for this roll" if count < roll.terms[0].count else "too many dice"
            ) from None

    def _change_to(self, notation: str) -> None:
        if self._tower.name:
            self._last_named = {self._tower.notation: self._tower.name}
        self._tower.choose(self._last_named.get(notation, ""), roll_of(notation))
        self.box.play(sound.CLICK)
