"""Farkle: keep what scores, and roll the rest until you bank or nothing scores."""

from shared_rules.dice_game import DiceGame
from shared_rules.errors import Refused
from shared_rules.game import BUST, ROUND, SCORE
from shared_rules.options import Number, Option

FARKLE_PERCENT = (0, 67, 44, 28, 16, 8, 2)  # by dice thrown
_SINGLES = {1: 100, 5: 50}


class Farkle(DiceGame):
    summary = "Keep what scores, and push your luck with the rest."
    how_to_play = (
        "Roll six dice and keep one or more that score. Then bank, or roll the rest. Keep all six and you roll six "
        "again. If nothing scores, the turn is lost.",
        "Once somebody banks up to the target, the others have one more turn.",
    )
    declared_options = (
        Number("target", "Play to", "The score that ends it", 10000, (1000, 2000, 3000, 5000, 10000, 20000, 50000)),
        Number("opening", "First bank", "The least that gets you on the board", 500, (0, 300, 350, 500, 1000, 5000), 0),
        Option("table", "Four alike", "1000, or the triple doubled or added again", ("flat", "doubling", "adding")),
        Option("triple_ones", "Three 1s", "What three 1s are worth", (1000, 300)),
        Option("three_farkles", "Three farkles", "The cost of three in a row", (0, 500, 1000)),
    )
    verbs = ("roll", "keep", "bank")
    dice_count = 6

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        more_alike = {
            "flat": "Four, five and six alike are 1000, 2000 and 3000.",
            "doubling": "Each further die alike doubles that.",
            "adding": "Each further die alike adds as much again.",
        }
        rules = [
            f"A 1 is 100 and a 5 is 50. Three alike are 100 times the face, but three 1s are {options['triple_ones']}. "
            + more_alike[str(options["table"])],
            "A straight of six, three pairs, or four alike and a pair are 1500. Two triples are 2500.",
        ]
        if options["opening"]:
            rules.append(f"Your first bank must be {options['opening']} or more.")
        if options["three_farkles"]:
            rules.append(f"Losing three turns in a row costs {options['three_farkles']}.")
        return rules

    def begin(self) -> None:
        self.on_board: list[int] = []
        self.farkles = [0] * self.max_players  # in a row
        self.last_turns: list[int] | None = None  # the seats still to play, once somebody has reached the target

    def begin_turn(self) -> None:
        super().begin_turn()
        self.total = 0
        self.must_keep = False
        self.scoring: list[int] = []  # the best keep of the last roll

    def worth(self, faces: list[int]) -> int:
        """Their best split, or 0 unless every one of them scores."""
        counts = [(face, faces.count(face)) for face in set(faces)]
        parts = [self._alike(face, count) for face, count in counts]
        points = sum(parts) if all(parts) else 0
        shape = sorted([count for _, count in counts])
        if shape in ([1] * 6, [2, 2, 2], [2, 4]):
            return max(points, 1500)
        return max(points, 2500) if shape == [3, 3] else points

    def _alike(self, face: int, count: int) -> int:
        if count < 3:
            return _SINGLES.get(face, 0) * count
        triple = self.number("triple_ones") if face == 1 else 100 * face
        by_table = {"flat": 1000 * (count - 3), "doubling": triple << count - 3, "adding": triple * (count - 2)}
        best = by_table[str(self.options["table"])] if count > 3 else triple
        for group in range(3, count):
            if rest := self._alike(face, count - group):
                best = max(best, self._alike(face, group) + rest)
        return best

    def best_keep(self) -> list[int]:
        """The places of all the loose dice that score."""
        loose = self.loose()
        faces = self.faces_at(loose)
        if self.worth(faces):
            return loose
        return [place for place, face in zip(loose, faces) if face in _SINGLES or faces.count(face) >= 3]

    def pickable(self) -> list[int]:
        return self.loose() if self.must_keep else []

    def suggestion(self) -> list[int]:
        return self.scoring if self.must_keep else []

    def moves_before(self, verb: str) -> list[str]:
        if self.must_keep:
            self.check_keep(self.picked(), verb == "bank")
        return super().moves_before(verb)

    def short_of_opening(self, total: int) -> bool:
        return self.seat not in self.on_board and total < self.number("opening")

    def choices(self) -> list[str]:
        if self.must_keep:
            return [keep for keep in self.keeps(self.loose()) if self.worth([int(face) for face in keep.split()[1:]])]
        return ["roll", "bank"] if self.total and not self.short_of_opening(self.total) else ["roll"]

    def status(self) -> str:
        return f"{self.total} this turn" if self.total else ""

    def outlook(self) -> str:
        if self.last_turns is not None:
            return f"last turn: {self.scores[self.standings()[0]] - self.scores[self.seat]} behind"
        return f"{super().outlook()} of {self.options['target']}"

    def move_roll(self, arguments: str) -> None:
        self._require_kept()
        self.throw(arguments)
        self.scoring = self.best_keep()
        self.must_keep = bool(self.scoring)
        if self.must_keep:
            return
        self.farkles[self.seat] = (self.farkles[self.seat] + 1) % 3
        cost = 0 if self.farkles[self.seat] else self.number("three_farkles")
        self.scores[self.seat] -= cost
        self.announce(BUST, f"{self.player}: third farkle, -{cost}" if cost else f"{self.player} farkles")
        self.pass_turn()

    def move_keep(self, arguments: str) -> None:
        if not self.must_keep:
            raise Refused("roll-first", "roll first")
        places = self.places_of(arguments, self.loose())
        self.check_keep(places, False)
        self.total += self.worth(self.faces_at(places))
        self.held = self.held + places if len(self.held + places) < self.dice_count else []
        self.must_keep = False

    def check_keep(self, places: list[int], then_bank: bool) -> None:
        """Refuse what keeping these, and perhaps banking, would run into."""
        worth = self.worth(self.faces_at(places))
        if not worth:
            raise Refused("no-score", "each die must score" if places else "keep a die that scores")
        if then_bank:
            self._check_opening(self.total + worth)

    def move_bank(self, arguments: str) -> None:
        self.expect_nothing(arguments)
        self._require_kept()
        if not self.total:
            raise Refused("roll-first", "roll first")
        self._check_opening(self.total)
        self.on_board = sorted(set(self.on_board + [self.seat]))
        self.farkles[self.seat] = 0
        self.scores[self.seat] += self.total
        self.announce(SCORE, f"{self.player} banks {self.total}")
        if self.last_turns is None and self.scores[self.seat] >= self.number("target"):
            self.last_turns, self.joinable = self.playing(), False
            self.announce(ROUND, f"Last turns: {self.player} has {self.scores[self.seat]}")
        self.pass_turn()

    def pass_turn(self) -> None:
        if self.last_turns is not None:
            self.last_turns = [seat for seat in self.last_turns if seat != self.seat and seat not in self.left]
            self.over = not self.last_turns
        if not self.over:
            super().pass_turn()

    def _require_kept(self) -> None:
        if self.must_keep:
            raise Refused("keep-first", "keep a die that scores")

    def _check_opening(self, total: int) -> None:
        if self.short_of_opening(total):
            raise Refused("opening", f"{self.options['opening']} to get on the board")


GAME = Farkle
