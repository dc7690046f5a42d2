"""The talk deck's screen."""

from gamebox_fw import lights, sound
from gamebox_fw.games.party.dealer import Dealer
from gamebox_fw.parts import cards
from gamebox_fw.parts.dialogs import confirm, title_bar
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.secret import Secret
from gamebox_fw.ui.font import DIGITS, GIANT, LARGE, PICK_TAG, RIGHT_ARROW, SMALL, TITLE
from gamebox_fw.ui.items import row, text
from shared_rules.games.party.deck import FORTUNATELY, I_SPY, LADDER, QUESTIONS, RATHER, SECRETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.game.answers import Undo
    from shared_rules.games.party.deck import Deck

_READING_MS = 12_000  # for a child to learn a sentence
_FONTS = (TITLE, LARGE, SMALL)


class DeckScreen(GameScreen):
    game: "Deck"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._dealer, self._secret = Dealer(self.referee), Secret(self.referee)
        self._looks = 0  # at this card
        self._was_showing = False

    def undone(self, step: "Undo") -> None:
        self._looks = 0

    def tick(self) -> None:
        if self._was_showing and not self._secret.showing:
            self.box.hand_over()  # or a late "hide" would count a question
        self._was_showing = self._secret.showing

    def scene(self) -> "list[Item]":
        game = self.game
        if not game.dealt:
            return title_bar(self.title) + [text(game.headline(), 0, 12, height=42)]
        if game.answer:
            heading = f"It was… ({game.asked} asked)" if game.asked else "It was…"
            return self._card("A shortest ladder" if game.deck == LADDER else heading, game.answer)
        if not game.deals_in_secret():
            return self._open_card()
        if self._secret.showing:
            return self._card("Keep it secret", self._dealer.hidden)
        if self._waits_for_a_look():
            return self._card("Pass the box to", "whoever answers" if game.deck == SECRETS else "the first to whisper")
        again = text(PICK_TAG + "look again", 0, 44)
        if game.deck != SECRETS:
            return [
                cards.headline("Whisper it round"),
                text("The last one says it aloud. Then reveal it.", 0, 21, height=20),
                again,
            ]
        left = game.questions_left()
        words = "questions left" if left > 1 else "question left" if left else "One last guess!"
        return [text(str(left), 0, 0, 58, 44, (GIANT, DIGITS)), text(words, 58, 0, 70, 44, (LARGE, SMALL)), again]

    def result_scene(self) -> "list[Item]":
        return [cards.headline(self.title), text(self.game.status(), 0, 22, height=28, fonts=_FONTS)]

    def labels(self) -> tuple[str, str]:
        game = self.game
        if self._secret.showing:
            return "hide", "another" if self._may_swap() else ""
        if self._waits_for_a_look():
            return "look", "home"
        if game.questions_left():
            return "asked", "reveal"
        if self._is_secret():
            return "reveal", ""
        roll = "deal" if not game.dealt else "next" if game.may_deal() else "finish"
        return roll, "ladder" if game.has_more_to_show() else "home"

    def lights(self, count: int) -> "lights.Pattern":
        return lights.drain(count, lights.AMBER, QUESTIONS - self.game.asked, QUESTIONS)

    def pause_lines(self) -> "list[Line]":
        if self.game.over:
            return []
        answer = ("finish", lambda: self.referee.submit("finish"))
        return [("Finish now", "", lambda: confirm(self.box, "Finish now?", self.game.finish_warning(), answer))]

    def on_roll(self) -> None:
        if self._secret.showing:
            self._secret.hide()
        elif self._waits_for_a_look():
            self._look()
        elif self.game.questions_left():
            self.referee.submit("ask", melody=sound.POINT)
        elif self._is_secret():
            self._offer_to_show()
        elif self.game.may_deal():
            self._deal()
        else:
            self.referee.submit("end")
        self.box.hand_over()

    def on_bank(self) -> None:
        if self._secret.showing:
            if self._may_swap():
                self._deal()
                self._look()
        elif self._waits_for_a_look() or not self.game.has_more_to_show():
            self.box.leave_game()
        else:
            self._offer_to_show()
        self.box.hand_over()

    def on_pick(self) -> None:
        if self._is_secret() and not self._waits_for_a_look():
            self._look()
            self.box.hand_over()

    def _is_secret(self) -> bool:
        return self.game.deals_in_secret() and self.game.has_more_to_show()

    def _waits_for_a_look(self) -> bool:
        return self._is_secret() and not self._looks and not self.game.asked

    def _may_swap(self) -> bool:
        """For a child who does not know the word."""
        return self._looks == 1 and not self.game.asked and self.game.may_deal()

    def _deal(self) -> None:
        self._dealer.deal()
        self._looks = 0

    def _look(self) -> None:
        self._looks += 1
        self._secret.show(_READING_MS)

    def _offer_to_show(self) -> None:
        answer = ("show", lambda: self.referee.submit("show " + self._dealer.hidden, melody=sound.SCORED))
        confirm(self.box, "Show everybody?", "Have they all had their guess?", answer)

    def _heading(self, words: str) -> "Item":
        return row(words, f"{self.game.dealt}/{self.game.options['cards']}", 0)

    def _card(self, heading: str, words: str) -> "list[Item]":
        # Each font that is tried in vain has its glyphs read from flash.
        fonts = _FONTS if len(words) <= 12 else (LARGE, SMALL) if len(words) <= 30 else (SMALL,)
        return [self._heading(heading), text(words, 0, 11, height=43, fonts=fonts)]

    def _open_card(self) -> "list[Item]":
        deck, card = self.game.deck, self.game.card
        if deck == RATHER:
            one, _, other = card.partition(", or ")
            return [
                self._heading("Would you rather…"),
                text(one, 0, 11, height=20),
                text(f"or {other}?", 0, 32, height=21, inverted=True),
            ]
        if deck == FORTUNATELY:
            return [text(card, 0, 0, height=42), text("Fortunately…", 0, 43, inverted=True)]
        if deck == I_SPY:
            return [
                self._heading("I spy"),
                text("something beginning with", 0, 12, 80, 40),
                text(card, 84, 13, 40, 38, (TITLE,), inverted=True),
            ]
        pair, _, steps = card.partition(" in ")
        return [
            self._heading("One letter a step"),
            text(pair.replace(" to ", RIGHT_ARROW), 0, 13, height=28, fonts=_FONTS),
            text(f"It can be done in {steps}", 0, 43),
        ]


SCREEN = DeckScreen
