"""Set-up, head starts, people who come and go, rematches, and playing alone."""

import pytest

from gamebox.checks.screens import LONG_NAMES
from gamebox.history import summary
from gamebox.history.review import Review
from gamebox.virtual.autoplay import play_to_the_end, short_options
from gamebox_fw.store.settings import MAX_OWN_VALUES
from gamebox_fw.ui.items import BODY_HEIGHT
from shared_rules import registry
from shared_rules.errors import Refused

THREE = ["Ann", "Bo", "Cy"]
LISTED = [name for name in registry.names_and_presets() if name != registry.DICE_TOWER]


def set_up(box, name, players=THREE):
    box.settings.set_roster("teams" if registry.rules_of(name).teams else "players", players, players)
    box.press("menu")
    box.choose_game(name)


def roll(box, *faces):
    for face in faces:
        box.set_next_roll(face)
        box.press("roll")


def pause_and(box, *labels):
    box.press("menu")
    for label in labels:
        box.choose(label)


def abandon(box):
    pause_and(box, "Abandon")
    box.press("roll")


@pytest.mark.parametrize("name", LISTED)
def test_set_up_is_short_and_everything_in_it_opens(box, name):
    rules = registry.rules_of(name)
    set_up(box, name, list(LONG_NAMES[: max(rules.min_players, min(2, rules.max_players))]))
    lines = [label for label, _, _ in box.screen.lines()]
    assert (lines[0], box.text.endswith("ROLL start BANK back")) == ("Start", True)
    assert len(set(lines) - {"Start", "Players", "Teams", "Words", "How to play", "More options"}) <= 2
    assert ("◂1/2▸" in box.text) == (len(lines) > 4)
    if "More options" in lines:
        box.choose("More options")
        for _ in box.screen.lines():
            box.tap("roll")
            box.tap("bank")
            box.tap("right")
    assert box.events == []


def test_roll_chooses_the_highlighted_line_in_set_up_and_in_the_roster(box):
    box.press("menu roll")
    box.choose("How to play", "roll")
    assert "Roll as often" in box.text
    box.press("bank")
    box.choose("Players", "roll")
    box.choose("Player 3", "roll")
    assert (box.selected, box.text.endswith("ROLL untick BANK done")) == ("Player 3  ✓ 3", True)
    box.press("bank roll")
    assert len(box.game.players) == 3


def test_a_table_that_is_too_small_is_told_what_to_do_with_nothing_covered(box):
    set_up(box, "hearts", THREE[:2])
    box.press("roll")
    assert (box.text.startswith("Tick 1 more"), box.text.endswith("tick BANK done")) == (True, True)


@pytest.mark.parametrize(("presses", "seats"), [("roll roll", [0, 1]), ("left " * 4 + "roll right right roll", [4, 7])])
def test_two_out_of_eight_are_chosen_in_a_few_presses_and_all_stay_ticked(box, presses, seats):
    set_up(box, "gin-rummy", list(LONG_NAMES))
    box.press("roll")
    assert box.text.startswith("Which 2 play?")
    box.press(presses)
    assert box.game.players == [LONG_NAMES[seat] for seat in seats]
    box.leave_game()
    assert box.settings.playing["players"] == list(LONG_NAMES)


def test_fewer_than_the_most_start_with_bank(box):
    set_up(box, "sos", list(LONG_NAMES))
    box.press("roll roll roll roll")
    assert box.text.endswith("BANK start")
    box.press("bank")
    assert box.game.players == list(LONG_NAMES[:3])


def test_three_play_as_animals_and_colours_with_no_spelling(box):
    box.press("menu roll right roll")
    assert box.selected == "Animal or colour…"
    box.press("roll roll roll")
    box.choose("Red")
    box.press("bank bank roll")
    assert box.game.players == ["Fox", "Owl", "Red"]


def test_a_notice_covers_only_the_bottom_line_and_a_long_one_takes_turns(box):
    box.start("countdown", seconds=600)
    body, bottoms = box.picture(1).crop((0, 0, 128, BODY_HEIGHT)), set()
    box.app.box.warn("That game was damaged and had to be closed")
    box.wake()
    while box.notice:
        assert box.picture(1).crop((0, 0, 128, BODY_HEIGHT)) == body
        bottoms.add(box.app.box.notice_line)
        box.advance(500)
    assert bottoms == {"That game was damaged…", "and had to be closed"}


def give_bo_a_start(box, steps):
    box.choose("More options")
    box.choose("Head start")
    box.choose("Bo")
    box.press(steps + " roll bank bank")


