"""Who acts in Charades and Fishbowl, whose words they get, and what the table sees of them."""

import pytest

from gamebox.contents.packs import pack_file
from gamebox.history import verify
from gamebox.virtual.checked import CheckedBox
from gamebox_fw.store import kept, words
from tests.bowls import WRITTEN, act_one, flash_with
from tests.firmware.games.test_party_games import prompts

FOUR = ["Ann", "Bo", "Cy", "Di"]


def pack(box, name):
    return {prompt.decode() for prompt in words.Shelf(box.board).pack(name)}


def play_a_turn(box, ms=1000):
    box.press(f"roll roll {ms} roll")


@pytest.mark.parametrize(("ties", "winners"), [({}, [1]), ({"ties": "share"}, [0, 1])])
def test_the_quicker_team_wins_a_tie_in_a_new_game(box, ties, winners):
    box.start("charades", turns=1, **ties)
    play_a_turn(box, 110_000)
    play_a_turn(box, 5000)
    box.press("roll")
    assert (box.game.winners(), "Quicker by 105 s" in box.text) == (winners, len(winners) == 1)


def test_named_players_are_dealt_into_teams_and_take_turns_also_in_the_rematch(box):
    box.settings.seat("players", [*FOUR, "Ed"])
    box.start("charades", turns=2)
    assert box.text.startswith("Red: Ann, Cy, Ed\nBlue: Bo, Di\nFor Red, pass to\nAnn")
    box.press("menu")
    assert "Undo" not in box.text
    box.press("bank")
    actors = []
    for _ in range(4):
        actors.append(box.text.splitlines()[-2])
        play_a_turn(box)
    assert actors == FOUR
    box.press("roll roll 2000")
    assert box.game.members[:2] == [["Bo", "Di"], ["Ed", "Ann", "Cy"]]


def test_too_few_named_players_are_not_made_to_act_every_turn(box):
    box.settings.seat("players", FOUR[:3])
    box.start("charades")
    assert "Pass the box to\nRed" in box.text


def give_own_words(box, game, name):
    box.settings.seat("players", FOUR)
    box.press("menu")
    box.choose(game)
    box.choose("Own words")
    box.choose(name)
    while "early readers" not in box.text:
        box.press("right")
    box.press("roll bank bank roll")


@pytest.mark.parametrize(("name", "easy_turns"), [("Cy", [2]), ("Blue", [1, 3])])
def test_a_player_or_a_team_has_a_pack_of_their_own(box, name, easy_turns):
    give_own_words(box, "Charades", name)
    for _ in range(4):
        box.power_cycle()
        play_a_turn(box)
    assert [at for at, word in enumerate(prompts(box)) if word in pack(box, words.EARLY_READERS)] == easy_turns


def test_an_own_pack_fills_the_bowl_for_as_long_as_it_has_room(box):
    give_own_words(box, "Fishbowl", "Ann")
    box.press("roll roll roll bank roll roll")
    assert set(prompts(box)) <= pack(box, words.EARLY_READERS)


def test_an_own_pack_that_is_removed_in_mid_game_stays_for_that_game(box):
    files = box.board.data
    files.write("words/mine.txt", [pack_file(["One", "Two", "Three"])])
    box.settings.set_own_value("charades", "pack", "Red", "mine")
    box.start("charades", words="animals")
    kept.before_changing(files, "words/mine.txt")
    box.power_cycle()
    box.press("roll")
    assert (files.size("words/mine.txt"), prompts(box)[0] in ("One", "Two", "Three")) == (0, True)


@pytest.mark.parametrize(("name", "presses"), [("charades", "roll"), ("fishbowl", "roll roll")])
def test_a_word_can_be_swapped_twice_before_the_clock_starts(box, name, presses):
    box.start(name, skips=0)
    box.press(presses + " bank")
    box.power_cycle()
    box.press(presses + " bank")
    first, second, third = prompts(box)
    assert (first != second != third, third in box.text, box.text.endswith("start BANK back")) == (True, True, True)
    assert not box.game.running


def test_at_the_buzzer_the_table_sees_the_words_and_only_the_missed_one_can_be_added(box):
    box.start("charades", words="early-readers", prompts="many", seconds=10)
    box.press("roll roll roll roll 12000")
    one, two, missed = prompts(box)
    assert f"Missed: {missed}\nGot: {one}, {two}" in box.text
    box.press("right right")
    assert (box.game.scores, "Missed" in box.text, "Only the last word" in box.text) == ([3, 0], False, True)


def test_fishbowl_keeps_the_missed_slip_secret_and_pick_has_a_long_list(box):
    box.start("fishbowl", words="stories", seconds=30)
    box.press("roll roll roll" + " roll" * 9 + " 30000")
    *got, missed = prompts(box)
    box.press("pick")
    told = " ".join([left for left, _ in box.screen._lines])
    assert told == "Got: " + ", ".join(got)
    assert missed not in got


@pytest.mark.parametrize("team", ["Red", "Blue", "WilhelminaMM"])
def test_fishbowl_always_says_how_to_see_the_word(box, team):
    box.start("fishbowl", [team, "Other"])
    box.press("roll roll roll")
    assert "20 left  PICK word" in box.text


def test_a_game_with_members_and_own_packs_verifies_on_the_host(box):
    box.settings.seat("players", FOUR)
    box.settings.set_own_value("charades", "pack", "Ann", words.EARLY_READERS)
    box.start("charades", turns=1)
    play_a_turn(box)
    play_a_turn(box, 3000)
    box.press("roll bank")
    assert verify.verify(list(enumerate(box.events)), verify.Faces())["status"] == verify.VERIFIED


def test_an_own_pack_that_is_smaller_than_the_bowl_gives_way_to_the_games_words(box):
    box.board.data.write("words/mine.txt", [pack_file(["One", "Two", "Three"])])
    box.settings.set_own_value("fishbowl", "pack", "Red", "mine")
    box.start("fishbowl", slips=5, words="animals")
    box.press("roll " * 17)
    first, second = set(prompts(box)[:5]), set(prompts(box)[5:])
    assert (first == second, len(first & pack(box, "animals"))) == (True, 2)


def test_a_slip_from_a_phone_that_is_swapped_comes_again():
    box = CheckedBox(1, flash_with(WRITTEN, "charades"))
    box.press("menu roll roll roll bank bank roll 1000 roll")
    acted = [prompts(box)[-1]] + [act_one(box)[1] for _ in range(5)]
    assert sorted(acted) == sorted(WRITTEN["Red"] + WRITTEN["Blue"])


def test_players_who_go_by_a_colour_are_dealt_in_and_long_team_names_fit(box):
    box.settings.seat("players", ["Fox", "Green", "Pink", "Cat"])
    box.start("charades", ["WilhelminaMM", "Kids"])
    assert box.game.members[:2] == [["Fox", "Pink"], ["Green", "Cat"]]


def test_a_third_team_is_added_by_its_colour(box):
    box.press("menu")
    for label in ("Charades", "Teams", "Animal or colour", "Green"):
        box.choose(label)
    assert box.settings.playing["teams"] == ["Red", "Blue", "Green"]
