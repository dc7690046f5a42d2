"""Werewolf by button. Most tests play two villages that differ only in their secrets, and compare them."""

import pytest

from gamebox.checks.screens import LONG_NAMES
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from tools.gallery_board_games import CROWD

NAME = "werewolf-village"
SEVEN = LONG_NAMES[:7]
DEALS = (
    "wolf seer doctor villager wolf villager villager",
    "doctor wolf villager wolf villager villager seer",
    "villager villager wolf seer villager wolf doctor",
)


def dealt(roles, players=SEVEN, *moves, box=None, **options):
    """With everybody's first look behind them."""
    box = box or CheckedBox(seed=1)
    box.start(NAME, players, **options)
    everybody = " ".join(str(seat + 1) for seat in range(len(players)))
    for event in ("deal " + roles, "@hold " + everybody, *moves):
        box.table.record(event)
    if box.game.yet_to_read():
        box.table.record(f"@hold {box.game.readers[0] + 1}")
    box.advance(1000)
    box.power_cycle()
    box.press("2000")
    return box


def point_at(box, seat):
    box.press("roll")
    while not box.selected.startswith(box.game.players[seat]):
        box.tap("right")
    box.press("roll roll")
    if not box.game.over:
        box.press("roll")


def outwardly(box, script):
    """After each press, all but the small print of a private screen."""
    seen = []
    for button in script.split():
        box.press(button)
        is_private = any(label in box.text for label in ("ROLL hide", "ROLL point", "ROLL yes"))
        layout = [item[:5] for item in box.scene]
        flash = sum(map(len, box.board.data.contents.values()))
        glass = box.text.splitlines()[-1] if is_private else bytes(box.board.display.pixels)
        seen.append((layout, glass, box.board.now(), box.board.buzzer.tones, box.leds, box.notice, flash))
    return seen


def test_two_names_become_a_village_of_nine_and_stay_the_table(box):
    settings = box.settings
    settings.set_roster("players", ["Ann", "Bo", "Cy"], ["Ann", "Bo"])
    box.press("menu")
    box.choose_game(NAME)
    box.press("roll right right right right roll roll")
    assert box.game.players == ["Ann", "Bo", *(f"Player {number}" for number in range(3, 10))]
    box.press("menu")
    box.choose("Drop a player")
    box.choose("Player 4")
    box.press("roll menu left roll roll 1000")
    assert (settings.playing["players"], settings.roster["players"]) == (["Ann", "Bo"], ["Ann", "Bo", "Cy"])
    box.press("menu roll roll")
    assert len(box.game.players) == 9


def test_the_deal_goes_round_and_a_power_cut_keeps_its_place(box):
    box.start(NAME, CROWD, wolves=4)
    box.press("roll")
    for seat, role in enumerate(box.game.roles):
        if seat == 3:
            box.press("roll")
            box.power_cycle()
            box.press("2000")
        assert f"Pass the box to\n{CROWD[seat]}" in box.text
        box.press("roll")
        pack = {name for name, own in zip(CROWD, box.game.roles, strict=True) if own == role == "w"}
        assert {name for name in CROWD if name in box.text} == pack | {CROWD[seat]}
        box.press("roll")
    assert "Night 1" in box.text


def test_a_night_is_outwardly_the_same_whoever_has_which_role():
    turn = "roll pick left roll bank right roll roll roll "
    nights = [outwardly(dealt(roles), turn * 6 + "roll roll roll") for roles in DEALS]
    assert nights[0] == nights[1] == nights[2]


def test_a_night_is_outwardly_the_same_whichever_roles_are_dead():
    nights = []
    for roles in DEALS:  # the seventh dies: a villager, the seer, the doctor
        points = ["point 7" if role == "wolf" else "point 1" for role in roles.split()]
        box = dealt(roles, SEVEN, *points, "vote none")
        nights.append(outwardly(box, "roll " + "roll roll roll roll " * 5 + "roll roll"))
    assert nights[0] == nights[1] == nights[2]


