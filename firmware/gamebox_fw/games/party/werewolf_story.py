"""The end of Werewolf: who was who, and then each night."""

from gamebox_fw.parts.dialogs import LINES_ON_A_PAGE, title_bar
from gamebox_fw.screen import Screen
from gamebox_fw.ui.font import LEFT_ARROW, RIGHT_ARROW, SMALL
from gamebox_fw.ui.items import LINE, row
from gamebox_fw.ui.surface import WIDTH
from shared_rules.games.party.werewolf_village import DOCTOR, SEER, VILLAGER, WOLF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.party.werewolf_village import WerewolfVillage


class Story(Screen):
    def __init__(self, box: "Box", game: "WerewolfVillage") -> None:
        self.box, self._game = box, game
        self._page = self._last_page = 0
        self._turn_to(0)

    def scene(self) -> "list[Item]":
        lines = self._lines[self._page * LINES_ON_A_PAGE :][:LINES_ON_A_PAGE]
        title = f"Night {self._night}" if self._night else "Who was who"
        rows = [row(left, right, 13 + place * LINE) for place, (left, right) in enumerate(lines)]
        return title_bar(title, f"{LEFT_ARROW}{self._page + 1}/{self._last_page + 1}{RIGHT_ARROW}") + rows

    def labels(self) -> tuple[str, str]:
        return "done" if self._is_at_the_end() else "more", "back"

    def on_step(self, direction: int) -> None:
        if 0 <= self._page + direction <= self._last_page:
            self._page += direction
        elif 0 <= self._night + direction <= len(self._game.nights):
            self._turn_to(self._night + direction)
            self._page = 0 if direction > 0 else self._last_page

    def on_roll(self) -> None:
        if self._is_at_the_end():
            self.on_bank()
        else:
            self.on_step(1)

    def on_pick(self) -> None:
        self.on_step(1)

    def on_bank(self) -> None:
        self.box.pop()
        self.box.hand_over()  # one press more would leave the game, and its story

    def _is_at_the_end(self) -> bool:
        return self._night == len(self._game.nights) and self._page == self._last_page

    def _turn_to(self, night: int) -> None:
        """Night 0 is the roles."""
        game, font = self._game, self.box.font(SMALL)
        if night:
            lines = [(line, "") for sentence in game.story_of(night - 1) for line in font.wrap(sentence, WIDTH)]
        else:
            order = (WOLF, SEER, DOCTOR, VILLAGER)
            seats = [seat for role in order for seat, own in enumerate(game.roles) if own == role]
            lines = [(game.players[seat], game.score_text(seat)) for seat in seats]
        self._night, self._lines, self._last_page = night, lines, (len(lines) - 1) // LINES_ON_A_PAGE
