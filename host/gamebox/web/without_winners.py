"""Rolls, timers, decks and other aids. Nobody wins them, so the pages say what happened."""

from collections import Counter

from gamebox.history.queries import Played, rules_for
from gamebox.history.review import Review, verb_of
from gamebox.web.results import verdict


def is_casual(played: Played) -> bool:
    rules = rules_for(played)
    return bool(rules and not played["problem"] and not (rules.is_contest and rules.max_players))


def what_happened(played: Played, review: Review) -> str:
    try:
        if review.match:
            return review.match.game.view().what_happened(Counter(map(verb_of, review.match.moves())))
    except Exception as error:
        review.do_without_rules(error)
    return verdict(played)
