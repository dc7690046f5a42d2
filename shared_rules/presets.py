"""Named games that are one of the general tools with other defaults.

Each paragraph is a preset: `name | title | tool | options`, then `| teams` if it is played in teams, and below
that what it is. The table is one str, as MicroPython would keep every short one in RAM for good.
"""

from shared_rules.options import parse_options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Game
    from shared_rules.options import Option

_TABLE = """

camouflage | Camouflage | intervals | first=20, second=10, third=5, fourth=3
Hide within sight of the seeker, and closer each time.

chess-clock | Chess clock | turn-clock | per=game, seconds=600, increment=5
Ten minutes each, and five seconds more for each move.

manhunt | Manhunt | countdown | seconds=600
Stay uncaught until the buzzer.

quiet-game | Quiet Game | stopwatch |
How long can everybody keep quiet?

seven-up | Seven Up | countdown | seconds=60
Heads down and thumbs up, while the choosers choose.

werewolf | Werewolf day | countdown | seconds=180
The village talks until the buzzer, then votes.

bid-whist | Bid Whist | score-pad | target=7, floor=7 | teams
It ends when a team is at 7, or at minus 7.

blackjack | Blackjack chips | score-pad |
Enter the chips that each player won or lost.

bridge | Bridge | score-pad | | teams
Enter each side's points for the deal.

car-spotting | Car spotting | tally |
A point for whoever sees it first.

crazy-eights | Crazy Eights | score-pad | best=low, target=100
The cards left in your hand count against you.

eleusis | Eleusis | score-pad |
Enter the points when the secret rule is out.

ghost | Ghost | lives | lives=ghost
Finish a word, and you take a letter of GHOST.

golf | Golf | score-pad | best=low, rounds=9
Nine hands, and the lowest total wins.

kings-corner | Kings Corner | score-pad | best=low, target=100
The cards left in your hand count against you.

pinochle | Pinochle | score-pad |
Enter melds and tricks together, or minus a bid that was set.

rummy-500 | Rummy 500 | score-pad | target=500
Score what you laid down, less what is left in your hand.

spoons | Spoons | lives | lives=spoon
Miss a spoon, and you take a letter of SPOON.

thirty-one | Thirty-One | lives | lives=3, honour=yes
The lowest hand loses a life. After three you play on your honour.

twenty-questions | Twenty Questions | counter | from=20
Guess it before the questions run out.

two-truths-and-a-lie | Two Truths | tally |
Two Truths and a Lie: a point for spotting the lie, or for getting away with it.

uno | UNO | score-pad | target=500
Whoever goes out scores the cards that the others still hold.

"""


def names(tools: list[str] | None = None) -> list[str]:
    """Of all presets, or of those of some tools."""
    rows = [paragraph.split(b" |") for paragraph in _TABLE.encode().strip().split(b"\n\n")]  # a str is slow to make
    wanted = [b" " + tool.encode() for tool in tools or ()]
    return [str(row[0], "utf-8") for row in rows if tools is None or row[2] in wanted]


def look_up(name: str) -> list[str]:
    """A preset's title, tool, options, 'teams' or nothing, and summary. Empty if there is no such preset."""
    start = _TABLE.find(f"\n\n{name} |") + 2
    if start < 2 or "|" in name:
        return []
    heading, summary = _TABLE[start : _TABLE.find("\n\n", start)].split("\n")
    return [column.strip() for column in (heading + "|").split("|")[1:5]] + [summary]


def rules_of(name: str, tool: "type[Game]") -> "type[Game]":
    _, _, options, teams, summary = look_up(name)
    defaults = parse_options(options)
    attributes = {
        "summary": summary,
        "how_to_play": (summary,) + tool.how_to_play,
        "declared_options": tuple([_with_default(each, defaults.get(each.name)) for each in tool.declared_options]),
        "teams": bool(teams) or tool.teams,
    }
    return type(tool.__name__, (tool,), attributes)


def _with_default(option: "Option", default: int | str | None) -> "Option":
    if default is None:
        return option
    changed = object.__new__(type(option))
    for attribute, value in option.__dict__.items():
        setattr(changed, attribute, value)
    changed.default = option.parse(str(default))
    return changed
