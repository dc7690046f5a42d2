"""What every game has: seats, turns, scores, and the moves `end`, `leave` and `join`.

Invariants:
- A game is its players, its options and its moves. The same three always give the same state.
- A move is checked in full before anything changes, so a refused move leaves no trace.
- A game's attributes are numbers, text, None, and lists and str-keyed dicts of those: they survive JSON.
- Seats count from 0 here and from 1 in move text. A player who leaves keeps their seat and score.
"""

from shared_rules.errors import Refused
from shared_rules.options import Option, resolve
from shared_rules.text import check_name, counted, quoted, split_verb, whole_number, whole_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# The kinds of news. Each ends a turn or a round, and picks the box's sound and light.
SCORE, BUST, TIME, ROUND = "score", "bust", "time", "round"

_TABLE_VERBS = ("end", "leave", "join")


class Game:
    """Subclass this, list the `verbs`, and write a `move_VERB(self, arguments)` for each."""

    summary = ""
    how_to_play: tuple[str, ...] = ()
    declared_options: tuple[Option, ...] = ()
    verbs: tuple[str, ...] = ()
    verbs_when_over: tuple[str, ...] = ()
    min_players = 1
    max_players = 8
    teams = False  # the names are of teams
    uses_prompts = False
    lowest_wins = False
    joinable = True  # a latecomer gains nothing over the others
    takes_turns = True
    endless = False  # only `end` finishes it
    is_contest = True  # a win counts in the players' records
    sides = 6

    def __init__(self, players: "Sequence[str]", options: dict[str, int | str] | None = None) -> None:
        self.check_players(players)
        self.options = resolve(self.declared_options, options or {})
        self.players = list(players)
        self.scores = [0] * len(players)
        self.left: list[int] = []
        self.seat = 0  # whose turn it is, or was when the game ended
        self.mid_turn = False  # that seat has made a move in this turn
        self.over = False
        self.dice: list[int] = []  # the faces on the table, which stay until the next roll
        self.news: list[tuple[str, str]] = []  # (kind, sentence): what the last move brought about
        self._handlers = {verb: getattr(type(self), "move_" + verb) for verb in self.verbs + _TABLE_VERBS}
        self.begin()
        self.begin_turn()

    @classmethod
    def check_players(cls, players: "Sequence[str]") -> None:
        if len(players) < cls.min_players:
            raise Refused("too-few", "needs at least " + counted(cls.min_players, "team" if cls.teams else "player"))
        if len(players) > cls.max_players:
            most = f"at most {cls.max_players}{' teams' * cls.teams} can play"
            raise Refused("too-many", most if cls.max_players else "takes no players")
        for seat, name in enumerate(players):
            check_name(name, list(players[:seat]))

    # For a game to fill in.

    def begin(self) -> None:
        """Set up the game's own state, before the first `begin_turn`."""

    def begin_turn(self) -> None:
        """Set up the state that lasts one turn."""

    def choices(self) -> list[str]:
        """The game's own legal moves, or examples where they are very many.

        A bare `roll` stands for any faces of `dice_due()` dice.
        """
        raise NotImplementedError

    def dice_due(self) -> int:
        """How many dice the next roll throws."""
        return 0

    def status(self) -> str:
        """The turn so far, in a few words."""
        return ""

    def outlook(self) -> str:
        """What the player whose turn begins needs to know."""
        return f"has {self.scores[self.seat]}"

    def is_out(self, seat: int) -> bool:
        """Whether the game itself has put this player out."""
        return False

    def ranking_key(self, seat: int) -> tuple[int, ...]:
        """Less is better, and equal is a tie."""
        return (self.scores[seat] if self.lowest_wins else -self.scores[seat],)

    def score_text(self, seat: int) -> str:
        return str(self.scores[seat])

    # For whoever runs a game.

    @property
    def turn(self) -> int | None:
        return self.seat if self.takes_turns and self.players and not self.over else None

    def seats_in(self) -> list[int]:
        return [seat for seat in range(len(self.players)) if seat not in self.left]

    def playing(self) -> list[int]:
        """The seats that still take turns."""
        return [seat for seat in self.seats_in() if not self.is_out(seat)]

    def standings(self) -> list[int]:
        """The seats still in, best first."""
        return sorted(self.seats_in(), key=lambda seat: (self.ranking_key(seat), seat))

    def winners(self) -> list[int]:
        ranked = self.standings() if self.over else []
        return [seat for seat in ranked if self.ranking_key(seat) == self.ranking_key(ranked[0])]

    def legal_moves(self) -> list[str]:
        """The moves of play. `end`, `leave` and `join` are left out."""
        return [] if self.over else self.choices()

    def state(self) -> "dict[str, Any]":
        return {name: value for name, value in self.__dict__.items() if name != "_handlers"}

    def restore(self, state: "dict[str, Any]") -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self.news = [(kind, sentence) for kind, sentence in self.news]

    def play(self, move: str) -> None:
        """Apply one line of move text, or raise `Refused`."""
        verb, arguments = split_verb(move)
        if verb not in self._handlers:
            verb = verb.lower()
        if verb not in self._handlers:
            known = ", ".join(self.verbs + _TABLE_VERBS)
            raise Refused("unknown-move", f"unknown move {quoted(verb)}; the moves are {known}")
        if self.over and verb not in self.verbs_when_over:
            raise Refused("game-over", "the game is over")
        before = self.news, self.mid_turn
        self.news = []
        self.mid_turn |= verb not in _TABLE_VERBS
        try:
            self._handlers[verb](self, arguments.rstrip())
        except Refused:
            self.news, self.mid_turn = before
            raise

    # For a game to build on.

    @property
    def player(self) -> str:
        return self.players[self.seat]

    def number(self, option: str) -> int:
        return int(self.options[option])

    def announce(self, kind: str, sentence: str) -> None:
        self.news.append((kind, sentence))

    def seat_after(self, seat: int) -> int:
        seats = self.playing()
        later = [other for other in seats if other > seat]
        return (later or seats)[0]

    def give_turn(self, seat: int) -> None:
        self.seat = seat
        self.mid_turn = False
        self.begin_turn()

    def pass_turn(self) -> None:
        self.give_turn(self.seat_after(self.seat))

    def read_faces(self, arguments: str, count: int) -> list[int]:
        faces = whole_numbers(arguments, 1, self.sides, "a face")
        if len(faces) != count:
            raise Refused("dice-count", f"this roll is of {counted(count, 'die', 'dice')}, not {len(faces)}")
        return faces

    def expect_nothing(self, arguments: str) -> None:
        if arguments:
            raise Refused("bad-arguments", f"nothing follows this move, but here is {quoted(arguments)}")

    # The moves of every game.

    def move_end(self, arguments: str) -> None:
        self.expect_nothing(arguments)
        self.over = True

    def move_leave(self, arguments: str) -> None:
        if len(self.seats_in()) < 2:
            raise Refused("last-player", "nobody would be left")
        seat = whole_number(arguments, 1, len(self.players), "the seat") - 1
        if seat in self.left:
            raise Refused("seat-out", f"{self.players[seat]} has already left")
        self.left.append(seat)
        if len(self.playing()) < self.min_players:
            self.over = True
        elif seat == self.seat:
            self.pass_turn()

    def move_join(self, arguments: str) -> None:
        if not self.joinable:
            raise Refused("not-joinable", "too late to join")
        self.check_players(self.players + [arguments])
        self.players.append(arguments)
        self.scores.append(0)
