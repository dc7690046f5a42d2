"""The screen of Charades and Fishbowl: passing the box, the secret prompt, the count and its correction."""

from gamebox_fw import sound
from gamebox_fw.buttons import PICK
from gamebox_fw.games.party.prompter import Prompter
from gamebox_fw.parts import cards
from gamebox_fw.parts.clock import Clock
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.menu import ValueEditor
from gamebox_fw.parts.secret import Secret
from gamebox_fw.ui.font import LARGE, LEFT_ARROW, PICK_TAG, RIGHT_ARROW, SMALL
from gamebox_fw.ui.items import END, row, rule, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.errors import Refused
from shared_rules.game import ROUND, TIME
from shared_rules.text import clock_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.lights import Pattern
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.party.guessing import GuessingGame
    from shared_rules.options import Option

_ROOM_FOR_A_HINT = 10  # characters beside which there is room to say how to see the word again
_SHORT_NAME = 6  # characters that leave room for PICK's tag and the slips left


class GuessingScreen(GameScreen):
    """Between turns: the hand-over, then a card on which the actor gets ready. After the last: the count.

    `bowl` asks how many slips are really left, in a game that has them.
    """

    game: "GuessingGame"
    clock: Clock

    def __init__(self, box: "Box", bowl: "Option | None" = None) -> None:
        super().__init__(box)
        self.clock, self._secret = Clock(self.referee), Secret(self.referee)
        self._prompter = Prompter(self.referee) if self.referee.match.words else None
        self._bowl = bowl
        self.follow("")

    def follow(self, move: str) -> None:
        self._getting_ready = self._has_peeked = False

    def shows_result(self) -> bool:
        """The clock stands at 0 once the count is agreed. That is in the log, so a scoreboard knows it too."""
        return self.game.over and (self.referee.match.clock_ms == 0 or not self._last_turn_in_question())

    def handing_over(self) -> bool:
        return not self.game.running and not self._getting_ready

    def scene(self) -> "list[Item]":
        game = self.game
        if game.over:
            return self._last_count() + [text("That was the last turn. Is the count right?", 0, 24, height=26)]
        if self._getting_ready:
            return self._ready_scene()
        if game.running:
            return self._running_scene()
        top = self._last_count() if game.may_adjust() else [cards.headline(self.title)]
        if game.carried:
            note = clock_text(game.carried) + " carried over for"
        elif game.may_adjust() and game.actor == game.seat:
            note = "A catch-up turn for" if game.turns_had[game.seat] < game.turns_due() else "The box stays with"
        else:
            note = "Pass the box to"
        return top + cards.pass_the_box(game.player, note)

    def labels(self) -> tuple[str, str]:
        game = self.game
        if self.clock.clock_running():
            return "got it", "skip" if game.may_skip() else ""
        if game.running:
            return "resume", "scores"
        if self._getting_ready:
            return "peek" if self._must_peek() else "start", "back"
        return "yes" if game.over else "peek" if self._prompter and not game.has_new_rule() else "ready", "scores"

    def lights(self, count: int) -> "Pattern":
        return self.clock.lights(count)

    def pause_lines(self) -> "list[Line]":
        bowl = self._has_paper_bowl() and self._bowl
        return [(bowl.label, str(self.game.prompts_left()), self._ask_slips)] if bowl else []

    def on_roll(self) -> None:
        game = self.game
        if self.clock.clock_running():
            self._guess(f"got {self.clock.left_ms() // 1000}", sound.POINT)
        elif game.over:
            self.clock.set(0)
            self.referee.celebrate()
        elif game.running or (self._getting_ready and not self._must_peek()):
            self._secret.hide()
            self.clock.start()
        else:
            if self._getting_ready or not game.has_new_rule():  # a new rule is for the whole table to read first
                self._show_prompt()
            self._getting_ready = True
            self.box.play(sound.CLICK)
            self.box.hand_over()

    def on_bank(self) -> None:
        if self.clock.clock_running():
            self._guess("skip", sound.SKIPPED)
            return
        self._secret.hide()
        if self._getting_ready:
            self.follow("")
        else:
            cards.show_scores(self.box, self.game)

    def on_pick(self) -> None:
        if self._has_paper_bowl():
            self._ask_slips()
        elif self._secret.showing:
            self._secret.hide()
        elif not self.handing_over():
            self._show_prompt()

    def on_step(self, direction: int) -> None:
        if self._getting_ready or not self.game.may_adjust():
            return
        if direction > 0 and self._prompter and not self._prompter.prompts.may_count_one_more():
            raise Refused("not-shown", "only the last word can count")
        self.referee.submit(self.game.correction(direction), melody=sound.CLICK)

    def browse_result(self, button: str) -> None:
        if button != PICK and self._last_turn_in_question():
            self.clock.set(1)
        else:
            super().browse_result(button)

    def _ready_scene(self) -> "list[Item]":
        game = self.game
        title, sentence = game.briefing(on_paper=not self._prompter)
        time = clock_text(self.clock.seconds()) + (" carried" if game.carried else "")
        items = [
            row(title, time, 0, 11, inverted=True, margin=1),
            row(game.how_far(), f"{game.prompts_left()} in bowl" if self._bowl else "", 11),
            rule(21),
        ]
        if self._secret.showing:
            return items + [self._prompt_item()]
        if self._has_peeked:
            return items + [text(sentence, 0, 23, height=20), text(PICK_TAG + "see the word again", 0, 43)]
        return items + [text(sentence, 0, 23, height=30)]

    def _running_scene(self) -> "list[Item]":
        game = self.game
        if self._secret.showing:
            return [
                self.clock.item(0, 0, 66, 22),
                text(f"got {game.count}", 68, 0, 60, 11, align=END),
                text(game.progress(), 68, 11, 60, 11, align=END),
                self._prompt_item(),
            ]
        note = self._running_note() if self.clock.clock_running() else "paused"
        return [self.clock.item(0, 0, WIDTH, 44), row(f"{game.player}: {game.count}", note, 44)]

    def _running_note(self) -> str:
        name, note = self.game.player, self.game.progress() if self._bowl else ""
        if not self._prompter:
            return PICK_TAG + note if note and len(name) <= _SHORT_NAME else note
        return f"{note} {PICK_TAG}word" if len(name + note) <= _ROOM_FOR_A_HINT else note or PICK_TAG

    def _prompt_item(self) -> "Item":
        return text(self._prompter.prompts.in_hand if self._prompter else "", 0, 23, height=30, fonts=(LARGE, SMALL))

    def _last_count(self) -> "list[Item]":
        game = self.game
        what = {ROUND: "Bowl empty!", TIME: "Time!"}.get(game.ended_by, "Turn over")
        return [
            row(what, f"{LEFT_ARROW}{RIGHT_ARROW} change", 0),
            text(f"{game.players[game.actor or 0]} got {game.count}", 0, 10, inverted=True),
        ]

    def _last_turn_in_question(self) -> bool:
        return self.game.may_adjust() and not next(self.referee.match.last_moves()).startswith(("end", "leave"))

    def _must_peek(self) -> bool:
        return self._prompter is not None and not self._has_peeked

    def _guess(self, move: str, melody: "sound.Melody") -> None:
        self.referee.submit(move, melody=melody)
        if self.game.running:
            self._show_prompt()

    def _show_prompt(self) -> None:
        if self._prompter:
            self._prompter.draw()
            self._has_peeked = True
            self._secret.show()

    def _has_paper_bowl(self) -> bool:
        """The box's own cannot disagree with it."""
        return self._bowl is not None and not self._prompter and not self.game.over

    def _ask_slips(self) -> None:
        assert self._bowl
        self.clock.pause()
        self.box.push(ValueEditor(self.box, self._bowl, self.game.prompts_left(), self._set_slips))

    def _set_slips(self, count: int | str) -> None:
        self.box.close_menus()
        game = self.game
        if not count and game.whole_rounds + 1 == game.number("rounds") and game.scores == game.head_starts:
            self.referee.submit("finish")  # nothing was ever guessed, and `slips 0` would share a win
        elif count != game.prompts_left():
            self.referee.submit(f"slips {count}" + (f" {self.clock.left_ms() // 1000}" if game.running else ""))
