"""Notation for fuzzing: rolls that are mostly right, and the same with slips of the finger."""

import random

_SLIPS = [*"dDkKhlfFx%!<>=+-{},#0123456789 \t\n\0\x1b\x1c\x85\xa0\u2003\u00d7\u0663\u00b2\u212aé猫🎲", "kh", "9" * 30]
_FACES = ["red", " sky  blue ", "Zoë", "猫", "7", "d6", "a{b", "x" * 12, "\xa0a", "a\u2003b"]


def _term(chance):
    if chance.random() < 0.2:
        return str(chance.choice([0, 1, 3, 9999]))
    count = chance.choice(["", "1", "2", "3", "4", "8", "30"])
    kind = chance.choice(["2", "4", "6", "20", "%", "F", "257", "1000"])
    selection = chance.choice(["kh", "kl", "dh", "dl", "k", "d"]) + chance.choice(["", "1", "1", "2"])
    comparison = chance.choice([">=", "<=", ">", "<", "="]) + chance.choice(["0", "1", "4", "1000"])
    return f"{count}d{kind}" + "".join(chance.sample(["!", selection, comparison], chance.randrange(4)))


def _roll(chance):
    if chance.random() < 0.15:
        return chance.choice(["", "2"]) + "d{" + ",".join(chance.choices(_FACES, k=chance.randrange(1, 9))) + "}"
    more = [chance.choice(["+", "-", " + "]) + _term(chance) for _ in range(chance.randrange(3))]
    return chance.choice(["", "", "", "-", "2x", "6\u00d7"]) + _term(chance) + "".join(more)


def fuzzed(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        text = _roll(chance)
        for _ in range(chance.choice([0, 0, 1, 1, 3])):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(["", chance.choice(_SLIPS)]) + text[at + chance.randrange(2) :]
        yield text
