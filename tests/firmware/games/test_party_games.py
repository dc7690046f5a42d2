"""Charades, Fishbowl and the countdown."""

import pytest

from gamebox_fw import sound
from gamebox_fw.store import words
from gamebox_fw.ui import font, items


def prompts(box):
    return [event.split(" ", 3)[3] for event in box.events if event.startswith("~@prompt")]


def lit(box):
    return sum(map(any, box.leds))


def test_a_prompt_is_seen_only_by_the_actor_and_before_the_clock_starts(box):
    box.start("charades")
    assert "Pass the box to\nRed" in box.text
    assert not prompts(box)
    box.press("roll")
    prompt = prompts(box)[0]
    assert prompt in box.text
    assert not box.game.running
    box.advance(4000)
    assert prompt not in box.text
    box.press("roll")
    assert prompt not in box.text
    box.press("pick")
    assert prompt in box.text
    box.press("menu bank")
    assert prompt not in box.text
    box.advance(117_000)
    box.press("pick 3000")
    assert box.text.startswith(f"Red got 0\nTime! ◂▸ change\nMissed: {prompt}")


def test_the_ring_drains_the_last_ten_seconds_tick_and_the_buzzer_is_on_time(box):
    box.start("charades", words="paper", seconds=60)
    box.press("roll")
    started = box.board.now()
    box.tap("roll")
    assert lit(box) == 16
    box.advance(30_000)
    assert lit(box) == 8
    box.advance(20_000)
    assert sum(box.board.display.pixels) > 255 * 300  # the clock has turned negative
    box.advance(11_000)
    tones = [(at - started, hertz) for at, hertz, _ in box.board.buzzer.tones]
    assert [at for at, hertz in tones if hertz == sound.TICK[0][0]] == list(range(50_000, 60_000, 1000))
    assert next(at for at, hertz in tones if hertz == sound.BUZZER[0][0]) == 60_000


def test_a_pause_stops_the_clock(box):
    box.start("charades", words="paper")
    box.press("roll roll 20000 menu 60000")
    assert box.text.startswith("Paused at 1:40")
    box.press("roll 10000")
    assert box.text.startswith("1:30")


def test_the_last_count_can_be_corrected_even_from_the_winners_screen(box):
    box.start("charades", words="paper", turns=1, seconds=10, ties="share")
    box.press("roll roll 1000 roll roll roll 12000 right right")
    assert "One prompt a turn" in box.text
    box.press("roll")
    assert "share the win" in box.text
    box.press("left left roll")
    assert box.text.startswith("Red\nwins!")


def test_undoing_a_point_brings_back_its_prompt_and_its_time(box):
    box.start("charades")
    box.press("roll roll 30000 roll menu")
    box.choose("Undo point")
    assert box.text.startswith("1:29")
    assert "paused" in box.text
    box.press("pick")
    assert prompts(box)[0] in box.text


def test_undoing_the_buzzer_takes_back_the_whole_turn(box):
    box.start("charades", prompts="many", seconds=10)
    box.press("roll roll 1000 roll 11000 menu")
    box.choose("Take back turn")
    box.press("roll")
    assert (box.game.scores, box.game.turn, box.game.running) == ([0, 0], 0, False)


def test_a_turn_that_is_taken_back_gets_a_new_word(box):
    box.start("charades")
    box.press("roll roll 100000 menu")
    box.choose("Take back turn")
    box.press("roll roll")
    assert prompts(box)[0] not in box.text
    assert prompts(box)[1] in box.text


def test_undoing_finish_now_leaves_the_clock_where_it_was(box):
    box.start("charades")
    box.press("roll roll 110000 menu")
    box.choose("Finish now")
    box.press("roll menu")
    box.choose("Undo finish")
    assert box.text.startswith("0:10")


def test_a_late_guess_does_not_show_the_next_teams_word(box):
    box.start("charades", seconds=10)
    box.press("roll")
    box.tap("roll", 0)
    box.advance(11_000)
    box.press("roll")
    assert ("Missed: " in box.text, len(prompts(box))) == (True, 1)


def test_a_word_guessed_at_the_buzzer_leaves_the_bowl(box):
    box.start("fishbowl", slips=3, seconds=10)
    box.press("roll roll roll 12000 right left right")
    assert box.text.startswith("Red got 1\nTime! ◂▸ change\nPass the box")
    box.power_cycle()
    box.press("roll roll roll roll")
    assert (box.game.scores, box.game.round, len(set(prompts(box)))) == ([1, 2], 2, 3)


