"""The one sentence on whether the dice are fair."""

import random

import pytest

from gamebox.history import fairness


def kinds(*counts):
    faces = fairness.Faces()
    for each in counts:
        faces.counts[len(each)].update(dict(enumerate(each, 1)))
    return faces.kinds()


@pytest.mark.parametrize(
    ("counts", "sentence"),
    [
        ([1, 0, 0, 0, 0, 0], "Too early to say: it takes more than 1 throw to tell."),
        ([0, 0, 0, 0, 0, 5], "Too early to say: it takes more than 5 throws to tell."),
        ([0, 0, 0, 0, 0, 12], "Perhaps not: the d6 has fallen more unevenly than luck is likely to explain."),
        ([8, 4, 6, 5, 7, 3], "So far, yes: nothing looks odd in 33 throws, though it takes more to be sure."),
        ([190, 210, 200, 205, 195, 200], "Yes: in 1,200 throws they have fallen as fair dice do."),
        ([100, 100, 100, 100, 100, 145], "Probably: the d6 has been uneven so far, as happens now and then to fair"),
        ([700, 300], "Perhaps not: the coin has"),
    ],
)
def test_the_answer_fits_the_throws(counts, sentence):
    assert ": ".join(fairness.answer(kinds(counts))).startswith(sentence)


def test_one_uneven_kind_among_many_is_no_alarm_but_a_loaded_one_is():
    others = [[100] * sides for sides in (2, 4, 8, 10, 12, 20, 100)]
    thrown = kinds([100, 100, 100, 100, 100, 145], *others)
    assert (fairness.answer(thrown)[0], "no cause for doubt" in thrown[2].in_words()) == ("Yes", True)
    assert fairness.answer(kinds([100, 100, 100, 100, 100, 200], *others))[0] == "Perhaps not"


def test_fair_dice_of_eight_kinds_are_doubted_about_once_in_a_hundred_families():
    chance, answers = random.Random(1), []
    for _ in range(1000):
        faces = fairness.Faces()
        for sides in (2, 4, 6, 8, 10, 12, 20, 100):
            faces.counts[sides].update(chance.choices(range(1, sides + 1), k=chance.choice([3, 40, 200])))
        answers.append(fairness.answer(faces.kinds())[0])
    assert answers.count("Probably") <= 15
    assert answers.count("Perhaps not") <= 4
