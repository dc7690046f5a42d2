"""What the host makes of one game's events, by playing them through the rules again."""

from dataclasses import dataclass
from itertools import pairwise

from shared_rules import events, registry
from shared_rules.errors import Refused
from shared_rules.match import Match

LOST_EVENTS = "some of its events were lost on the box"


@dataclass
class Review:
    name: str
    match: Match | None  # as far as it could be followed
    outcome: str  # empty while the game is open
    problem: str


def review(log: list[tuple[int, str]]) -> Review:
    """`log` is (sequence, text). It may stop anywhere, as more of it may still be on the box."""
    texts = [text for _, text in log]
    opened = texts[0].startswith(events.OPEN + " ")
    name = texts[0].split()[1] if opened else "?"
    outcome = next((text.split()[1] for text in texts if text.startswith(events.CLOSE + " ")), "")
    result = Review(name, None, outcome, "")
    # Other games take numbers only while this one is set aside.
    gaps = any(now != before + 1 and text != events.SET_ASIDE for (before, text), (now, _) in pairwise(log))
    header = next((at + 1 for at, text in enumerate(texts) if text.startswith(events.OPTIONS)), 0)

    if opened and not registry.knows(name):
        result.problem = "this gamebox does not know the game"
    elif header and opened:
        try:
            result.match = Match(texts[:header])
            for text in texts[header:]:
                result.match.apply(text)
        except Refused as refusal:
            result.problem = f"the rules disagree: {refusal.message}"
    if outcome == events.DAMAGED or gaps or not opened:
        result.problem = LOST_EVENTS
    elif result.match and not result.problem and _ended_differently(result.match):
        result.problem = "the rules disagree with the box about the result"
    return result


def _ended_differently(match: Match) -> bool:
    if match.outcome not in (events.WON, events.FINISHED):
        return False
    return not match.game.over or match.closing_scores != match.game.scores
