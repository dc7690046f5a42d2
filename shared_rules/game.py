"""What every game has: seats, turns, scores, and the moves `finish`, `end`, `leave`, `join`, `rejoin`, `give`.

Invariants:
- A game is its players, its options and its moves. The same three always give the same state.
- A move is checked in full before anything changes, so a refused move leaves no trace.
- A game's attributes are numbers, text, None, and lists and str-keyed dicts of those: they survive JSON.
- Whatever shows a game shows a `view` of it, and takes from that all that it says of the game.
- Seats count from 0 here and from 1 in move text. A player who leaves keeps their seat and score.
"""

from shared_rules.answers import DRAW, SIDE, UNDECIDED, WIN, Result, ShownDie, Undo
from shared_rules.chance import Throw
from shared_rules.errors import Refused
from shared_rules.options import Option, resolve
from shared_rules.text import check_name, counted, quoted, split_verb, whole_number, whole_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any, Self

    from shared_rules.chance import Chance
    from shared_rules.grids import Grid

# The kinds of news. Each ends a turn or a round, and picks the box's sound and light.
SCORE, BUST, TIME, ROUND = "score", "bust", "time", "round"

_TABLE_VERBS = ("finish", "end", "leave", "join", "rejoin", "give")
_UNDO_NAMES = {"end": "finish", "give": "head start"}
_MOST_GIVEN = 99_999


def _copied(value: "Any") -> "Any":
    if isinstance(value, list):
        return [_copied(each) for each in value]
    return {key: _copied(each) for key, each in value.items()} if isinstance(value, dict) else value


