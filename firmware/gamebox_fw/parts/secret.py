"""A secret is shown for a moment, and only once the box has been passed to whoever may see it."""

from gamebox_fw.buttons import PICK, ROLL
from gamebox_fw.parts import cards
from gamebox_fw.parts.part import Part
from gamebox_fw.ui.font import PICK_TAG
from gamebox_fw.ui.items import text
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item
    from shared_rules.game import Game

SECRET_MS = 4000


class Secret(Part):
    """It goes by itself, and at any move or pause."""

    def __init__(self, referee: "Referee") -> None:
        self._box = referee.box
        self._until = 0
        referee.parts.append(self)

    @property
    def showing(self) -> bool:
        return self._box.now < self._until

    def show(self, duration_ms: int = SECRET_MS) -> None:
        self._until = self._box.now + duration_ms

    def hide(self) -> None:
        self._until = 0

    def follow(self, move: str) -> None:
        self.hide()

    def on_pause(self) -> None:
        self.hide()

    def wake_at(self) -> int | None:
        return self._until if self.showing else None


class Looks(Part):
    """After a secret move the box goes round, ending with whoever's turn it is, and each sees their own view.

    Somebody who is alone needs none of this: the screen shows their view all the time.
    """

    def __init__(self, referee: "Referee", title: str, scene_of: "Callable[[Game, int], list[Item]]") -> None:
        self._referee, self._title, self._scene_of = referee, title, scene_of
        self._secret = Secret(referee)
        referee.parts.append(self)
        self.follow("")

    def follow(self, move: str) -> None:
        game = self._referee.game
        seats = game.playing() if game.has_secret() and self._last_move_was_secret() else []
        seats = [seat for seat in seats if seat not in self._referee.match.computers and not self._is_alone()]
        self.waiting = [seat for seat in seats if seat > game.seat] + [seat for seat in seats if seat <= game.seat]
        self._has_looked = False

    def offer(self) -> None:
        """Another look for whoever's turn it is."""
        if self._referee.game.has_secret() and not self.waiting and not self._is_alone():
            self.waiting = [self._referee.game.seat]

    def scene(self) -> "list[Item]":
        seat = self.waiting[0]
        name = self._referee.game.players[seat]
        if not self._has_looked:
            return [cards.headline(self._title)] + cards.pass_the_box(name, "Pass the box to")
        if not self._secret.showing:
            return cards.header(name, "") + [text(PICK_TAG + "look again", 0, 28)]
        return cards.header(name, "") + self._scene_of(self._referee.match.game.view(seat), seat)

    def labels(self) -> tuple[str, str]:
        return "hide" if self._has_looked else "look", ""

    def take(self, button: str) -> bool:
        """False if nobody is waiting for a look, so that the press is the screen's."""
        if not self.waiting:
            return False
        if button == ROLL:
            if self._has_looked:
                self.waiting.pop(0)
            self._has_looked = not self._has_looked
            self._referee.box.hand_over()
        if button in (ROLL, PICK) and self._has_looked:
            self._secret.show()
        return True

    def _is_alone(self) -> bool:
        return self._referee.lone_seat() is not None

    def _last_move_was_secret(self) -> bool:
        game = self._referee.game
        for move in self._referee.match.last_moves():
            if (verb := split_verb(move)[0]) in game.verbs:
                return verb in game.secret_verbs
        return False