def test_a_head_start_is_remembered_by_name_and_game_and_sets_no_record(box):
    box.settings.options["pig"] = {"target": 50}
    set_up(box, "pig")
    give_bo_a_start(box, "right right")
    box.press("1000")
    box.power_cycle()
    box.start("pig", ["Bo", "Ann"], target=11)
    assert box.game.scores == [10, 0]
    roll(box, 2)
    box.press("bank")
    feats = summary.summarise(Review(list(enumerate(box.events, 1))), cut_off=False).rows["feats"]
    assert {name for _, _, _, name, _, _ in feats} == {"Ann"}
    box.press("roll")
    assert (box.game.players, box.game.scores) == (["Ann", "Bo"], [0, 10])
    for game, options in (("farkle", {}), ("pig", {"target": 10})):  # another game, and one that it would win
        abandon(box)
        box.start(game, ["Bo", "Ann"], **options)
        assert box.game.scores == [0, 0]


def test_where_low_wins_a_head_start_is_taken_off(box):
    set_up(box, "hearts")
    give_bo_a_start(box, "left")
    box.press("roll")
    assert box.game.scores == [0, -5, 0]


@pytest.mark.parametrize(("answer", "score"), [("roll", 4), ("bank", 0)])
def test_a_latecomer_is_offered_the_lowest_score(box, answer, score):
    box.start("pig", THREE[:2])
    for face in (6, 4):
        roll(box, face)
        box.press("bank")
    pause_and(box, "Add a player", "Player 1")
    assert "lowest score, 4?" in box.text
    box.press(answer)
    assert box.game.scores == [6, 4, score]


def test_whoever_left_comes_back_with_their_score(box):
    box.start("pig", THREE)
    roll(box, 6)
    box.press("bank")
    pause_and(box, "Drop a player", "Ann")
    pause_and(box, "Add a player")
    assert box.selected == "Ann  had 6"
    box.press("roll")
    assert (box.game.scores, box.game.left) == ([6, 0, 0], [])


def enter(box, *moves):
    for move in moves:
        box.submit(move)
    box.advance(3000)


@pytest.mark.parametrize(
    ("name", "options", "hand", "worst"),
    [
        ("golf", {}, "points 4 9 2", 9),
        ("golf", {}, "points -4 -1 -2", -1),
        ("hearts", {"jack": "yes"}, "points 13 9 4 jack 1", 9),
    ],
)
def test_where_low_wins_a_latecomer_is_offered_the_worst_score(box, name, options, hand, worst):
    box.start(name, THREE, **options)
    enter(box, hand)
    before = list(box.game.scores)
    pause_and(box, "Add a player", "Player 1")
    box.press("roll")
    assert "Player 1 is in" in box.text
    enter(box, hand.replace("points", "adjust 1"))
    assert box.game.scores == [*before, worst]
    box.press("bank")
    assert "Cy" in box.text
    assert "Player 1" not in box.text


def test_a_latecomer_on_0_sets_no_low_record(box):
    box.start("golf", THREE)
    enter(box, "points 4 9 2")
    pause_and(box, "Add a player", "Player 1")
    box.press("bank")
    assert (box.game.scores[3], box.game.unranked) == (0, [3])


TEN = ("roll 2 2 2 2 2", "keep 2 2 2 2 2")


@pytest.mark.parametrize(
    ("name", "moves", "score"),
    [
        ("threes", ("leave 1", *TEN * 2), 10),
        ("threes", ("leave 1", *TEN * 3), 10),  # the second round is still to be played
        ("threes", (*TEN * 2, "leave 3"), 10),
        ("golf", ("points 1 2 3", "leave 1", "points 5 9"), 12),
    ],
)
def test_where_low_wins_whoever_missed_a_turn_is_offered_the_worst_score(box, name, moves, score):
    box.start(name, THREE)
    enter(box, *moves)
    seat = box.game.left[0]
    pause_and(box, "Add a player", THREE[seat])
    assert "Low wins" in box.text
    box.press("roll")
    assert (box.game.scores[seat], box.game.left) == (score, [])


@pytest.mark.parametrize(
    ("name", "moves", "score"),
    [
        ("threes", ("roll 3 3 3 3 1", "keep 3 3 3 3 1", "leave 1", *TEN * 2), 1),
        ("golf", ("points 1 2 3", "leave 1"), 1),
    ],
)
def test_whoever_missed_nothing_is_not_asked(box, name, moves, score):
    box.start(name, THREE)
    enter(box, *moves)
    pause_and(box, "Add a player", "Ann")
    assert (box.game.scores[0], box.game.left) == (score, [])


