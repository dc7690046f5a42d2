"""What a throw came to, as a line of text and as JSON."""

from itertools import accumulate

from shared_rules.game.answers import DROPPED, EXPLODED, SUCCESS, ShownDie
from shared_rules.notation.rolls import WORDS, Outcome, Roll

_MARKS = {EXPLODED: "{}!", SUCCESS: "{}*", DROPPED: "({})"}


def as_json(roll: Roll, outcome: Outcome) -> dict[str, object]:
    return {
        "total": sum(outcome.totals) if roll.has_total else None,
        "dice": [die.label if die.kind == WORDS else roll.each_die[die.place].worth(die.face) for die in outcome.dice],
        "marks": [die.marks for die in outcome.dice],
        "totals": outcome.totals,
        "luck": outcome.luck or None,
    }


def as_lines(roll: Roll, outcome: Outcome) -> list[str]:
    """One for each total."""
    if not roll.has_total:
        return [", ".join(die.label for die in outcome.dice)]
    ends = list(accumulate(term.count for term in roll.terms * roll.times))
    pools = (
        " ".join(_marked(die) for die in outcome.dice if start <= die.place < end)
        for start, end in zip([0, *ends], ends, strict=False)
    )
    lines = []
    for total in outcome.totals:
        parts = [f"{'-' if term.sign < 0 else '+'} [{next(pools)}]" for term in roll.terms]
        if roll.bonus:
            parts.append(f"{'-' if roll.bonus < 0 else '+'} {abs(roll.bonus)}")
        lines.append(f"{total} = {' '.join(parts).removeprefix('+ ')}  {outcome.luck}".rstrip())
    return lines


def key(marks: set[str]) -> str:
    return "   ".join(f"{form.format('n')} {mark}" for mark, form in _MARKS.items() if mark in marks)


def _marked(die: ShownDie) -> str:
    text = die.label or str(die.face)
    for mark, form in _MARKS.items():
        if mark in die.marks:
            text = form.format(text)
    return text
