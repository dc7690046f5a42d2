import pytest
from hypothesis import given
from hypothesis import strategies as st

from shared_rules.notation.parser import Mistake, parse
from tests.seeded import seeded
from tests.shared_rules.notations import fuzzed


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (" 1 D 20 + d4 - 1 ", "d20+d4-1"),
        ("3+2d6-1", "2d6+2"),
        ("d20+-1", "d20-1"),
        ("-d4", "-d4"),
        ("d%", "d100"),
        ("4df", "4dF"),
        ("2d20K", "2d20kh1"),
        ("2d20 k l", "2d20kl1"),
        ("4d6d1", "4d6dl1"),
        ("4d6 d1", "4d6dl1"),
        ("8d6d4", "8d6dl4"),
        ("4d6DH", "4d6dh1"),
        ("8d10 > = 8 kh3 !", "8d10!kh3>=8"),
        ("6\u00d7 4d6kh3", "6x4d6kh3"),
        ("30d1000", "30d1000"),
        ("2D{ Red , sky   blue}+d{a,a}", "2d{Red,sky blue}+d{a,a}"),
    ],
)
def test_spellings(typed, written):
    assert str(parse(typed)) == written


@pytest.mark.parametrize(
    ("before", "after", "problem"),
    [
        ("", "", "expected dice or a number"),
        ("", "3+4", "no dice"),
        ("2d", "", "number of sides"),
        ("2d6+", "", "expected dice or a number"),
        ("2d6 ", "3", "expected +, - or the end"),
        ("8d6 ", "d4", "write +d4"),
        ("4d6d", "", "a number to drop"),
        ("3d6!", "!", "expected +, - or the end"),
        ("4d6kh3", "kl1", "expected +, - or the end"),
        ("4dFkh2", "!", "do not explode"),
        ("4d6kh", "5", "keep 1 to 4"),
        ("4d6dl", "4", "drop 0 to 3"),
        ("8d10>=", "", "a number to compare with"),
        ("d", "1", "2 to 1000 sides"),
        ("d", "1001", "2 to 1000 sides"),
        ("d", "\u0663", "number of sides"),
        ("", "0d6", "1 to 30 dice"),
        ("", "9" * 300 + "d6", "1 to 30 dice"),
        ("20d6+", "11d4", "1 to 30 dice"),
        ("6x", "6d6", "1 to 30 dice"),
        ("", "7xd6", "1 to 6 times"),
        ("d6+", "10000", "-9999 to 9999"),
        ("d6" + " " * 398, "+1", "400 characters"),
        ("d{" + "abcdefghijk," * 10 + "a", "}", "120 bytes"),
        ("d", "{red}", "at least 2 faces"),
        ("d{a,b", "", "expected }"),
        ("d{a, ", ",b}", "1 to 12 characters"),
        ("d{a,", "\x1b[2J}", "control character"),
        ("d{a,", "\ud800}", "not UTF-8"),
        ("d{a,b}+", "1", "only be added to others with words"),
    ],
)
def test_a_mistake_names_its_place_and_cause(before, after, problem):
    with pytest.raises(Mistake) as raised:
        parse(before + after)
    assert raised.value.place == len(before) + 1
    assert problem in raised.value.problem


def reading(text):
    try:
        return parse(text)
    except Mistake as mistake:
        return mistake


def meaning(roll):
    terms = [(t.sign, t.count, t.kind, list(t.labels), t.explodes, t.selection, t.successes) for t in roll.terms]
    return terms, roll.bonus, roll.times


def is_a_roll_that_reads_back(text):
    roll = reading(text)
    if isinstance(roll, Mistake):
        assert 1 <= roll.place <= len(text) + 1, text
        assert min(roll.message) >= " ", text
        return False
    assert meaning(parse(str(roll))) == meaning(roll), text
    assert len(roll.read(roll.throw().faces(b"seed", 0)).dice) >= len(roll.each_die), text
    return True


def test_near_misses_are_rolls_that_read_back_or_mistakes():
    assert 3000 < sum(map(is_a_roll_that_reads_back, fuzzed(1, 15_000))) < 12_000


@seeded(300)
@given(st.sampled_from(["{}", "2d6{}", "d{{a,{}}}"]), st.text(st.characters(exclude_categories=())))
def test_any_text_is_a_roll_or_a_mistake(form, text):
    assert is_a_roll_that_reads_back(form.format(text)) or isinstance(reading(form.format(text)), Mistake)
