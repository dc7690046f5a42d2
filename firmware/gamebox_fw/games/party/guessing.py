"""The screen of Charades and Fishbowl: passing the box, the secret prompt, the count and its correction."""

from gamebox_fw import sound
from gamebox_fw.buttons import PICK
from gamebox_fw.games.party import turn_recap
from gamebox_fw.games.party.prompter import Prompter
from gamebox_fw.parts import cards
from gamebox_fw.parts.clock import Clock
from gamebox_fw.parts.dialogs import show_text
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.menu import ValueEditor
from gamebox_fw.parts.secret import Secret
from gamebox_fw.ui.font import LARGE, PICK_TAG, SMALL, TITLE
from gamebox_fw.ui.items import END, row, rule, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.errors import Refused
from shared_rules.game import SCORE
from shared_rules.text import clock_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.lights import Pattern
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.party.guessing import GuessingGame
    from shared_rules.options import Option

_SHORT_NAME, _LONGEST_IN_TITLES = 8, 10  # characters


class GuessingScreen(GameScreen):
    """Between turns: the last one's words, the hand-over, and a card on which the actor gets ready.

    `bowl` asks how many slips are really left, in a game that has them.
    """

    game: "GuessingGame"
    clock: Clock

    def __init__(self, box: "Box", bowl: "Option | None" = None) -> None:
        super().__init__(box)
        self.clock, self._secret = Clock(self.referee), Secret(self.referee)
        self._prompter = Prompter(self.referee) if self.referee.match.words else None
        self._bowl = bowl
        self._recap_was_seen = False
        self.follow("")

    def follow(self, move: str) -> None:
        self._recap_was_seen &= move.startswith(("adjust", "recount"))
        self._getting_ready = self._has_peeked = False

    def shows_result(self) -> bool:
        """The clock stands at 0 once the count is agreed. That is in the log, so a scoreboard knows it too."""
        return self.game.over and (self.referee.match.clock_ms == 0 or not self._last_turn_in_question())

    def handing_over(self) -> bool:
        return not self.game.running and not self._getting_ready

    def scene(self) -> "list[Item]":
        game = self.game
        if self._shows_recap():
            return turn_recap.last_count(game) + turn_recap.words_of_the_turn(self.box.font(SMALL), *self._recap())
        if game.over:
            return turn_recap.last_count(game) + [text("That was the last turn. Is the count right?", 0, 24, height=26)]
        if self._getting_ready:
            return self._ready_scene()
        if game.running:
            return self._running_scene()
        top = turn_recap.last_count(game) if game.may_adjust() else self._opening()
        if game.carried:
            note = clock_text(game.carried) + " carried over for"
        elif game.may_adjust() and game.actor == game.seat and game.turns_had[game.seat] < game.turns_due():
            note = "A catch-up turn for"
        elif game.acting():
            note = f"For {game.player}, pass to" if len(game.player) <= _SHORT_NAME else f"For {game.player}:"
        else:
            note = "The box stays with" if game.may_adjust() and game.actor == game.seat else "Pass the box to"
        return top + cards.pass_the_box(game.acting() or game.player, note)

    def labels(self) -> tuple[str, str]:
        game = self.game
        if self.clock.clock_running():
            return "got it", "skip" if game.may_skip() else ""
        if game.running:
            return "resume", "scores"
        if self._getting_ready:
            return "peek" if self._must_peek() else "start", "swap" if self._may_swap() else "back"
        if self._shows_recap():
            return "agreed", "scores"
        return "yes" if game.over else "peek" if self._prompter and not game.has_new_rule() else "ready", "scores"

    def lights(self, count: int) -> "Pattern":
        return self.clock.lights(count)

    def pause_lines(self) -> "list[Line]":
        bowl = self._has_paper_bowl() and self._bowl
        lines: list[Line] = [(bowl.label, str(self.game.prompts_left()), self._ask_slips)] if bowl else []
        return lines + [("Teams", "", lambda: show_text(self.box, "Teams", self._teams()))] if self._teams() else lines

    def on_roll(self) -> None:
        game = self.game
        if self.clock.clock_running():
            self._guess(f"got {self.clock.left_ms() // 1000}", sound.POINT)
        elif game.over:
            self.clock.set(0)
            self.referee.celebrate()
        elif self._shows_recap():
            self._recap_was_seen = True
            self.box.play(sound.CLICK)
            self.box.hand_over()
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
        if self._prompter and self._may_swap():
            self._prompter.swap()
            self._secret.show()
            self.box.play(sound.SKIPPED)
            self.box.guard()
        elif self._getting_ready:
            self._getting_ready = self._has_peeked = False
        else:
            cards.show_scores(self.box, self.game)

    def on_pick(self) -> None:
        if self._has_paper_bowl():
            self._ask_slips()
        elif self._shows_recap():
            show_text(self.box, "That turn", turn_recap.paragraphs(*self._recap()))
        elif self._secret.showing:
            self._secret.hide()
        elif not self.handing_over():
            self._show_prompt()

    def on_step(self, direction: int) -> None:
        if self._getting_ready or not self.game.may_adjust():
            return
        move = self.game.correction(direction)
        if direction > 0 and self._prompter and not self._prompter.prompts.may_count_one_more():
            raise Refused("not-shown", "only the last word can count")
        self.referee.submit(move, melody=sound.CLICK)

    def browse_result(self, button: str) -> None:
        if button != PICK and self._last_turn_in_question():
            self.clock.set(1)
        else:
            super().browse_result(button)

    def _ready_scene(self) -> "list[Item]":
        game = self.game
        title, sentence = game.briefing(on_paper=not self._prompter)
        time = clock_text(self.clock.seconds()) + (" carried" if game.carried else "")
        in_bowl = f"{game.prompts_left()} in bowl" if self._bowl else ""
        if game.has_new_rule() and not self._has_peeked:  # for the whole table to read
            return [
                text(title, 0, 0, height=24, fonts=(TITLE,)),
                row(game.how_far(), in_bowl, 24),
                text(sentence, 0, 34, height=20),
            ]
        items = [row(title, time, 0, 11, inverted=True, margin=1), row(game.how_far(), in_bowl, 11), rule(21)]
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
        return [self.clock.item(0, 0, WIDTH, 44), self._running_row()]

    def _running_row(self) -> "Item":
        """Where there is no room for all of it, the name goes, and then the count."""
        game, small = self.game, self.box.font(SMALL)
        left = game.progress() if self._bowl else ""
        hint = PICK_TAG + "word" if self._prompter else PICK_TAG + left if left else ""
        note = hint if self.clock.clock_running() else "paused"
        count = f"{game.count}, {left}" if left and self._prompter else str(game.count)
        lines = (f"{game.acting() or game.player}: {count}", "got " + count)
        return row(next((line for line in lines if small.width(line + note) < WIDTH - 4), left), note, 44)

    def _prompt_item(self) -> "Item":
        prompt = self._prompter.prompts.in_hand if self._prompter else ""
        return text(
            prompt, 0, 23, height=30, fonts=(TITLE, LARGE) if len(prompt) <= _LONGEST_IN_TITLES else (LARGE, SMALL)
        )

    def _teams(self) -> list[str]:
        game = self.game
        return [
            f"{game.players[seat]}: {', '.join(game.members[seat])}" for seat in game.seats_in() if game.members[seat]
        ]

    def _opening(self) -> "list[Item]":
        """The teams, if they fit."""
        teams = self._teams()
        if len(teams) != 2 or max(map(self.box.font(SMALL).width, teams)) > WIDTH:
            return [cards.headline("Teams: see MENU" if teams else self.title)]
        return [text(teams[0], 0, 0, inverted=True), text(teams[1], 0, 10, inverted=True)]

    def _recap(self) -> tuple[str, list[str]]:
        """The word that was missed, unless it goes back into a bowl; and those that were got."""
        if not self._prompter:
            return "", []
        prompts = self._prompter.prompts
        return "" if self._bowl else "".join(prompts.uncounted[:1]), [word for word in prompts.got if word]

    def _shows_recap(self) -> bool:
        """Not after a turn of one prompt that was guessed, as everybody has just heard it."""
        game = self.game
        if self._recap_was_seen or self._getting_ready or not game.may_adjust() or game.ended_by in ("", SCORE):
            return False
        return any(self._recap())

    def _may_swap(self) -> bool:
        return self._getting_ready and self._has_peeked and self._prompter is not None and self._prompter.may_swap()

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
