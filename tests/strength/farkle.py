"""Farkle's levels: their mean turn and their chance in a chase, from every roll that they can meet."""

from functools import cache

from gamebox.coach.solvers.farkle import turn_of
from gamebox.coach.solvers.farkle_rolls import Keeps, rolls_of
from gamebox.opponents import playing
from gamebox.opponents.simulation import SetUp, share_text, simulate
from shared_rules.games.dice.farkle import Farkle
from shared_rules.opponents import strategy_of
from shared_rules.strategy import EASY, EXPERT, FAIR, decided

NEGLIGIBLE = 1e-8
HOUSE_RULES = {
    "once on the board": {"opening": 0},
    "with a first bank of 500": {},
    "doubling, three 1s 300, no sets, first bank 1000": {
        "table": "doubling",
        "triple_ones": 300,
        "opening": 1000,
        **dict.fromkeys(("straight", "three_pairs", "two_triples"), "none"),
    },
    "adding, a straight of 10000, first bank 5000, on a third farkle": {
        "table": "adding",
        "opening": 5000,
        "three_farkles": 1000,
        "straight": 10000,
    },
}


def new_turn(options, behind=None):
    """On two farkles, and so far from the target that it does not matter. With `behind`, it is the last turn."""
    game = Farkle(["A", "B"], options)
    game.scores, game.farkles[0] = [-99_999, 0], 2
    if behind is not None:
        game.scores, game.last_turns = [20_000 - behind, 20_000], [0]
    return game


def banked(game, level):
    """The chance of each total that the turn can bank. Of rolls that have the same keeps, one is played."""
    strategy, keeps = strategy_of("farkle", b"", playing.tables), Keeps(game.copy())
    game.worth = lambda faces: keeps.worth(tuple(sorted(faces)))

    @cache
    def scoring_rolls(dice):
        groups = {}
        for roll, ways in rolls_of(dice):
            if best := tuple(keeps.best(roll)):
                groups.setdefault(best, [roll, 0])[1] += ways / 6**dice
        return groups.values()

    rolling, totals = {(0, 6): 1.0}, {}
    while rolling:
        total, dice = min(rolling)
        reached = rolling.pop((total, dice))
        if reached < NEGLIGIBLE:
            totals[total] = totals.get(total, 0) + reached
            continue
        for roll, chance in scoring_rolls(dice):
            game.total, game.held, game.dice = total, list(range(dice, 6)), [*roll, *[1] * (6 - dice)]
            game.scoring, game.must_keep = game.best_keep(), True
            plan = decided(strategy.weigh(game, level))
            after = total + game.worth(game.faces_at(plan.picks))
            found, key = (totals, after) if plan.move == "bank" else (rolling, (after, dice - len(plan.picks) or 6))
            found[key] = found.get(key, 0) + reached * chance
    return totals


def mean_turn(options, level):
    game = new_turn(options)
    totals = banked(game, level)
    return sum(total * chance for total, chance in totals.items()) - game.number("three_farkles") * (
        1 - sum(totals.values())
    )


def best_mean_turn(options):
    return turn_of(new_turn(options)).roll(6, 0).real


def takes_the_lead(behind, level):
    return sum(chance for total, chance in banked(new_turn({}, behind), level).items() if total > behind)


def best_chance_to_lead(behind):
    return turn_of(new_turn({}, behind + 1)).roll(6, 0).real  # which cannot end level


def figures():
    rows = [
        (f"Farkle, {what}: expert's mean turn", f"{mean_turn(options, EXPERT):.4f}, of {best_mean_turn(options):.4f}")
        for what, options in HOUSE_RULES.items()
    ]
    for level in (FAIR, EASY):
        rows.append((f"Farkle, once on the board: {level}'s mean turn", f"{mean_turn({'opening': 0}, level):.4f}"))
    for behind in (1000, 3000, 6000):
        chances = f"{takes_the_lead(behind, EXPERT):.4%}, of {best_chance_to_lead(behind):.4%}"
        rows.append((f"Farkle, last turn, {behind} behind: expert takes the lead", chances))
    for one, other in ((EXPERT, FAIR), (FAIR, EASY), (EXPERT, EASY)):
        tally = simulate(SetUp("farkle", [one, other]), 1500, workers=1)
        rows.append((f"Farkle: {one} beats {other}", share_text(tally.wins[0], tally.games)))
    return rows
