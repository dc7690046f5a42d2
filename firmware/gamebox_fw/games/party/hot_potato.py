"""The hot potato's screen."""

from gamebox_fw import lights, sound
from gamebox_fw.games.party.fuse import Fuse
from gamebox_fw.parts import cards
from gamebox_fw.parts.dealing import public_card
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.menu import Choice
from gamebox_fw.ui.font import LARGE, RIGHT_ARROW, SMALL, TITLE
from gamebox_fw.ui.items import row, text
from shared_rules.game import TIME
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.party.hot_potato import HotPotato


class HotPotatoScreen(GameScreen):
    game: "HotPotato"
    clock: Fuse

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.clock = Fuse(self.referee)
        self._topics: dict[int, str] = {}  # of the one fuse that was last on show

    def scene(self) -> "list[Item]":
        game = self.game
        to_do = [text(line, 0, 34 + 10 * place) for place, line in enumerate(self._to_do())]
        lives = counted(game.scores[game.seat], "life", "lives")
        if game.running:
            state = "paused" if self.clock.is_paused() else "tick" if self.clock.seconds() % 2 else "tock"
            return [row(state, lives, 0), text(game.player, 0, 10, height=24, fonts=(TITLE, LARGE, SMALL))] + to_do
        if not game.news:
            return [row(self.title, lives, 0), self._lighter(10, 24)] + to_do
        kind, news = game.news[0]
        if kind == TIME:
            news = "BANG! " + news
        return [text(news, 0, 0, height=20, fonts=(LARGE, SMALL), inverted=True), self._lighter(20, 14)] + to_do

    def labels(self) -> tuple[str, str]:
        if not self.game.running:
            return "light it", "scores"
        return "resume" if self.clock.is_paused() else "pass", "guessed" if self._is_contact() else "mistake"

    def lights(self, count: int) -> "lights.Pattern":
        sparks = count // 4 if self.clock.clock_running() and self.clock.seconds() % 2 else 0
        return [(lights.WHITE, sparks), (self.referee.colour(), count - sparks)]

    def on_roll(self) -> None:
        if self.clock.clock_running():
            self.referee.submit("pass", melody=sound.POINT)
        else:
            self.clock.start()
        self.box.hand_over()

    def on_bank(self) -> None:
        game = self.game
        if not game.running:
            cards.show_scores(self.box, game)
            return
        self.clock.pause()
        first = game.seat if game.thinker is None else game.thinker
        seats = sorted(game.playing(), key=lambda seat: (seat - first) % len(game.players))
        self.box.push(Choice(self.box, "Who loses a life?", [self._loser(seat) for seat in seats]))
        self.box.hand_over()

    def _to_do(self) -> list[str]:
        game = self.game
        if (game.options["play"], game.options["topics"]) != ("naming", "box") or game.over:
            return game.notes()
        if game.whole_rounds not in self._topics:
            self._topics = {game.whole_rounds: public_card(self.box, "topics", game.whole_rounds)}
        return ["Name one, and pass:", self._topics[game.whole_rounds]]

    def _is_contact(self) -> bool:
        return self.game.thinker is not None

    def _lighter(self, y: int, height: int) -> "Item":
        return text(f"{RIGHT_ARROW} {self.game.player}", 0, y, height=height, fonts=(TITLE, LARGE, SMALL))

    def _loser(self, seat: int) -> "Line":
        return self.game.players[seat], self.game.score_text(seat), lambda: self.referee.submit(f"lose {seat + 1}")


SCREEN = HotPotatoScreen
