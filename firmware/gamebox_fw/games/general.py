"""Plays any game from its view and its legal moves, until it has a screen of its own."""

from gamebox_fw import sound
from gamebox_fw.buttons import BANK, PICK, ROLL
from gamebox_fw.parts import cards
from gamebox_fw.parts.cursor import Cursor
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.tray import Tray
from gamebox_fw.ui.dice import across_the_glass, slots_in_a_row
from gamebox_fw.ui.font import LEFT_ARROW, PICK_TAG, RIGHT_ARROW
from gamebox_fw.ui.items import LINE, row, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.text import clock_text, split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.secret import Looks
    from gamebox_fw.ui.dice import Slot
    from gamebox_fw.ui.items import Item
    from shared_rules.game import Game

_CHOICE_Y = 44


def _lines_from(y: int, lines: list[str], bottom: int) -> "list[Item]":
    room = (bottom - y) // LINE
    if len(lines) > room:
        lines = lines[: room - 1] + [PICK_TAG + "more"]
    return [text(line, 0, y + LINE * at) for at, line in enumerate(lines)]


class GeneralScreen(GameScreen):
    """LEFT and RIGHT step through the moves, and ROLL plays one. PICK shows what there is no room for."""

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        game = self.game
        self._tray, self._cursor = Tray(self.referee, self._header, self._slots), Cursor()
        self._shows_dice = "roll" in game.verbs and "roll" not in game.secret_verbs
        self._looks: Looks | None = None
        self.referee.parts.append(self._cursor)
        if game.secret_verbs:
            from gamebox_fw.parts import secret  # not at the top: most games do without

            self._looks = secret.Looks(self.referee, "For your eyes", lambda view, _: _lines_from(18, view.notes(), 54))
        if hasattr(game, "clock_ms"):
            from gamebox_fw.parts.clock import Clock

            self.clock = Clock(self.referee)
        self.follow("")

    def follow(self, move: str) -> None:
        self._listed: list[str] = []
        self._has_taken_over = False

    def handing_over(self) -> bool:
        """Where a turn begins with a choice, the last turn's end is a screen of its own, before the choice."""
        game = self.game
        if game.turn is None or game.mid_turn or self._has_taken_over:
            return False
        return self._moves() == ["roll"] or bool(game.news) or game.thrown_by is not None or game.has_secret()

    def scene(self) -> "list[Item]":
        return self._looks.scene() if self._looks and self._looks.waiting else super().scene()

    def labels(self) -> tuple[str, str]:
        if self._looks and self._looks.waiting:
            return self._looks.labels()
        if self.handing_over() and len(self._moves()) > 1:
            return "go on", "scores"
        verb = "resume" if self._is_paused() else split_verb(self._cursor.on(self._moves()))[0]
        return verb, "bank" if self._may_bank() else "scores" if self.game.players else ""

    def turn_scene(self) -> "list[Item]":
        game, moves = self.game, self._moves()
        items, lines = self._header(), self._lines()
        has_choice = len(moves) > 1
        if has_choice:
            items.append(text(f"{LEFT_ARROW} {self._cursor.on(moves)} {RIGHT_ARROW}", 0, _CHOICE_Y))
        if self._shows_dice:
            return items + self._tray.dice() + _lines_from(34 if has_choice else 42, lines, 44 if has_choice else 54)
        return items + _lines_from(13, lines or [game.outlook() if game.players else ""], 44 if has_choice else 54)

    def on_step(self, direction: int) -> None:
        self._has_taken_over |= len(self._moves()) > 1
        self._cursor.step(self._moves(), direction)

    def on_roll(self) -> None:
        if self._looks and self._looks.take(ROLL):
            self._has_taken_over = True
            return
        move = self._cursor.on(self._moves())
        if self.handing_over() and len(self._moves()) > 1:
            self._has_taken_over = True
            self.box.hand_over()
        elif self.clock and self._is_paused():
            self.clock.start()
        elif move == "roll" and self._shows_dice:
            self._tray.roll()
        elif move in self.game.chance_verbs:
            self.referee.draw()
        else:
            self.referee.submit(move, melody=sound.CLICK)

    def on_bank(self) -> None:
        if self._looks and self._looks.take(BANK):
            return
        if self._may_bank():
            self.referee.submit("bank")
        elif self.game.players:
            cards.show_scores(self.box, self.game)

    def on_pick(self) -> None:
        from gamebox_fw.parts.dialogs import show_text  # not at the top: a game must resume quickly

        if self._looks and self._looks.take(PICK):
            return
        if self._looks and self.game.has_secret():
            self._looks.offer()
        elif self._lines():
            show_text(self.box, self.title, self._lines())

    def _own_view(self) -> "Game":
        return self.referee.match.game.view(self.game.turn)

    def _moves(self) -> list[str]:
        """Each kind of chance is one move, and BANK has the bank."""
        if not self._listed:
            game, self._listed = self._own_view(), []
            for move in game.legal_moves():
                verb = split_verb(move)[0]
                move = verb if verb in game.chance_verbs else move
                if move not in self._listed:
                    self._listed.append(move)
        return [move for move in self._listed if move != "bank"] or self._listed

    def _may_bank(self) -> bool:
        return bool(self._moves()) and "bank" in self._listed

    def _is_paused(self) -> bool:
        return bool(self.clock and self.clock.note() and not self.clock.clock_running())

    def _lines(self) -> list[str]:
        game = self.game
        news = [] if game.takes_turns else [sentence for _, sentence in game.news]
        return [line for line in game.notes() + news + [game.status()] if line]

    def _slots(self, count: int) -> "list[Slot]":
        return slots_in_a_row(count, 18, 0, 16, WIDTH) if self._has_choices(count) else across_the_glass(count)

    def _has_choices(self, count: int) -> bool:
        return count <= 6 and len(set(self.game.verbs) - {"roll", "bank"}) > 0

    def _header(self) -> "list[Item]":
        game = self.game
        name = self.title if game.turn is None else game.player
        figure = "" if game.turn is None else game.score_text(game.seat)
        if self.clock:
            figure = clock_text(self.clock.reading())
        return cards.header(name, figure) if self._shows_dice else [row(name, figure, 0, 11, inverted=True, margin=1)]


SCREEN = GeneralScreen
