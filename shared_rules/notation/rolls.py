"""A roll of any dice: what is thrown, and what it comes to. `notation` reads one from text.

Invariants:
- A throw is one number for each die. For a die that exploded it is the sum of its faces, so 6, 6, 3 is 15.
- `str` of a roll is notation that reads back as the same roll.
"""

from shared_rules import dice
from shared_rules.chance import Throw
from shared_rules.errors import Refused
from shared_rules.game.answers import DROPPED, EXPLODED, MISS, SUBTRACTED, SUCCESS, ShownDie

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

# These keep a roll and its faces within a line of the journal.
MOST_DICE, MOST_SIDES, MOST_EXPLOSIONS = 30, 1000, 8
FATE, COIN, WORDS = "dF", "coin", "words"  # the kinds of dice besides d2 to d1000
NATURAL_20, NATURAL_1, DOUBLES = "natural 20", "natural 1", "doubles"
_LABELS = {FATE: ("-", "0", "+"), COIN: ("heads", "tails")}


class Dice:
    """Some dice of one kind. They explode first; then some are kept; then those are added up, or counted."""

    sign = 1
    explodes = False
    selection: tuple[str, int] | None = None  # kh, kl, dh or dl, and how many
    successes: tuple[str, int] | None = None  # a comparison, and the number to compare with

    def __init__(self, count: int, kind: str, words: "Sequence[str]" = ()) -> None:
        self.count, self.kind = count, kind
        self.labels = words or _LABELS.get(kind, ())
        self.sides = len(self.labels) or int(kind[1:])

    def __str__(self) -> str:
        kind = "d{" + ",".join(self.labels) + "}" if self.kind == WORDS else self.kind
        rules = [f"{rule[0]}{rule[1]}" for rule in (self.selection, self.successes) if rule]
        return (str(self.count) if self.count > 1 else "") + kind + ("!" if self.explodes else "") + "".join(rules)

    def like(self, count: int, kind: str) -> "Dice":
        other = Dice(count, kind, self.labels if kind == WORDS else ())
        other.sign, other.explodes = self.sign, self.explodes
        other.selection, other.successes = self.selection, self.successes
        return other

    def worth(self, face: int) -> int:
        return face - 2 if self.kind == FATE else face

    def is_success(self, face: int) -> bool:
        comparison, number = self.successes or ("", 0)
        worth = self.worth(face)
        return ("=" if worth == number else ">" if worth > number else "<") in comparison

    def throw_one(self, cup: dice.Cup) -> int:
        number = face = cup.throw(self.sides)
        while self.explodes and face == self.sides and number <= MOST_EXPLOSIONS * self.sides:
            face = cup.throw(self.sides)
            number += face
        return number

    def faces_of(self, number: int) -> list[int]:
        """Of one die, and of those that it exploded into. Raises `Refused` for a number that it cannot show."""
        explosions = min(number // self.sides, MOST_EXPLOSIONS) if self.explodes else 0
        last = number - explosions * self.sides
        if not 1 <= last <= self.sides:
            raise Refused("bad-number", f"a die of {self} cannot show {number}")
        return [self.sides] * explosions + [last]

    def lay_out(self, numbers: "Sequence[int]", first_place: int) -> list[ShownDie]:
        pool = []
        for place, number in enumerate(numbers, first_place):
            faces = self.faces_of(number)
            for thrown, face in enumerate(faces, 1):
                die = ShownDie(self.kind, face, place)
                if self.labels:
                    die.label = self.labels[face - 1]
                if thrown < len(faces):
                    die.marks = (EXPLODED,)
                pool.append(die)
        for index in self._dropped(pool):
            pool[index].marks += (DROPPED,)
        for die in pool:
            if self.successes and DROPPED not in die.marks:
                die.marks += (SUCCESS if self.is_success(die.face) else MISS,)
            if self.sign < 0:
                die.marks += (SUBTRACTED,)
        return pool

    def total(self, pool: list[ShownDie]) -> int:
        if self.successes:
            return self.sign * len([die for die in pool if SUCCESS in die.marks])
        return self.sign * sum([self.worth(die.face) for die in pool if DROPPED not in die.marks])

    def _dropped(self, pool: list[ShownDie]) -> list[int]:
        """Of equal dice, the later go first."""
        if not self.selection:
            return []
        how, number = self.selection
        direction = 1 if how in ("kh", "dl") else -1
        worst_first = sorted(range(len(pool)), key=lambda index: (direction * pool[index].face, -index))
        return worst_first[: len(pool) - number if how in ("kh", "kl") else number]


class Outcome:
    def __init__(self) -> None:
        self.dice: list[ShownDie] = []  # with those that explosions brought
        self.totals: list[int] = []  # one for each time that the roll is made; none for coins or words
        self.luck = ""

    def __str__(self) -> str:
        return " ".join([str(total) for total in self.totals] or [die.label for die in self.dice])


class Roll:
    """Dice, added up with a bonus, and all of that so many `times` over."""

    def __init__(self, terms: list[Dice], bonus: int = 0, times: int = 1) -> None:
        self.terms, self.bonus, self.times = terms, bonus, times
        self.each_die = [term for term in terms for _ in range(term.count)] * times
        self.has_total = terms[0].kind not in (COIN, WORDS)

    def __str__(self) -> str:
        terms = "".join([("+" if term.sign > 0 else "-") + str(term) for term in self.terms]).lstrip("+")
        return (f"{self.times}x" if self.times > 1 else "") + terms + (f"{self.bonus:+d}" if self.bonus else "")

    def throw(self, held: "Sequence[int]" = ()) -> "MixedThrow":
        return MixedThrow([term for place, term in enumerate(self.each_die) if place not in held])

    def read(self, numbers: "Sequence[int]") -> Outcome:
        """One number for each die. Raises `Refused` for one that its die cannot show."""
        outcome, place = Outcome(), 0
        for _ in range(self.times):
            total = self.bonus
            for term in self.terms:
                pool = term.lay_out(numbers[place : place + term.count], place)
                outcome.dice += pool
                total += term.total(pool)
                place += term.count
            if self.has_total:
                outcome.totals.append(total)
        outcome.luck = self._luck(outcome.dice)
        return outcome

    def _luck(self, shown: list[ShownDie]) -> str:
        first = self.terms[0]
        if not self.has_total or self.times > 1 or first.successes or first.kind == FATE:
            return ""
        twenties = [die.face for die in shown if die.kind == "d20" and DROPPED not in die.marks]
        if len(twenties) == 1:
            return NATURAL_20 if twenties[0] == 20 else NATURAL_1 if twenties[0] == 1 else ""
        is_a_pair = len(shown) == first.count == 2 and not first.selection
        return DOUBLES if is_a_pair and shown[0].face == shown[1].face else ""


class MixedThrow(Throw):
    """Each die in turn is thrown for as long as it explodes, all from one cup."""

    def __init__(self, each_die: list[Dice]) -> None:
        super().__init__(len(each_die), max([die.sides for die in each_die]), alike=False)
        self._each_die = each_die

    def faces(self, seed: bytes, rolls: int) -> list[int]:
        cup = dice.Cup(seed, f"roll {rolls}")
        return [die.throw_one(cup) for die in self._each_die]

    def _after(self, faces: list[int], ways: int) -> "Iterator[tuple[str, int]]":
        if len(faces) == self.count:
            yield self.move(faces), ways
            return
        die = self._each_die[len(faces)]
        most = MOST_EXPLOSIONS if die.explodes else 0
        for explosions in range(most + 1):
            for face in range(1, die.sides + 1 if explosions == most else die.sides):
                number = explosions * die.sides + face
                yield from self._after(faces + [number], ways * die.sides ** (most - explosions))
