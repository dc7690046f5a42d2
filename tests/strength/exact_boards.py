"""Exact play of Dots and Boxes and SOS for two, by trying every move, and how a level measures up to it."""

from functools import cache

from gamebox.opponents import playing
from gamebox.opponents.simulation import SetUp, simulate
from shared_rules import registry
from shared_rules.opponents import strategy_of
from shared_rules.strategy import decided
from tests.strength.turns import PAIRS


def line_leads(game):
    """By move: how far whoever makes it outscores the other from here on."""
    lines = game.empty_cells()
    sides = [
        [sum(1 << lines.index(side) for side in game.open_sides(box)) for box in game.boxes_beside(line)]
        for line in lines
    ]

    def lead(left, at):
        closed, rest = sum(left & box == 1 << at for box in sides[at]), best(left ^ 1 << at)
        return closed + rest if closed else -rest

    @cache
    def best(left):
        return max((lead(left, at) for at in range(len(lines)) if left >> at & 1), default=0)

    return {move: lead((1 << len(lines)) - 1, at) for at, move in enumerate(game.choices())}


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def proper_letters(game):
    """The moves that score; or else those after which nothing scores; or else all."""
    results = {move: after(game, move) for move in game.legal_moves()}
    if scoring := [move for move, result in results.items() if result.gained]:
        return scoring
    safe = [
        move for move, then in results.items() if not any(after(then, reply).gained for reply in then.legal_moves())
    ]
    return safe or list(results)


def letter_leads(game):
    """The same for SOS, where both keep to the proper letters."""
    known = {}

    def leads(position):
        found = {}
        for move in proper_letters(position):
            result = after(position, move)
            board = "".join(result.marks)
            if board not in known:
                known[board] = max(leads(result).values(), default=0)
            found[move] = result.gained + known[board] if result.gained else -known[board]
        return found

    return leads(game)


def endings(name, options, moves_left, games):
    """Every position with a choice and at most so many empty places, in games between fair players."""
    for number in range(games):
        game = registry.new_game(name, ["Ann", "Bo"], options)
        for _ in playing.play_out(name, game, ["fair", "fair"], b"%d" % number):
            if game.has_choice() and game.empty_count() <= moves_left:
                yield game.copy()


def plan_in(name, game, level="expert", whims=b"whims"):
    return decided(strategy_of(name, whims, playing.tables).think(game, level))


def losses(name, games, leads_of):
    """What the expert's move costs in each."""
    return [max((leads := leads_of(game)).values()) - leads[plan_in(name, game).move] for game in games]


def match_figures(name, games, options=None):
    rows = []
    for better, worse in PAIRS:
        tally = simulate(SetUp(name, [better, worse], options or {}), games)
        won, lost = tally.won_without[0, 1], tally.won_without[1, 0]
        rows.append((f"{better} against {worse}: won, drawn, lost", f"{won}, {games - won - lost}, {lost}"))
    return rows