def test_a_wolf_who_stops_on_a_wolf_is_not_refused():
    box = dealt(DEALS[0])
    point_at(box, 4)
    assert [event for event in box.events if "point" in event] == ["~point 6"]
    for _ in range(3):
        point_at(box, 0)
    box.press("roll")
    assert "So far: " + SEVEN[5] in box.text


def test_the_seer_learns_once_even_through_a_power_cut():
    box = dealt(DEALS[0], SEVEN, "point 4")
    box.press("roll")
    while not box.selected.startswith(SEVEN[4]):
        box.tap("right")
    box.press("roll")
    assert "is a wolf!" not in box.text
    box.press("roll")
    box.power_cycle()
    box.press("2000")
    assert "Pass the box to\n" + SEVEN[1] in box.text
    box.press("roll")
    assert SEVEN[4] + "\nis a wolf!" in box.text


@pytest.mark.parametrize("away", ["15000", "menu bank"])
def test_a_secret_goes_by_itself_and_at_a_pause(away):
    box = dealt(DEALS[0])
    box.press("roll " + away)
    assert "Pass the box to" in box.text


@pytest.mark.slow
def test_a_power_cut_the_pause_menu_and_scores_show_the_same_at_every_step():
    seen = []
    for roles in DEALS[:2]:
        box, steps = dealt(roles), []
        for _ in range(26):
            box.press("roll")
            again = CheckedBox(2, MemoryFiles(box.board.data.contents))
            again.press("2000")
            assert "Pass the box to" in again.text
            for button in ["menu", "right", "roll", "roll", "roll", "right", "right", "right", "roll", "right", "roll"]:
                again.press(button)
                steps.append((again.text, again.leds, again.tones))
        seen.append(steps)
    assert seen[0] == seen[1]


def test_only_what_told_nobody_anything_can_be_undone():
    box = dealt(DEALS[0], SEVEN, *(f"point {seat}" for seat in (4, 1, 1, 1, 4, 1, 1)))
    match, offered = box.match, {}
    for move in ("", "start", "vote none", "point 6", "leave 7", "finish"):
        if move:
            match.apply(move)
        offered[move] = (step := match.undo_step()) and step.name
    assert {move: name for move, name in offered.items() if name} == {"start": "clock", "vote none": "vote"}


def test_dawn_waits_for_the_last_player_and_the_day_ends_in_a_vote():
    box = dealt(DEALS[0], SEVEN, *(f"point {seat}" for seat in (4, 1, 1, 1, 4, 1)), day=15)
    box.board.buzzer.tones.clear()
    box.press("roll roll roll")
    assert (set(box.tones), set(box.leds)) == ({2093}, {(0, 0, 0)})
    box.press("roll")
    assert f"Dawn of day 1\n{SEVEN[3]}\nhas died" in box.text
    box.press("roll 17000")
    assert "Time to vote" in box.text
    box.press("roll roll roll menu")
    box.choose("Undo vote")
    box.press("roll pick roll roll")
    assert f"{SEVEN[4]}\nwas a wolf" in box.text
    box.press("menu")
    assert "Undo" not in box.text
    assert "Take back" not in box.text


def test_the_end_tells_who_was_who_and_each_night():
    box = dealt("villager wolf seer doctor villager", ["Ann", "Bo", "Cy", "Di", "Ed"])
    for seat in (1, 0, 1, 3, 2):
        point_at(box, seat)
    box.press("bank right roll roll")
    assert "The village wins!" in box.text
    box.press("pick")
    pages = []
    while "ROLL rematch" not in box.text:
        pages += box.text.splitlines()[1:-1]
        box.press("roll")
    assert " ".join(pages) == (
        "Bo  wolf Cy  seer Di  doctor Ann  villager Ed  villager Bo, a wolf, chose Ann. Di, the doctor, protected Di. "
        "Cy, the seer, looked at Bo. The wolves took Ann. The village voted out Bo, a wolf."
    )
    box.press("roll")
    assert (box.game.players[0], box.game.roles) == ("Bo", "")
