"""How far the games are from home."""

import pytest

from gamebox_fw.table import MAX_SAVED_GAMES
from shared_rules import registry
from shared_rules.listing import CARDS, GROUPS, PARTY, TOOLS, UNGROUPED

FURTHEST = 15  # presses from home to a set-up
SAVED = ["threes", "farkle", "yahtzee", "mexico", "beetle"]


def lines(box):
    return [label for label, _, _ in box.screen.lines()]


def play_earlier(box, saved, last_is_saved):
    """So many games are saved, and three are recent."""
    for name in SAVED[:saved]:
        box.start(name, ["Ann", name.title()])
        box.press("roll menu")
        box.choose("Save for later")
    for name in ("uno", "ghost", SAVED[0] if last_is_saved else "manhunt"):
        box.settings.note_played(name)


def shortest_way(box, label):
    """The presses that choose a line of the menu on show."""
    labels = lines(box)
    ahead = (labels.index(label) - box.screen.cursor) % len(labels)
    return (["right"] * ahead if 2 * ahead <= len(labels) else ["left"] * (len(labels) - ahead)) + ["roll"]


def presses_to(box, name):
    """It ends at home again."""
    box.press("menu")
    count = 1
    for label in (registry.group_of(name), registry.title_of(name)):
        way = shortest_way(box, label)
        box.press(" ".join(way))
        count += len(way)
    assert (box.text.startswith(registry.title_of(name)), box.selected) == (True, "Start")
    box.press("bank bank bank")
    return count


def furthest_games():
    return [games[len(games) // 2] for games in map(registry.in_group, GROUPS) if games]


@pytest.mark.parametrize(("saved", "last_is_saved"), [(0, False), (MAX_SAVED_GAMES, False), (MAX_SAVED_GAMES, True)])
def test_the_furthest_game_of_each_group_is_near(box, saved, last_is_saved):
    play_earlier(box, saved, last_is_saved)
    presses = {name: presses_to(box, name) for name in furthest_games()}
    assert max(presses.values()) <= FURTHEST, presses


@pytest.mark.slow
@pytest.mark.parametrize(("saved", "last_is_saved"), [(1, False), (2, True), (MAX_SAVED_GAMES, True)])
def test_every_game_is_near(box, saved, last_is_saved):
    play_earlier(box, saved, last_is_saved)
    presses = {name: presses_to(box, name) for group in GROUPS for name in registry.in_group(group)}
    assert {name: count for name, count in presses.items() if count > FURTHEST} == {}


def test_several_saved_games_share_a_line_but_the_last_game_is_still_menu_and_roll_away(box):
    play_earlier(box, 3, True)
    box.press("menu")
    assert box.text.splitlines()[1:4] == ["Saved games  2▸", "Threes  saved", "Threes"]
    assert (box.selected, box.text.split("  ")[0]) == ("Threes  saved", "Ann, Threes")
    box.press("left roll")
    assert (sorted(lines(box)), box.text.startswith("Ann, " + lines(box)[0])) == (["Farkle", "Yahtzee"], True)
    box.choose("Yahtzee")
    assert box.game.players == ["Ann", "Yahtzee"]


def test_a_preset_is_beside_its_tool_unless_it_names_a_group():
    groups = [registry.group_of(name) for name in ("score-pad", "chess-clock", "uno", "scrabble")]
    assert groups == [TOOLS, TOOLS, CARDS, UNGROUPED]


def test_a_named_set_up_is_at_the_end_of_its_group(box):
    box.settings.options["farkle:Our Farkle"] = {}
    box.press("menu")
    box.choose("Dice")
    box.press("left roll")
    assert box.text.startswith("Our Farkle")


def test_a_new_box_greets_until_it_has_been_used_and_its_list_begins_with_the_four(box):
    assert box.text.startswith("Hello!\nPress the big button")
    box.press("menu")
    assert lines(box)[:5] == ["Pig", "Ship-Captain-Crew", "Charades", "Fishbowl", "Dice"]
    box.press("bank roll")
    box.power_cycle()
    assert "Hello" not in box.text


def test_games_are_in_the_group_where_people_look():
    assert [registry.group_of(name) for name in ("hearts", "hot-potato")] == [CARDS, PARTY]


def test_a_to_z_has_every_game_once_and_in_order(box):
    box.press("menu")
    box.choose("A to Z")
    titles = []
    for _ in lines(box):
        box.press("roll")
        titles += lines(box)
        box.press("bank right")
    every = [registry.title_of(name) for name in registry.names_and_presets() if name != registry.DICE_TOWER]
    assert titles == sorted(every, key=str.upper)
