"""The screen for Categories."""

from gamebox_fw import sound
from gamebox_fw.buttons import LEFT
from gamebox_fw.screens.clock_play import ClockScreen
from gamebox_fw.screens.dialogs import LINES_ON_A_PAGE
from gamebox_fw.screens.form import Field, Form
from gamebox_fw.screens.seats import seat_table
from gamebox_fw.screens.sheet import Sheet, values_of
from gamebox_fw.ui.font import TITLE
from gamebox_fw.ui.items import text
from shared_rules.dice import pick
from shared_rules.games.categories import MOST_POINTS, OWN_POINTS, SHARED_POINTS
from shared_rules.hands import blank_hand, seats_of
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.screens.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.categories import Categories
    from shared_rules.hands import Hand


class CategoriesScreen(ClockScreen):
    game: "Categories"
    noun = "Round"
    _second_page = False

    def fields(self, hand: "Hand") -> list[Field]:
        return [Field(self.game.players[seat], 0, MOST_POINTS, (OWN_POINTS, SHARED_POINTS)) for seat in seats_of(hand)]

    def write(self, opening: str, values: list[int]) -> None:
        self.play(f"{opening} {spaced(values)}")
        self.box.pop_to(self)

    def handing_over(self) -> bool:
        return not self.game.letter

    def hand_over_scene(self) -> "list[Item]":
        game = self.game
        lines = [(game.players[seat], game.score_text(seat)) for seat in game.seats_in()]
        at = LINES_ON_A_PAGE if self._second_page and len(lines) > LINES_ON_A_PAGE else 0
        return seat_table(f"{self._round()} of {game.options['rounds']}", "", lines, at)

    def turn_scene(self) -> "list[Item]":
        game = self.game
        if game.scoring:
            return [
                text("Pens down!", 0, 2, height=28, fonts=(TITLE,), inverted=True),
                text(f"Your own word: {OWN_POINTS}", 0, 33),
                text(f"A shared word: {SHARED_POINTS}", 0, 43),
            ]
        note = "paused" if game.running and not self.clock_running() else "Words that begin with " + game.letter
        return [
            text(game.letter, 0, 2, 38, 38, (TITLE,), inverted=True),
            self.clock_item(42, 2, 86, 38),
            text(note, 0, 43),
        ]

    def turn_labels(self) -> tuple[str, str]:
        game = self.game
        if game.running:
            return ("pause", "") if self.clock_running() else ("resume", "stop")
        if game.letter and not game.scoring:
            return "start", "another" if game.may_draw() else ""
        return "points" if game.scoring else "letter", "earlier" if game.hands else ""

    def pause_lines(self) -> "list[Line]":
        return [("Earlier rounds", "", self._look_back)] if self.game.hands else []

    def on_roll(self) -> None:
        game = self.game
        if self.clock_running():
            self.pause_clock()
            self.box.play(sound.CLICK)
        elif game.scoring:
            hand = blank_hand(game)
            self.box.push(
                Form(self.box, self._round(), self.fields(hand), values_of(hand), lambda new: self.write("points", new))
            )
        elif game.letter:
            self.start_clock()
            self.box.hand_over()  # the second press of a double press is no pause
        else:
            self._draw_letter()

    def on_bank(self) -> None:
        game = self.game
        if game.running:
            if not self.clock_running():
                self.play("time")
        elif game.letter and not game.scoring:
            self._draw_letter()
        else:
            self._look_back()

    def on_step(self, direction: int) -> None:
        self._second_page = not self._second_page

    def on_winner_browsed(self, button: str) -> None:
        if button == LEFT and self.game.hands:
            self._look_back()
        else:
            super().on_winner_browsed(button)

    def _round(self) -> str:
        return f"Round {len(self.game.hands) + 1}"

    def _look_back(self) -> None:
        self.box.push(Sheet(self.box, self, self.game.hands))

    def _draw_letter(self) -> None:
        """From the seed, so that neither undo nor the plug gives a different one."""
        unused = self.game.unused or "-"  # the rules say why there is none
        self.play("letter " + unused[pick(self.match.seed, f"letter {len(unused)}", len(unused))])
        self.box.play(sound.LANDED)
        self.box.hand_over()


SCREEN = CategoriesScreen
