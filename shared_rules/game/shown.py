"""What a game says of itself. Whatever shows a game shows a `view` of it, and takes all its words from here."""

from shared_rules.game.table_moves import TableMoves
from shared_rules.text import counted, split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

    from shared_rules.game.answers import ShownDie
    from shared_rules.grids import Grid


class Shown(TableMoves):
    wording: dict[str, str] = {}  # by verb, with {who} and {what}; where that will not do, write `say_VERB`
    shows_scores = True  # False where they only mark the winners: no places, totals or chart
    score_unit = ("point", "points")

    # On the box, and everywhere else.

    def status(self) -> str:
        """The turn so far, in a few words."""
        return ""

    def outlook(self) -> str:
        """What the player whose turn begins needs to know."""
        return f"has {self.scores[self.seat]}"

    def headline(self) -> str:
        """What to show largest while it is nobody's turn, such as a total."""
        return ""

    def weight(self) -> int:
        """How much the news matters, from 0 to 3. The box's sound and light are in proportion."""
        return 1

    def notes(self) -> list[str]:
        """What can be seen besides the scores and the dice, a line each."""
        return []

    def score_text(self, seat: int) -> str:
        return str(self.scores[seat])

    def tie_break(self) -> str:
        """Why the winner has won, if the scores are level."""
        return ""

    def finish_warning(self, move: str = "finish") -> str:
        """What `finish` would count, and what would come of it."""
        after = self.copy()
        after.play(move)
        if why := after.why_nobody_wins():
            return why + ", so nobody wins."
        names = [self.players[seat] for seat in after.winners()]
        result = names[0] + " wins" if len(names) == 1 else f"{len(names)} share the win"
        if not self.takes_turns or after.scores[: len(self.whole_scores)] != self.whole_scores:
            return f"The scores stand, and {result}."
        rounds = counted(self.whole_rounds, "whole round counts", "whole rounds count")
        return f"{rounds}{'' if after.scores == self.scores else ', and this one does not'}: {result}."

    # For onlookers.

    def shown_dice(self) -> "list[ShownDie]":
        return []

    def grids(self) -> "list[Grid]":
        """Its boards, for onlookers. The box draws its own."""
        return []

    def bar_chart(self) -> list[tuple[str, int, float]]:
        """For each bar: its label, how often that has come, and how often fair dice would give it."""
        return []

    def stage_reached(self) -> str:
        """Which turn or round this is, and of how many."""
        goes_round = self.takes_turns and len(self.players) > 1 and not self.grids()
        return f"Round {self.whole_rounds + 1}" if goes_round else ""

    def as_announced(self) -> "Self":
        """The table's view, less any news that the box is still keeping back."""
        return self.view()

    def epilogue(self) -> list[str]:
        """What was kept secret until the end, in paragraphs."""
        return []

    def what_happened(self, moves: dict[str, int]) -> str:
        """For the history, where there is no winner to name. `moves` has how many were made of each verb."""
        made = sum(moves.values())
        words = (self.headline() if made else "") or self.status()
        return words or (counted(made, "move") if made else "Opened, and not used")

    # Each move in words.

    def in_words(self, move: str, seat: int | None) -> str:
        """The move that has just been made in this seat's turn, as onlookers would tell it."""
        verb, what = split_verb(move.strip())
        verb, who = verb.lower(), "" if seat is None else self.players[seat]
        if verb in self.wording:
            return self.wording[verb].format(who=who, what=" ".join(what.replace(",", " ").split()))
        if say := getattr(self, "say_" + verb, None):
            return str(say(who, what))
        if verb == "bank":
            return f"{who} banks"
        if verb in self.table_verbs and verb not in self.verbs:
            return _table_move_in_words(self, verb, what)
        return (who + ": " if who else "") + (verb if verb in self.secret_verbs else f"{verb} {what}".strip())


def _table_move_in_words(game: Shown, verb: str, what: str) -> str:
    if verb == "leave":
        return f"{game.players[game.left[-1]]} leaves"
    if verb == "join":
        return f"{game.players[-1]} joins"
    if verb == "rejoin":
        return f"{game.players[int(what) - 1]} is back"
    if verb == "give":
        seat, points = what.split()
        return f"{game.players[int(seat) - 1]} is given {int(points)}"
    return "The game is finished" if game.endless or not game.players else "The game is finished early"