def test_leaving_in_your_turn_and_coming_straight_back_does_not_win_on_0(box):
    box.start("threes", THREE, rounds=1)
    enter(box, "leave 1", "rejoin 1", *TEN * 2)
    assert (box.game.turn, box.game.whole_rounds) == (0, 0)


@pytest.mark.parametrize("name", ["charades", "fishbowl"])
def test_a_late_team_is_told_that_0_brings_extra_turns(box, name):
    box.start(name, ["Red", "Blue"], late="catch-up")
    enter(box, "give 1 3", "give 2 2")
    pause_and(box, "Add a team", "Green")
    assert "score, 2? Or 0, and extra turns" in " ".join(box.text.split())


def test_a_new_name_comes_before_the_stand_ins(box):
    box.start("pig", THREE)
    pause_and(box, "Add a player")
    assert box.selected == "New name…"


def test_a_head_start_follows_a_change_of_name(box):
    set_up(box, "pig")
    give_bo_a_start(box, "right right")
    settings = box.settings
    [(_, _, points)] = settings.own_values_in("pig", THREE)
    for label in ("Players", "Rename or remove…", "Bo"):
        box.choose(label)
    box.press("left left right roll")
    assert settings.own_values == [f"pig give {points} Bob"]


def test_the_next_game_seats_whoever_is_at_the_table_now(box):
    box.start("pig", THREE)
    pause_and(box, "Drop a player", "Bo")
    pause_and(box, "Add a player", "Player 2")
    box.power_cycle()
    abandon(box)
    box.press("menu roll roll")
    assert box.game.players == ["Ann", "Cy", "Player 2"]


def test_each_rematch_moves_the_lead_on(box):
    box.start("pig", THREE, target=2)
    leads = []
    for _ in range(4):
        leads.append(box.game.player)
        roll(box, 6)
        box.press("bank roll")
    assert leads == [*THREE, "Ann"]


@pytest.mark.parametrize("count", [2, 3, 4, 8])
@pytest.mark.parametrize("name", ["pig", "tally"])
def test_the_winners_screen_lists_everybody_or_says_where_they_are(box, name, count):
    box.start(name, LONG_NAMES[:count], target=1)
    box.set_next_roll(6)
    box.press("roll bank" if name == "pig" else "roll")
    assert box.game.over
    assert all(player in box.text for player in box.game.players) or "PICK " in box.text or " to " in box.text
    assert count == 2 or " to " not in box.text
    box.press("pick")
    assert box.text.startswith("Scores")


def test_a_race_alone_ends_with_its_turns_and_the_best_so_far(box):
    box.start("pig", ["Ann"], target=6)
    for faces, words in (
        ((1, 1, 6), "3 turns\nnow try"),
        ((1, 6), "2 turns\nnew best! It was 3"),
        ((1, 1, 6), "best: 2 turns"),
    ):
        roll(box, *faces)
        box.press("bank")
        assert words in box.text
        box.press("roll 1000")
        box.power_cycle()


@pytest.mark.parametrize("name", [name for name in registry.names() if registry.rules_of(name).min_players == 1])
def test_every_game_alone_ends_with_something_worth_knowing(box, name):
    box.settings.set("tumble", "off")
    box.start(name, LONG_NAMES[:1], **short_options(name))
    list(play_to_the_end(box, 1))
    assert "wins" not in box.text or not box.game.winners()
    assert any(unit in box.text for unit in (" turn", " point", " guess")) or not box.game.winners()


def test_a_head_start_too_many_is_refused_and_pushes_out_no_other(box):
    settings = box.settings
    for number in range(MAX_OWN_VALUES):
        settings.set_own_value("pig", "give", f"Guest {number}", 5)
    with pytest.raises(Refused, match="take one back"):
        settings.set_own_value("pig", "give", "Ann", 5)
    settings.set_own_value("pig", "give", "Guest 0", 10)
    assert len(settings.own_values) == MAX_OWN_VALUES


@pytest.mark.parametrize("name", ["euchre", "gin-rummy", "tally"])
def test_set_up_offers_no_rule_for_a_tie_that_cannot_come(box, name):
    set_up(box, name, THREE[:2])
    box.choose("More options")
    assert "A tie" not in [label for label, _, _ in box.screen.lines()]
