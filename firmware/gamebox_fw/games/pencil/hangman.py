"""Hangman's screen: the word, the gallows, and the letters that are left."""

from gamebox_fw import sound
from gamebox_fw.games.pencil.puzzle_screen import PuzzleScreen
from gamebox_fw.parts import cards
from gamebox_fw.parts.dealing import prompts_to_come
from gamebox_fw.parts.secret import Secret
from gamebox_fw.parts.speller import HOW_TO_SPELL, SPACE, Speller
from gamebox_fw.store import words
from gamebox_fw.ui.font import LARGE, SMALL, TITLE
from gamebox_fw.ui.items import LINE, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules import events
from shared_rules.dice import pick
from shared_rules.errors import Refused
from shared_rules.games.pencil.hangman import BLANK, letter_of, lines_of, read_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from gamebox_fw.ui.surface import Surface
    from shared_rules.games.pencil.hangman import Hangman

_COMMONEST_FIRST = "EAIORTNSLCUDPMHGBFYWKVXZJQ"
_LEFT_WIDTH, _GALLOWS_X = 100, 104
_SPREAD_LETTERS, _LARGE_LETTERS, _SMALL_LETTERS = 8, 12, 16  # in a line
_SPELLING_MS = 20_000  # without a press, before the word is hidden
_MOST_PASSED_OVER = 30  # prompts of a pack that will not do as words
# The gallows, and then what each miss adds: x, y, width and height of each stroke.
_DRAWING = (
    ((0, 30, 12, 2), (2, 0, 2, 30), (2, 0, 15, 2), (16, 2, 1, 3)),
    ((14, 5, 6, 1), (13, 6, 1, 5), (19, 6, 1, 5), (14, 11, 6, 1)),
    ((16, 12, 1, 10),),
    ((14, 15, 2, 1), (12, 16, 2, 1), (11, 17, 1, 1)),
    ((17, 15, 2, 1), (19, 16, 2, 1), (21, 17, 1, 1)),
    ((15, 22, 1, 2), (14, 24, 1, 2), (13, 26, 1, 1)),
    ((17, 22, 1, 2), (18, 24, 1, 2), (19, 26, 1, 1)),
)


def _paint_gallows(surface: "Surface", item: "Item") -> bool:
    for strokes in _DRAWING[: item[6] + 1]:
        for x, y, width, height in strokes:
            surface.canvas.fill_rect(item[1] + x, item[0] + y, width, height, 1)
    return True


def _word_items(word: str, width: int) -> "list[Item]":
    """The top 20 rows."""
    if len(word) + word.count(" ") <= _LARGE_LETTERS:
        spread = " ".join(word) if len(word) <= _SPREAD_LETTERS else word.replace(" ", "  ")
        return [text(spread, 0, 0, width, 2 * LINE, (LARGE, SMALL))]
    lines = [line.strip().replace(" ", "  ") for line in lines_of(word, _SMALL_LETTERS)]
    return [text(line, 0, LINE * at + (5 if len(lines) == 1 else 0), width) for at, line in enumerate(lines)]


def _is_playable(prompt: str) -> bool:
    """A pack may hold numbers, or words of another alphabet, which would show from the start."""
    try:
        word = read_word(prompt)
    except Refused:
        return False
    return all(letter_of(each) or ord(each) < 0x100 or 0x2000 <= ord(each) < 0x2070 for each in word)