class Game:
    """Subclass this, list the `verbs`, and write a `move_VERB(self, arguments)` for each."""

    summary = ""
    how_to_play: tuple[str, ...] = ()  # what holds under any options; `house_rules` has the rest
    declared_options: tuple[Option, ...] = ()
    common_options: tuple[str, ...] | None = None  # the one or two that set-up shows; without this, the first
    verbs: tuple[str, ...] = ()
    preset_options: dict[str, int | str] = {}  # what the first paragraph of a preset takes for granted
    verbs_when_over: tuple[str, ...] = ()
    chance_verbs: tuple[str, ...] = ("roll",)  # nobody chooses what follows these
    secret_verbs: tuple[str, ...] = ()  # onlookers must not see what follows these
    clock_verbs: tuple[str, ...] = ("start",)  # these set a clock going afresh
    wording: dict[str, str] = {}  # by verb, with {who} and {what}; where that will not do, write `say_VERB`
    undo_names: dict[str, str] = {}  # where the verb will not do
    lists_every_move = True  # False where the table's cards or clock decide, and `choices` gives examples
    has_own_rounds = False  # it calls `close_round` itself; otherwise a round is a turn each
    hand_stays = False  # the dice are what a turn made, even if a choice ended it and not a roll
    min_players = 1
    max_players = 8
    teams = False  # the names are of teams
    uses_prompts = False
    takes_slips = True  # the players' own, on paper or from their phones, in place of a pack's prompts
    lowest_wins = False
    scores_add_up = True  # so a head start can be given
    shows_scores = True  # False where they only mark the winners: no places, totals or chart
    score_step = 1  # of a head start, where no target gives the scale
    joinable = True  # a latecomer who starts level with the last gains nothing
    leaving_is_final = False  # like being put out: nobody comes back, and the game decides whether it goes on
    is_for_a_crowd = False  # set-up asks how many play, and numbers those who have no name
    takes_turns = True
    endless = False  # only `finish` or `end` finishes it
    is_contest = True  # a win counts in the players' records
    is_aid = False  # to a game on the table: nobody wins it, and leaving it is its end
    sides = 6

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
        self.dice: list[int] = []  # the faces on the table, which stay until the next roll
        self.news: list[tuple[str, str]] = []  # (kind, sentence): what the last move brought about
        self.thrown_by: int | None = None  # whose those dice are, for as long as they tell of that turn
        self.made = ""  # and what came of them, once the turn is over
        self.picks: list[int] | None = None  # see `hold`
        self.had_turn: list[int] = []  # in this round
        self.whole_rounds = 0
        self.whole_scores: list[int] = []  # as those rounds left them
        self.cut_short = False  # by `finish`
        self._handlers = {verb: getattr(type(self), "move_" + verb) for verb in self.verbs + _TABLE_VERBS}
        self.begin()
        self.begin_turn()
        self.opening_score = self.scores[0] if players else 0

    @classmethod
    def explain(cls, options: dict[str, int | str] | None = None) -> list[str]:
        """How to play with these options, in paragraphs."""
        values = resolve(cls.declared_options, options or {})
        as_preset = all(values[name] == value for name, value in cls.preset_options.items())
        in_force = [f"{each.label}: {each.shown(values[each.name])}." for each in cls.declared_options]
        paragraphs = list(cls.how_to_play[0 if as_preset else 1 :]) + cls.house_rules(values)
        return paragraphs + [" ".join(in_force)] if in_force else paragraphs

    @classmethod
    def computer_can_play(cls) -> bool:
        return cls.lists_every_move and cls.takes_turns and cls.max_players > 0 and not cls.teams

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

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        """The paragraphs of how to play that depend on the options."""
        return []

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

    def next_throw(self) -> Throw:
        return Throw(self.dice_due(), self.sides)

    def chances(self) -> "list[Chance]":
        """What may be left to chance now, the usual one first. Empty if no chance is due."""
        return [self.next_throw()] if "roll" in self.legal_moves() else []

    def die_kind(self) -> str:
        return f"d{self.sides}"

    def shown_dice(self) -> list[ShownDie]:
        """The dice as onlookers are to see them."""
        kind, held = self.die_kind(), self.held_places()
        shown = [ShownDie(kind, face, place) for place, face in enumerate(self.dice)]
        for die in shown:
            die.held = die.place in held
        return shown

    def faces_thrown(self, numbers: list[int]) -> list[tuple[int, int]]:
        """The sides and the face of each die in the roll just made, which these numbers followed."""
        return [(self.sides, face) for face in numbers]

    def held_places(self) -> list[int]:
        """The dice that stay out of the next roll."""
        return []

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

    def notes(self) -> list[str]:
        """What can be seen besides the scores and the dice, a line each."""
        return []

    def grids(self) -> "list[Grid]":
        """Its boards, for onlookers. The box draws its own."""
        return []

    def stage_reached(self) -> str:
        """Which turn or round this is, and of how many. Like the next three, it is for onlookers, and not built in."""
        rounds = self.options.get("rounds")
        if isinstance(rounds, int):
            return f"Round {self.whole_rounds + 1} of {rounds}" if rounds > 1 else ""
        goes_round = self.takes_turns and len(self.players) > 1 and not self.grids()
        return f"Round {self.whole_rounds + 1}" if goes_round else ""

    def bar_chart(self) -> list[tuple[str, int, float]]:
        """For each bar: its label, how often that has come, and how often fair dice would give it."""
        return []

    def count_in_question(self, last_move: str) -> str:
        """What the box asks the table to agree to before it names a winner."""
        return ""

    def as_announced(self) -> "Self":
        """The table's view, less any news that the box is still keeping back."""
        return self.view()

    def epilogue(self) -> list[str]:
        """What was kept secret until the end, in paragraphs."""
        return []

    def headline(self) -> str:
        """What to show largest while it is nobody's turn, such as a total."""
        return ""

    def status(self) -> str:
        """The turn so far, in a few words."""
        return ""

    def outlook(self) -> str:
        """What the player whose turn begins needs to know."""
        return f"has {self.scores[self.seat]}"

    def goal(self) -> int:
        """The score that ends the game, or 0."""
        goal = self.options.get("target", self.options.get("wins"))
        return goal if isinstance(goal, int) else 0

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

    def undo_step(self, moves: "Iterator[str]") -> Undo | None:
        """What one undo takes back, given the moves that stand, newest first."""
        for move in moves:
            verb = split_verb(move)[0]
            return Undo(self.undo_names.get(verb) or _UNDO_NAMES.get(verb, verb), seen=verb == "roll")
        return None

    def seat_options(self) -> list[Option]:
        """What each seat may have its own value of. The option's name is the move that sets it: `NAME SEAT VALUE`."""
        return []

    def rematch_moves(self, players: list[str]) -> list[str]:
        """What a rematch between these players begins with."""
        return []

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

    def result(self) -> Result:
        if not self.over or not self.players or (self.cut_short and self._why_nobody_wins()):
            return Result(UNDECIDED, [])
        if self.is_draw():
            return Result(DRAW, [])
        if side := self.winning_side():
            return Result(SIDE, side[1], side[0])
        ranked = self.standings()
        return Result(WIN, [seat for seat in ranked if self.ranking_key(seat) == self.ranking_key(ranked[0])])

    def winners(self) -> list[int]:
        return self.result().winners if self.over else []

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

    def picked(self) -> list[int]:
        return self.suggestion() if self.picks is None else self.picks

    def hold(self, picks: list[int]) -> None:
        """Pick just these, until the next move. It decides nothing, so it is no move, but it is not to be lost."""
        if self.over or len(set(picks) & set(self.pickable())) < len(picks):
            raise Refused("not-now", "that cannot be picked now")
        self.picks = list(picks)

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
            self.thrown_by = seat if self.dice and (verb == "roll" or self.hand_stays) else None
            self.made = self.news[0][1] if self.news else ""

    def in_words(self, move: str, seat: int | None) -> str:
        """The move that has just been made in this seat's turn, as onlookers would tell it."""
        verb, what = split_verb(move.strip())
        verb, who = verb.lower(), "" if seat is None else self.players[seat]
        if verb in self.wording:
            return self.wording[verb].format(who=who, what=" ".join(what.replace(",", " ").split()))
        if say := getattr(self, "say_" + verb, None):
            return str(say(who, what))
        return (who + ": " if who else "") + (verb if verb in self.secret_verbs else f"{verb} {what}".strip())

    def finish_warning(self, move: str = "finish") -> str:
        """What `finish` would count, and what would come of it."""
        after = self.copy()
        after.play(move)
        if why := after._why_nobody_wins():
            return why + ", so nobody wins."
        names = [self.players[seat] for seat in after.winners()]
        result = names[0] + " wins" if len(names) == 1 else f"{len(names)} share the win"
        if not self.takes_turns or after.scores[: len(self.whole_scores)] != self.whole_scores:
            return f"The scores stand, and {result}."
        rounds = counted(self.whole_rounds, "whole round counts", "whole rounds count")
        return f"{rounds}{'' if after.scores == self.scores else ', and this one does not'}: {result}."

    def _why_nobody_wins(self) -> str:
        if self.takes_turns and not self.whole_rounds:
            return "No round is complete"
        opening = self._opening_scores()
        return "Nobody has scored" if all(self.scores[seat] == opening[seat] for seat in self.seats_in()) else ""

    def _opening_scores(self) -> list[int]:
        return [self.opening_score + given for given in self.head_starts]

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

    def close_round(self) -> None:
        self.had_turn, self.whole_scores = [], list(self.scores)
        self.whole_rounds += 1

    def give_turn(self, seat: int) -> None:
        if not self.has_own_rounds:
            self.had_turn.append(self.seat)
            if all(each in self.had_turn for each in self.playing()):
                self.close_round()
        self.seat, self.picks = seat, None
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

    def move_finish(self, arguments: str) -> None:
        """Only whole rounds count."""
        self.move_end(arguments)
        self.cut_short, self.thrown_by = True, None
        if self.takes_turns:
            self.scores = self.whole_scores + self._opening_scores()[len(self.whole_scores) :]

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

    def say_roll(self, who: str, what: str) -> str:
        if "roll" in self.secret_verbs:
            return "The dice are shaken"
        faces = " ".join(what.replace(",", " ").split())
        return f"{who} rolls {faces}" if who else f"Rolled {faces}"

    def say_bank(self, who: str, what: str) -> str:
        return f"{who} banks"

    def say_finish(self, who: str, what: str) -> str:
        return "The game is finished" if self.endless or not self.players else "The game is finished early"

    say_end = say_finish

    def say_leave(self, who: str, what: str) -> str:
        return f"{self.players[self.left[-1]]} leaves"

    def say_join(self, who: str, what: str) -> str:
        return f"{self.players[-1]} joins"

    def say_rejoin(self, who: str, what: str) -> str:
        return f"{self.players[int(what) - 1]} is back"

    def say_give(self, who: str, what: str) -> str:
        if "give" in self.verbs:  # a game's own move of that name
            return f"{who}: give {what}".strip()
        seat, points = what.split()
        return f"{self.players[int(seat) - 1]} is given {int(points)}"
