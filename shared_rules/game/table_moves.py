"""What the table may do in any game: finish it early, leave, join, come back, give a head start, and undo."""

from shared_rules.errors import Refused
from shared_rules.game.answers import Undo
from shared_rules.game.rules import Rules
from shared_rules.text import split_verb, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


_UNDO_NAMES = {"end": "finish", "give": "head start"}
_MOST_GIVEN = 99_999


class TableMoves(Rules):
    table_verbs = ("finish", "end", "leave", "join", "rejoin", "give")
    joinable = True  # a latecomer who starts level with the last gains nothing
    leaving_is_final = False  # like being put out: nobody comes back, and the game decides whether it goes on
    score_step = 1  # of a head start, where no target gives the scale
    undo_names: dict[str, str] = {}  # where the verb will not do

    def undo_step(self, moves: "Iterator[str]") -> Undo | None:
        """What one undo takes back, given the moves that stand, newest first."""
        for move in moves:
            verb = split_verb(move)[0]
            return Undo(self.undo_names.get(verb) or _UNDO_NAMES.get(verb, verb), seen=verb == "roll")
        return None

    def has_missed_play(self, seat: int) -> bool:
        """Whether somebody who is away has gone without a turn or a hand, which pays where low wins."""
        return False

    def move_finish(self, arguments: str) -> None:
        """Only whole rounds count."""
        self.move_end(arguments)
        self.cut_short = True
        if self.takes_turns:
            self.scores = self.whole_scores + self.opening_scores()[len(self.whole_scores) :]

    def move_end(self, arguments: str) -> None:
        """The scores stand as they are, even in the middle of a round."""
        self.expect_nothing(arguments)
        self.over = True

    def move_leave(self, arguments: str) -> None:
        if len(self.seats_in()) < 2:
            raise Refused("last-player", "nobody would be left")
        seat = whole_number(arguments, 1, len(self.players), "the seat") - 1
        if seat in self.left:
            raise Refused("seat-out", f"{self.players[seat]} has already left")
        self.left.append(seat)
        self.picks = self.picks if self.takes_turns else None  # they may be seats
        if len(self.playing()) < self.min_players:
            self.over = True
        elif seat == self.seat:
            self.pass_turn()

    def move_join(self, arguments: str) -> None:
        if not self.joinable:
            raise Refused("not-joinable", "too late to join")
        self.check_players(self.players + [arguments])
        if self.lowest_wins:
            self.unranked.append(len(self.players))
        self.players.append(arguments)
        self.scores.append(0)
        self.head_starts.append(0)

    def move_rejoin(self, arguments: str) -> None:
        """Turns that were missed stay missed."""
        seat = whole_number(arguments, 1, len(self.players), "the seat") - 1
        if seat not in self.left:
            raise Refused("seat-in", f"{self.players[seat]} has not left")
        self.left.remove(seat)
        if self.lowest_wins:
            self.unranked.append(seat)

    def move_give(self, arguments: str) -> None:
        if not self.scores_add_up or not self.players:
            raise Refused("no-head-start", "scores do not add up in this game")
        seat_text, points_text = split_verb(arguments)
        seat = whole_number(seat_text, 1, len(self.players), "the seat") - 1
        points = whole_number(points_text, -_MOST_GIVEN, _MOST_GIVEN, "a head start")
        if seat in self.left:
            raise Refused("seat-out", f"{self.players[seat]} has left")
        goal = self.goal()
        if goal and points > 0 and self.scores[seat] + points >= goal:
            raise Refused("too-much", f"a head start must stay under {goal}")
        self.scores[seat] += points
        self.head_starts[seat] += points
        self.unranked += [seat] if points else []
        if seat < len(self.whole_scores):
            self.whole_scores[seat] += points
