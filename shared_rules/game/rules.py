"""A game's state, its moves, whose turn it is and who has won.

Invariants:
- A game is its players, its options and its moves. The same three always give the same state.
- A move is checked in full before anything changes, so a refused move leaves no trace.
- A game's attributes are numbers, text, None, and lists and str-keyed dicts of those: they survive JSON.
- Seats count from 0 here and from 1 in move text. A player who leaves keeps their seat and score.
"""

from shared_rules.errors import Refused
from shared_rules.game.answers import DRAW, SIDE, UNDECIDED, WIN, Result
from shared_rules.game.facts import Facts
from shared_rules.options import resolve
from shared_rules.text import quoted, split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Self

    from shared_rules.chance import Chance

# The kinds of news. Each ends a turn or a round, and picks the box's sound and light.
SCORE, BUST, TIME, ROUND = "score", "bust", "time", "round"


def _copied(value: "Any") -> "Any":
    if isinstance(value, list):
        return [_copied(each) for each in value]
    return {key: _copied(each) for key, each in value.items()} if isinstance(value, dict) else value


class Rules(Facts):
    verbs: tuple[str, ...] = ()
    table_verbs: tuple[str, ...] = ()
    verbs_when_over: tuple[str, ...] = ()
    chance_verbs: tuple[str, ...] = ("roll",)  # nobody chooses what follows these
    secret_verbs: tuple[str, ...] = ()  # onlookers must not see what follows these
    has_own_rounds = False  # it calls `close_round` itself; otherwise a round is a turn each

    def __init__(self, players: "Sequence[str]", options: dict[str, int | str] | None = None) -> None:
        self.check_players(players)
        self.options = resolve(self.declared_options, options or {})
        self.players = list(players)
        self.scores = [0] * len(players)
        self.left: list[int] = []
        self.head_starts = [0] * len(players)  # what `give` has put in those scores
        self.unranked: list[int] = []  # seats whose scores set no record
        self.seat = 0  # whose turn it is, or was when the game ended
        self.mid_turn = False  # that seat has made a move in this turn
        self.over = False
        self.news: list[tuple[str, str]] = []  # (kind, sentence): what the last move brought about
        self.picks: list[int] | None = None  # see `hold`
        self.had_turn: list[int] = []  # in this round
        self.whole_rounds = 0
        self.whole_scores: list[int] = []  # as those rounds left them
        self.cut_short = False  # by `finish`
        self._handlers = {verb: getattr(type(self), "move_" + verb) for verb in self.verbs + self.table_verbs}
        self.begin()
        self.begin_turn()
        self.opening_score = self.scores[0] if players else 0

    # For a game to fill in.

    def begin(self) -> None:
        """Set up the game's own state, before the first `begin_turn`."""

    def begin_turn(self) -> None:
        """Set up the state that lasts one turn."""

    def choices(self) -> list[str]:
        """The game's own legal moves, or examples where they are very many. Chance is its bare verb."""
        raise NotImplementedError

    def chances(self) -> "list[Chance]":
        """What may be left to chance now, the usual one first. Empty if no chance is due."""
        return []

    def after_move(self, verb: str, seat: int) -> None:
        """One of its own, which was made in this seat's turn."""

    def pickable(self) -> list[int]:
        """What a player may pick before making a move with it: the places of dice, or tiles, or seats."""
        return []

    def suggestion(self) -> list[int]:
        """What is picked until the player says otherwise."""
        return []

    def moves_before(self, verb: str) -> list[str]:
        """The moves that what is picked comes to, on the way to this one. Raises `Refused` if they would be."""
        return []

    def has_secret(self) -> bool:
        return False

    def forget_secrets(self, seat: int | None) -> None:
        """Blank, in a copy, all that this seat may not see. None is the table."""

    def is_out(self, seat: int) -> bool:
        """Whether the game itself has put this player out."""
        return False

    def ranking_key(self, seat: int) -> tuple[int, ...]:
        """Less is better, and equal is a tie."""
        return (self.scores[seat] if self.lowest_wins else -self.scores[seat],)

    def is_draw(self) -> bool:
        return False

    def winning_side(self) -> tuple[str, list[int]] | None:
        """Its name and its seats, in a game that a whole side has won."""
        return None

    # For a game to build on.

    @property
    def player(self) -> str:
        return self.players[self.seat]

    def number(self, option: str) -> int:
        return int(self.options[option])

    def announce(self, kind: str, sentence: str) -> None:
        self.news.append((kind, sentence))

    def expect_nothing(self, arguments: str) -> None:
        if arguments:
            raise Refused("bad-arguments", f"nothing follows this move, but here is {quoted(arguments)}")

    def seat_after(self, seat: int) -> int:
        seats = self.playing()
        later = [other for other in seats if other > seat]
        return (later or seats)[0]

    def pass_turn(self) -> None:
        self.give_turn(self.seat_after(self.seat))

    def give_turn(self, seat: int) -> None:
        if not self.has_own_rounds:
            self.had_turn.append(self.seat)
            if all(each in self.had_turn for each in self.playing()):
                self.close_round()
        self.seat, self.picks = seat, None
        self.mid_turn = False
        self.begin_turn()

    def close_round(self) -> None:
        self.had_turn, self.whole_scores = [], list(self.scores)
        self.whole_rounds += 1

    # For whoever runs a game.

    def play(self, move: str) -> None:
        """Apply one line of move text, or raise `Refused`."""
        verb, arguments = split_verb(move)
        if verb not in self._handlers:
            verb = verb.lower()
        if verb not in self._handlers:
            known = ", ".join(self.verbs + self.table_verbs)
            raise Refused("unknown-move", f"unknown move {quoted(verb)}; the moves are {known}")
        if self.over and verb not in self.verbs_when_over:
            raise Refused("game-over", "the game is over")
        before, seat, of_play = (self.news, self.mid_turn), self.seat, verb in self.verbs
        self.news = []
        self.mid_turn |= of_play
        try:
            self._handlers[verb](self, arguments.rstrip())
        except Refused:
            self.news, self.mid_turn = before
            raise
        if of_play:
            self.picks = None
            self.after_move(verb, seat)

    def legal_moves(self) -> list[str]:
        """The moves of play. Those of every game, such as `leave`, are left out."""
        return [] if self.over else self.choices()

    def decisions(self) -> list[str] | None:
        """Exactly the legal moves that are not chance. None in a game that no program could play."""
        if not self.lists_every_move:
            return None
        return [move for move in self.legal_moves() if split_verb(move)[0] not in self.chance_verbs]

    def has_choice(self) -> bool:
        return len(self.decisions() or ()) + len(self.chances()) > 1

    def picked(self) -> list[int]:
        return self.suggestion() if self.picks is None else self.picks

    def hold(self, picks: list[int]) -> None:
        """Pick just these, until the next move. It decides nothing, so it is no move, but it is not to be lost."""
        if self.over or len(set(picks) & set(self.pickable())) < len(picks):
            raise Refused("not-now", "that cannot be picked now")
        self.picks = list(picks)

    @property
    def turn(self) -> int | None:
        return self.seat if self.takes_turns and self.players and not self.over else None

    def seats_in(self) -> list[int]:
        return [seat for seat in range(len(self.players)) if seat not in self.left]

    def playing(self) -> list[int]:
        """The seats that still take turns."""
        return [seat for seat in self.seats_in() if not self.is_out(seat)]

    def goal(self) -> int:
        """The score that ends the game, or 0."""
        goal = self.options.get(self.goal_option)
        return goal if isinstance(goal, int) else 0

    def standings(self) -> list[int]:
        """The seats still in, best first."""
        return sorted(self.seats_in(), key=lambda seat: (self.ranking_key(seat), seat))

    def result(self) -> Result:
        if not self.over or not self.players or (self.cut_short and self.why_nobody_wins()):
            return Result(UNDECIDED, [])
        if self.is_draw():
            return Result(DRAW, [])
        if side := self.winning_side():
            return Result(SIDE, side[1], side[0])
        ranked = self.standings()
        return Result(WIN, [seat for seat in ranked if self.ranking_key(seat) == self.ranking_key(ranked[0])])

    def winners(self) -> list[int]:
        return self.result().winners if self.over else []

    def why_nobody_wins(self) -> str:
        if self.takes_turns and not self.whole_rounds:
            return "No round is complete"
        opening = self.opening_scores()
        return "Nobody has scored" if all(self.scores[seat] == opening[seat] for seat in self.seats_in()) else ""

    def opening_scores(self) -> list[int]:
        return [self.opening_score + given for given in self.head_starts]

    def view(self, seat: int | None = None) -> "Self":
        """The game as this seat may see it, or without one the table. It is to be read, or copied and played on."""
        if not self.has_secret():
            return self
        view = self.copy()
        view.forget_secrets(seat)
        return view

    def copy(self) -> "Self":
        twin = object.__new__(type(self))
        twin._handlers = self._handlers
        for name, value in self.state().items():
            setattr(twin, name, value)
        return twin

    def state(self) -> "dict[str, Any]":
        return {name: _copied(value) for name, value in self.__dict__.items() if name != "_handlers"}

    def restore(self, state: "dict[str, Any]") -> None:
        for name, value in state.items():
            setattr(self, name, _copied(value))
        self.news = [(kind, sentence) for kind, sentence in self.news]
