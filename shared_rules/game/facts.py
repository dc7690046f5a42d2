"""What is known of a game before it is played. Its title and group stand beside it, in its module."""

from shared_rules.errors import Refused
from shared_rules.options import Option, resolve
from shared_rules.text import check_name, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Facts:
    summary = ""
    how_to_play: tuple[str, ...] = ()  # what holds under any options; `house_rules` has the rest

    declared_options: tuple[Option, ...] = ()
    common_options: tuple[str, ...] | None = None  # the one or two that set-up shows; without this, the first
    goal_option = "target"  # which holds the score that ends the game, if it has such an option
    preset_options: dict[str, int | str] = {}  # what the first paragraph of a preset takes for granted
    preset_keys: tuple[str, ...] = ()  # further attributes that a preset may set

    min_players = 1
    max_players = 8
    teams = False  # the names are of teams
    is_for_a_crowd = False  # set-up asks how many play, and numbers those who have no name
    takes_turns = True

    lowest_wins = False
    scores_add_up = True  # so a head start can be given
    endless = False  # only `finish` or `end` finishes it
    is_contest = True  # a win counts in the players' records
    is_aid = False  # to a game on the table: nobody wins it, and leaving it is its end
    lists_every_move = True  # False where the table's cards or clock decide, and `choices` gives examples

    @classmethod
    def offered_options(cls) -> list[Option]:
        return [option for option in cls.declared_options if option.is_offered]

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        """The paragraphs of how to play that depend on the options."""
        return []

    @classmethod
    def explain(cls, options: dict[str, int | str] | None = None) -> list[str]:
        """How to play with these options, in paragraphs."""
        values = resolve(cls.declared_options, options or {})
        as_preset = all(values[name] == value for name, value in cls.preset_options.items())
        in_force = [f"{each.label}: {each.shown(values[each.name])}." for each in cls.offered_options()]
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
