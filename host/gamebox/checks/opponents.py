"""The check that the computer can play a game, with the game's own strategy or the general one."""

import inspect
import random

from gamebox.checks.fault import Fault, require
from gamebox.checks.random_play import random_set_up, state_of
from gamebox.opponents import playing
from shared_rules import registry
from shared_rules.errors import Refused
from shared_rules.game import Game
from shared_rules.opponents import strategy_of
from shared_rules.strategy import LEVELS, Plan, Strategy, decided

_MOST_PLANS = 20  # for each level
_SEED = b"check"


def can_play_it(name: str) -> None:
    if not registry.rules_of(name).computer_can_play():
        return
    for level in LEVELS:
        game = registry.new_game(name, *random_set_up(name, random.Random(level)))
        strategy = strategy_of(name, _SEED, playing.tables)
        require(isinstance(strategy, Strategy), "`STRATEGY` must be a subclass of Strategy", "STRATEGY")
        for number in range(_MOST_PLANS):
            if game.over:
                break
            view = game.view(game.seat)
            before = state_of(view)
            plan = _plan_of(strategy, view, level)
            require(state_of(view) == before, "the computer's thinking changes the game; try moves on a copy", "weigh")
            try:
                list(playing.carry_out(plan, game, _SEED, number))
            except Refused as refusal:
                raise Fault(f"the {level} computer plays '{plan.move}', which is refused: {refusal}", "weigh") from None


def _plan_of(strategy: Strategy, view: Game, level: str) -> Plan:
    require(inspect.isgeneratorfunction(strategy.weigh), "`weigh` must `yield` at least once", "weigh STRATEGY")
    plan = decided(strategy.think(view, level))
    require(isinstance(plan, Plan), "`weigh` must return a Plan", "weigh")
    return plan
