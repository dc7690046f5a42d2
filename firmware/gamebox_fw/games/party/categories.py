"""The screen for Categories."""

from gamebox_fw.buttons import LEFT
from gamebox_fw.parts.clock import Clock
from gamebox_fw.parts.dealing import public_card
from gamebox_fw.parts.form import Field
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.pad import Hands, Pad
from gamebox_fw.ui.font import TITLE
from gamebox_fw.ui.items import LINE, START, text
from shared_rules.errors import Refused
from shared_rules.games.party.categories import MOST_POINTS, OWN_POINTS, SHARED_POINTS
from shared_rules.hands import seats_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.lights import Pattern
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.party.categories import Categories
    from shared_rules.hands import Hand

_HEADINGS = 4


class Rounds(Hands):
    noun = "Round"

    def fields(self, game: "Categories", hand: "Hand") -> list[Field]:
        return [Field(game.players[seat], 0, MOST_POINTS, (OWN_POINTS, SHARED_POINTS)) for seat in seats_of(hand)]


class CategoriesScreen(GameScreen):
    game: "Categories"
    clock: Clock

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.clock, self._pad = Clock(self.referee), Pad(self.referee, Rounds())
        self._headings: dict[int, list[str]] = {}  # of the one round that was last on show

    def scene(self) -> "list[Item]":
        game = self.game
        if not game.letter:
            return self._pad.totals(f"Round {len(game.hands) + 1} of {game.options['rounds']}", "", game.score_text)
        if game.scoring:
            return [
                text("Pens down!", 0, 2, height=28, fonts=(TITLE,), inverted=True),
                text(f"Only you have it: {OWN_POINTS}", 0, 33),
                text(f"Others have it too: {SHARED_POINTS}", 0, 43),
            ]
        if game.options["headings"] == "box":
            letter = text(game.letter, 0, 2, 60, 26, (TITLE,), inverted=True)
            return [letter, self.clock.item(0, 31, 60, 22)] + self._heading_items()
        note = "paused" if game.running and not self.clock.clock_running() else "Words that begin with " + game.letter
        return [
            text(game.letter, 0, 2, 38, 38, (TITLE,), inverted=True),
            self.clock.item(42, 2, 86, 38),
            text(note, 0, 43),
        ]

    def labels(self) -> tuple[str, str]:
        game = self.game
        if game.running:
            return ("pause", "") if self.clock.clock_running() else ("resume", "stop")
        if game.letter and not game.scoring:
            return "start", "another" if game.may_draw() else ""
        return "points" if game.scoring else "letter", "earlier" if game.hands else ""

    def lights(self, count: int) -> "Pattern":
        return self.clock.lights(count)

    def pause_lines(self) -> "list[Line]":
        return self._pad.pause_lines()

    def on_roll(self) -> None:
        if self.clock.clock_running():
            self.clock.pause()
        elif self.game.scoring:
            self._pad.ask()
        elif self.game.letter:
            self.clock.start()
        else:
            self.referee.draw("letter")

    def on_bank(self) -> None:
        game = self.game
        if game.running:
            if not self.clock.clock_running():
                self.referee.submit("time")
        elif game.scoring or not game.letter:
            self._pad.look_back()
        elif game.may_draw():
            self.referee.draw("letter")
        else:
            raise Refused("no-letter", "this round keeps its letter")

    def browse_result(self, button: str) -> None:
        if button == LEFT and self.game.hands:
            self._pad.look_back()
        else:
            super().browse_result(button)

    def _heading_items(self) -> "list[Item]":
        at = len(self.game.hands)
        if at not in self._headings:
            self._headings = {
                at: [public_card(self.box, "categories", _HEADINGS * at + each) for each in range(_HEADINGS)]
            }
        return [
            text(heading, 64, 3 + (LINE + 3) * line, 64, align=START) for line, heading in enumerate(self._headings[at])
        ]


SCREEN = CategoriesScreen
