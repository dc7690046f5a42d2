"""What the score pads' screens share: the totals, entering a hand, and looking back."""

from gamebox_fw import lights, sound
from gamebox_fw.buttons import LEFT
from gamebox_fw.screens.dialogs import LINES_ON_A_PAGE
from gamebox_fw.screens.form import Form
from gamebox_fw.screens.play import PlayScreen
from gamebox_fw.screens.seats import seat_table
from gamebox_fw.screens.sheet import Sheet, values_of
from shared_rules.game import ROUND
from shared_rules.hands import blank_hand
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.screens.form import Field
    from gamebox_fw.screens.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.hands import Hand
    from shared_rules.pads import Pad

_ROW_ROOM = 19  # characters


class PadScreen(PlayScreen):
    game: "Pad"
    noun = "Hand"
    _second_page = False

    # For a pad's screen to fill in.

    def fields(self, hand: "Hand") -> "list[Field]":
        """One for each of the hand's numbers."""
        raise NotImplementedError

    def new_hand(self) -> "Hand":
        """What a form begins with."""
        return blank_hand(self.game)

    def words(self, values: list[int]) -> str:
        return spaced(values)

    # The rest.

    def write(self, opening: str, values: list[int]) -> None:
        self.play(f"{opening} {self.words(values)}")
        self.box.pop_to(self)
        if self.game.news[-1][0] != ROUND and not self.game.over:
            self.box.notify(self.latest_news())

    def handing_over(self) -> bool:
        return False

    def turn_scene(self) -> "list[Item]":
        game = self.game
        target, rounds = game.options["target"], game.options.get("rounds")
        goal = f"to {target}" if isinstance(target, int) else f"{rounds} hands" if isinstance(rounds, int) else ""
        lines = [self._line(seat) for seat in game.seats_in()]
        at = LINES_ON_A_PAGE if self._second_page and len(lines) > LINES_ON_A_PAGE else 0
        return seat_table(game.status() or self.title, goal, lines, at)

    def turn_labels(self) -> tuple[str, str]:
        return f"hand {len(self.game.hands) + 1}", "earlier" if self.game.hands else ""

    def colour(self) -> "lights.Colour":
        leader = self.game.standings()[0]
        return lights.colour_of(leader, self.game.players[leader])

    def pause_lines(self) -> "list[Line]":
        return [("Earlier hands", "", self.on_bank)] if self.game.hands else []

    def on_roll(self) -> None:
        hand, verb = self.new_hand(), self.game.verbs[0]
        self.ask(
            f"Hand {len(self.game.hands) + 1}", self.fields(hand), values_of(hand), lambda new: self.write(verb, new)
        )

    def on_bank(self) -> None:
        self.box.push(Sheet(self.box, self, self.game.hands))

    def on_step(self, direction: int) -> None:
        self._second_page = not self._second_page

    def on_winner_browsed(self, button: str) -> None:
        if button == LEFT and self.game.hands:
            self.on_bank()
        else:
            super().on_winner_browsed(button)

    def ask(self, title: str, fields: "list[Field]", values: list[int], entered: "Callable[[list[int]], None]") -> None:
        self.box.play(sound.CLICK)
        self.box.push(Form(self.box, title, fields, values, entered))

    def _line(self, seat: int) -> tuple[str, str]:
        """With what the last hand brought, where there is room."""
        game = self.game
        name, total = game.players[seat], str(game.scores[seat])
        if len(game.seats_in()) > 2 and seat < len(game.gains):
            both = f"{game.gains[seat]:+d} = {total}"
            if len(name + both) <= _ROW_ROOM:
                return name, both
        return name, total