def test_a_double_press_is_one_point(box):
    box.start("charades", prompts="many")
    box.press("roll roll 2000")
    for _ in range(20):
        box.tap("roll", 200)
    assert box.game.count == 1


def test_no_prompt_repeats_until_its_pack_is_used_up_across_games_and_power_cuts(box):
    size = len(words.Shelf(box.board).pack("sports"))
    while len(prompts(box)) < 2 * size:
        box.start("charades", words="sports", prompts="many")
        box.press("roll roll" + " bank" * 12)
        box.power_cycle()
        box.press("roll" + " roll" * 12 + " menu")
        box.choose("Abandon")
        box.press("roll")
        box.power_cycle()
    first, second = prompts(box)[:size], prompts(box)[size : 2 * size]
    assert len(set(first)) == len(set(second)) == size
    assert first != second


@pytest.mark.parametrize("slips", [1, 2, 9])
def test_fishbowl_goes_through_the_same_slips_in_each_round(box, slips):
    box.start("fishbowl", slips=slips)
    rounds = []
    for rule in ("Describe", "One word", "Act"):
        box.press("roll roll" if rounds else "roll")
        assert box.text.startswith(rule)
        assert f"Round {len(rounds) + 1} of 3  {slips} in bowl" in box.text
        assert box.text.endswith(".\nROLL peek BANK back")  # the rule, for everybody to read
        box.press("roll roll bank")
        box.power_cycle()
        box.press("roll")
        rounds.append([])
        for _ in range(slips):
            rounds[-1].append(prompts(box)[-1])
            box.press("roll")
    assert box.game.over
    assert len(set(rounds[0])) == slips
    assert sorted(rounds[0]) == sorted(rounds[1]) == sorted(rounds[2])


def test_fishbowl_refuses_a_pack_with_too_few_words(box):
    box.start("fishbowl", words="sports", slips=200)
    assert "only 130 words" in box.text


def test_the_count_of_paper_slips_can_be_put_right_and_an_empty_bowl_carries_the_time(box):
    box.start("fishbowl", words="paper", slips=2)
    box.press("roll roll 10000 pick left left roll")
    assert box.text.startswith("Red got 0\nEmpty!")
    assert (box.game.round, box.game.turn, box.game.clock_seconds()) == (2, 0, 49)
    assert "0:49 carried over for\nRed" in box.text
    box.press("roll")
    assert box.text.startswith("One word\nRound 2 of 3")


def test_a_bowl_that_is_only_ever_emptied_by_hand_has_no_winner(box):
    box.start("fishbowl", words="paper", slips=1)
    box.press("pick left roll " * 3)
    assert (box.game.over, box.game.winners(), box.text[:6]) == (True, [], "Nobody")


def test_a_team_that_is_behind_is_told_why_it_goes_again(box):
    box.start("charades", words="paper", turns=2, late="catch-up")
    box.press("roll roll roll " * 2)
    box.submit("join Green")
    box.press("1000 " + "roll roll roll " * 3)
    assert "Green got 1\n◂▸ change\nA catch-up turn for\nGreen" in box.text
    box.press("roll")
    assert "Turn 2 of 2" in box.text


def test_the_countdown_pauses_buzzes_and_goes_again(box):
    box.start("countdown", seconds=30)
    box.press("roll 10000 roll 60000")
    assert box.text.startswith("0:20\n◂ paused ▸")
    box.press("roll 21000")
    assert box.text.startswith("Time's up!")
    assert sound.BUZZER[0][0] in box.tones
    box.press("2000 roll roll")
    assert box.text.startswith("0:30")


def test_there_are_1500_different_prompts_and_each_fits_in_large_letters(box):
    packs = {name: words.Shelf(box.board).pack(name) for name in words.Shelf(box.board).names}
    every = [prompt.decode() for pack in packs.values() for prompt in pack]
    assert len(set(every)) == len(every) >= 1500
    assert max(map(len, packs[words.EARLY_READERS])) <= 4
    for prompt in every:
        item = items.text(prompt, 0, 0, height=30, fonts=(font.LARGE,))
        assert item[4](box.app.painter.surface, item), prompt


def test_a_pack_of_many_pieces_reads_as_its_lines(box):
    lines = [f"Prompt é {number} #".encode() for number in range(500)]
    box.board.data.write("words/long.txt", [b"\r\n".join([words.HEADER.encode(), b" ", *lines])])
    assert list(words.Shelf(box.board).pack("long")) == lines