class HangmanScreen(PuzzleScreen):
    game: "Hangman"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._secret = Secret(self.referee)
        self.follow("")

    def follow(self, move: str) -> None:
        super().follow(move)
        self._speller = Speller(self.game.tried + SPACE if self.game.in_play else "")
        self._letter = ""  # chosen, and not yet tried
        self._spelt: str | None = None  # while somebody is spelling a word, or is being handed the box for that

    def scene(self) -> "list[Item]":
        game = self.game
        if self._spelt is None:
            return super().scene()
        if self._secret.showing:
            return _word_items(self._spelt + "_" if self._spelt else "Secret word?", WIDTH) + self._speller.scene(21)
        others = [seat for seat in game.playing() if seat != game.seat]
        before = [seat for seat in others if seat < game.seat] or others
        name = game.players[before[-1]] if others else "a friend"
        return [cards.headline("No peeking!")] + cards.pass_the_box(name, "Pass the box to")

    def turn_scene(self) -> "list[Item]":
        game = self.game
        items = _word_items(game.shown, _LEFT_WIDTH) + self._gallows()
        missed = [game.missed[:3], game.missed[3:]]
        items += [text(" ".join(line), 102, 34 + LINE * at, 26) for at, line in enumerate(missed) if line]
        if not self._letter:
            return items + self._speller.scene(21, _LEFT_WIDTH)
        letter = text(self._letter, 38, 30, 24, 24, (TITLE,), inverted=True)
        return items + [text(game.player, 0, 20, _LEFT_WIDTH), letter]

    def solution_scene(self) -> "list[Item]":
        game = self.game
        name = text(game.players[game.solver], 0, 24, _LEFT_WIDTH, 16, (LARGE, SMALL))
        return _word_items(game.solution, _LEFT_WIDTH) + self._gallows() + [name]

    def labels(self) -> tuple[str, str]:
        back = "back" if self._speller.opened or self._letter else ""
        if self.game.in_play:
            return "try " + self._letter if self._letter else f"maybe {self._suggested()}?", back
        if self._spelt is None:
            return ("go on", "scores") if self.shows_solution() else ("start", "spell one")
        if not self._secret.showing:
            return "spell", "back"
        return "done" if self._spelt and not back else "", back or ("erase" if self._spelt else "back")

    def begin_turn(self) -> None:
        if self._spelt is None:
            self._set_word(self._from_a_pack())
        elif not self._secret.showing:
            self._secret.show(_SPELLING_MS)
            self.box.hand_over()
        elif self.labels()[0]:
            self._set_word(self._spelt)
            self.box.notify("Pass to " + self.game.player)
        else:
            raise Refused("not-now", HOW_TO_SPELL)

    def go_on(self) -> None:
        letter, game = self._letter, self.game
        if not letter:
            self._letter, self._speller.opened = self._suggested(), []
            self.box.play(sound.CLICK)
            self.box.guard()
            return
        blanks = game.shown.count(BLANK)
        self.referee.submit("try " + letter.lower())
        if self.game.in_play:
            is_found = self.game.shown.count(BLANK) < blanks
            self.box.play(sound.POINT if is_found else sound.SKIPPED)
            self.box.notify(f"{letter} is in it!" if is_found else "No " + letter, 900)

    def on_bank(self) -> None:
        is_spelling = self._secret.showing
        if is_spelling:
            self._secret.show(_SPELLING_MS)
        if self._letter:
            self._letter = ""
        elif self._speller.opened and (is_spelling or self.game.in_play):
            self._speller.opened.pop()
        elif is_spelling and self._spelt:
            self._spelt = self._spelt[:-1]
        elif self._spelt is not None:
            self._secret.hide()
            self._spelt, self._speller.opened = None, []
        elif self.shows_solution():
            cards.show_scores(self.box, self.game)
        elif not self.game.in_play:
            self._spelt = ""
            self.box.hand_over()

    def on_step(self, direction: int) -> None:
        self.box.presses.forget_held()  # a repeat would spell by itself
        self._choose(0 if direction < 0 else 1)

    def on_pick(self) -> None:
        self._choose(2)

    def _choose(self, place: int) -> None:
        if self._spelt is not None and self._secret.showing:
            self._secret.show(_SPELLING_MS)
            if len(self._spelt) == words.MAX_PROMPT_LENGTH:
                raise Refused("bad-word", f"{words.MAX_PROMPT_LENGTH} letters at most")
            self._spelt = (self._spelt + self._speller.choose(place).replace(SPACE, " ")).lstrip()
        elif self._letter:
            raise Refused("not-now", f"ROLL tries {self._letter}")
        elif self.game.in_play:
            self._letter = self._speller.choose(place)
        else:
            return
        self.box.play(sound.CLICK)

    def _suggested(self) -> str:
        """The commonest of the letters on show."""
        keys = "".join(self._speller.boxes())
        return next(letter for letter in _COMMONEST_FIRST if letter in keys)

    def _gallows(self) -> "list[Item]":
        return [(0, _GALLOWS_X, WIDTH - _GALLOWS_X, 33, _paint_gallows, "", len(self.game.missed))]

    def _set_word(self, word: str) -> None:
        self.referee.submit("word " + word, melody=sound.GO)
        self.box.hand_over()

    def _from_a_pack(self) -> str:
        """It is noted as a prompt, so that it does not come again until the pack has been through."""
        box, match = self.box, self.referee.match
        packs = box.table.shelf.packs_for(match.words)
        first = pick(match.seed, f"pack {match.prompts_drawn}", len(packs))
        for name, dealt, prompt in prompts_to_come(box, packs, first, _MOST_PASSED_OVER):
            if _is_playable(prompt):
                self.referee.note(f"{events.SECRET}{events.PROMPT} {name} {dealt} {prompt}")
                return prompt
        raise Refused("no-word", "that pack's words need other letters: BANK spells one")


SCREEN = HangmanScreen
