"""Reading dice notation, such as `2d20kh1+5`. docs/dice.md describes it.

roll = [N x] [sign] term {sign term}
term = N | [N] d (N | % | F) {rule} | [N] d {word, word…}
rule = ! | (kh | kl | dh | dl | k) [N] | d N | comparison N, with at most one of each of the three kinds
"""

from shared_rules.errors import Refused
from shared_rules.notation.rolls import FATE, MOST_DICE, MOST_SIDES, WORDS, Dice, Roll
from shared_rules.text import MAX_NAME_LENGTH, quoted

MAX_TYPED, MAX_BYTES = 400, 120  # as it is typed; and written tightly, as the journal has it
MOST_TIMES, LARGEST_NUMBER = 6, 9999
_SELECTIONS = (("kh", "kh"), ("kl", "kl"), ("dh", "dh"), ("dl", "dl"), ("k", "kh"), ("d", "dl"))


class Mistake(Refused):
    """`place` counts characters from 1, and is one past the end where something is missing."""

    def __init__(self, place: int, problem: str) -> None:
        super().__init__("bad-notation", f"at character {place}: {problem}")
        self.place, self.problem = place, problem


def parse(text: str) -> Roll:
    """Raises `Mistake`."""
    if len(text) > MAX_TYPED:
        raise Mistake(MAX_TYPED + 1, f"a roll is at most {MAX_TYPED} characters long")
    roll = _Reader(text).roll()
    if len(str(roll).encode()) > MAX_BYTES:
        raise Mistake(len(text), f"a roll takes at most {MAX_BYTES} bytes without its spaces")
    return roll


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._times = 1
        self._terms: list[Dice] = []
        self._bonus = 0
        self._has_number = False

    def roll(self) -> Roll:
        start = self._place()
        times = self._number()
        if times is not None and (self._take("x") or self._take("\u00d7")):
            self._times = self._within(times, 1, MOST_TIMES, start, "a roll is made {} to {} times")
        else:
            self._at = 0
        self._term(self._sign() or 1)
        while sign := self._sign():
            self._term(sign)
        if self._place() <= len(self._text):
            raise self._expected("+, - or the end")
        if not self._terms:
            raise Mistake(start, "there are no dice in it; write them as in 2d6")
        return Roll(self._terms, self._bonus, self._times)

    def _sign(self) -> int:
        return -1 if self._take("-") or self._take("+-") else 1 if self._take("+") else 0

    def _term(self, sign: int) -> None:
        start = self._place()
        number = self._number()
        if self._take("d"):
            count = 1 if number is None else self._within(number, 1, MOST_DICE, start, "a roll has {} to {} dice")
            term = self._dice(count)
            term.sign = sign
            self._terms.append(term)
            if self._times * sum([each.count for each in self._terms]) > MOST_DICE:
                raise Mistake(start, f"a roll has 1 to {MOST_DICE} dice")
        elif number is None:
            raise self._expected("dice or a number")
        else:
            self._has_number = True
            bonus = self._bonus + sign * number
            self._bonus = self._within(bonus, -LARGEST_NUMBER, LARGEST_NUMBER, start, "numbers add up to {} to {}")
        worded = [each for each in self._terms if each.kind == WORDS]
        if worded and (len(worded) < len(self._terms) or self._has_number or sign < 0 or self._times > 1):
            raise Mistake(start, "dice with words can only be added to others with words")

    def _dice(self, count: int) -> Dice:
        start = self._place()
        if self._take("{"):
            return Dice(count, WORDS, self._words(start))
        if self._take("f"):
            term = Dice(count, FATE)
        else:
            sides = 100 if self._take("%") else self._needed_number("the number of sides")
            term = Dice(count, f"d{self._within(sides, 2, MOST_SIDES, start, 'a die has {} to {} sides')}")
        for _ in range(3):  # the rules come in any order
            start = self._place()
            term.explodes = term.explodes or self._take("!")
            if term.explodes and term.kind == FATE:
                raise Mistake(start, "Fate dice do not explode")
            term.selection = term.selection or self._selection(count)
            term.successes = term.successes or self._successes()
        return term

    def _selection(self, count: int) -> tuple[str, int] | None:
        for typed, how in _SELECTIONS:
            before = self._place()
            if self._take(typed):
                start = self._place()
                number = self._needed_number("h, l or a number to drop") if typed == "d" else self._number()
                number = 1 if number is None else number
                if typed == "d" and number > 1 and self._text[before - 2] <= " ":  # as in 8d6 d4
                    raise Mistake(before, f"write +d{number} to add a die, or dl{number} to drop some")
                if how.startswith("k"):
                    return how, self._within(number, 1, count, start, "keep {} to {} of these dice")
                return how, self._within(number, 0, count - 1, start, "drop {} to {} of these dice")
        return None

    def _successes(self) -> tuple[str, int] | None:
        for comparison in (">=", "<=", ">", "<", "="):
            if self._take(comparison):
                start, number = self._place(), self._needed_number("a number to compare with")
                return comparison, self._within(number, 0, MOST_SIDES, start, "compare with {} to {}")
        return None

    def _words(self, start: int) -> list[str]:
        words = []
        inside, brace, _ = self._text[self._at :].partition("}")
        if not brace:
            raise Mistake(len(self._text) + 1, "expected }, but it ends here")
        for typed in inside.split(","):
            try:
                word = str(b" ".join(typed.encode().split()), "utf-8")  # the two Pythons split a str differently
            except UnicodeError:
                raise Mistake(self._place(), "a face is not UTF-8 text") from None
            if not 0 < len(word) <= MAX_NAME_LENGTH or "#" in word or word not in quoted(word):
                limits = f"a face is 1 to {MAX_NAME_LENGTH} characters, with no # or control character"
                raise Mistake(self._place(), f"{limits}, not {quoted(word)}")
            words.append(word)
            self._at += len(typed) + 1
        if len(words) < 2:
            raise Mistake(start, "a die has at least 2 faces, with commas between them")
        return words

    def _place(self) -> int:
        """Of whatever comes next, past any spaces."""
        self._at = len(self._text) - len(self._text[self._at :].lstrip(" \t\r\n"))
        return self._at + 1

    def _take(self, sought: str) -> bool:
        before = self._at
        for character in sought:
            place = self._place()
            if self._text[place - 1 : place] not in (character, character.upper()):
                self._at = before
                return False
            self._at = place
        return True

    def _number(self) -> int | None:
        """A space ends it, so that `2d6 3` is a mistake, and not 2d63."""
        rest = self._text[self._place() - 1 :]
        digits = rest[: len(rest) - len(rest.lstrip("0123456789"))]
        self._at += len(digits)
        return int(digits) if digits else None

    def _needed_number(self, what: str) -> int:
        number = self._number()
        if number is None:
            raise self._expected(what)
        return number

    def _within(self, number: int, lowest: int, highest: int, place: int, limits: str) -> int:
        if not lowest <= number <= highest:
            raise Mistake(place, limits.format(lowest, highest))
        return number

    def _expected(self, what: str) -> Mistake:
        place = self._place()
        rest = self._text[self._at :]
        return Mistake(place, f"expected {what}, " + (f"not {quoted(rest)}" if rest else "but it ends here"))
