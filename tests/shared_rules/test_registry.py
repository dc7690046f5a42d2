import pytest

from shared_rules import catalogue, presets, registry
from shared_rules.errors import Refused

SOUND = '[canasta]\ntitle = "Canasta"\noptions = { target = 5000 }\nsummary = "Melds."\n'


@pytest.fixture
def canasta(tmp_path):
    def rules_in(text):
        (tmp_path / "score_pad.toml").write_text(text)
        [listing] = catalogue.presets_in(tmp_path / "score_pad.toml", {"score-pad": registry.listing_of("score-pad")})
        return presets.rules_of(listing.name, listing.preset, registry.rules_of("score-pad"))

    return rules_in


def test_a_summary_may_be_wrapped(canasta):
    assert canasta(SOUND.replace('"Melds."', '"""Melds and\n  bonuses."""')).summary == "Melds and bonuses."


@pytest.mark.parametrize(
    ("wrong", "right", "cause"),
    [
        ("titel", "title", r"score_pad.toml, \[canasta\]: unknown key 'titel'"),
        ("5000", "{ target = 5000 }", "'options' must be a table"),
        ('["Канаста"]', "[canasta]", "small letters"),
        ('"Canasta, as Grandma plays"', '"Canasta"', "1 to 17 characters"),
        ("taget", "target", "the preset canasta: unknown option 'taget'"),
        ("-5", "5000", "the preset canasta: target must be"),
        ('cards = "Ace: 1"\nsummary', "summary", "write 'cards' like"),
        ("checks = { biggest = 5 }\nsummary", "summary", "the checks are"),
        ('common = "goal"\nsummary', "summary", "'common' names no option"),
        ("min_players = 0\nsummary", "summary", "does not take that 'min_players'"),
        ("min_players = 99\nsummary", "summary", "does not take that 'min_players'"),
    ],
)
def test_a_mistake_in_a_preset_is_named(canasta, wrong, right, cause):
    with pytest.raises(Refused, match=cause):
        canasta(SOUND.replace(right, wrong))


def test_a_preset_sets_only_what_its_tool_has_a_use_for():
    with pytest.raises(Refused, match="no use for 'cards'"):
        presets.rules_of("canasta", '{"summary": "", "cards": "1-9"}', registry.rules_of("tally"))


@pytest.mark.parametrize(
    ("name", "group", "cause"),
    [("pig", "Dice", "taken"), ("My Game", "Dice", "small letters"), ("mine", "Toys", "group")],
)
def test_a_game_that_cannot_be_registered_is_refused(name, group, cause):
    with pytest.raises(Refused, match=cause):
        registry.add(registry.listing_of("pig")._replace(name=name, group=group))


@pytest.mark.parametrize(
    ("named", "group"), [("Trick games", "Cards"), ("Talk and car", "Party"), ("Scores", "Clocks and scores")]
)
def test_an_owners_game_may_name_a_group_that_is_now_part_of_another(named, group):
    registry.add(registry.listing_of("pig")._replace(name="mine", group=named, place=1000))
    found = registry.in_group(group)
    registry.remove("mine")
    assert "mine" in found
