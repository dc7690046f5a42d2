"""What a computer changes while the chip plays on, and what a game keeps."""

import pytest

from gamebox.contents import names, packs
from gamebox.contents.files import BoxFiles, settings_in
from gamebox.device.asking import Asker
from gamebox.own_games import folder, loading, reading
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store import words
from tests.chip.bench_top import Chip, image_of, with_data
from tests.conftest import ROOT

pytestmark = pytest.mark.chip


def files_of(chip):
    asker = Asker()

    def ask(request):
        for _ in range(5000):
            chip.send(asker.ask(request, chip.now / 1000))
            chip.run(1)
            received = bytes(chip.serial)
            chip.serial.clear()
            if answer := asker.answer(received):
                return answer
        pytest.fail(f"no answer to {request}")

    return BoxFiles(ask)


def prompts_dealt(chip):
    return [event.split(" ", 3)[3] for event in chip.events() if event.startswith("~@prompt")]


def test_names_and_a_pack_arrive_in_a_timed_turn_which_keeps_its_own_prompts(uf2, box):
    packs.write_pack(BoxFiles(box.ask), "ours", ["Otter", "Kite", "Drum"])
    box.start("charades", words="ours", turns=2)
    chip = Chip(uf2, with_data(box)).boot()
    chip.play("roll 1000 roll")
    files, prompts = files_of(chip), [f"Жираф {number}" for number in range(400)]
    names.set_roster(files, ["Zoë", "Bo"])
    packs.write_pack(files, "ours", prompts)
    assert (packs.read_pack(files, "ours"), settings_in(files).roster["players"]) == (prompts, ["Zoë", "Bo"])
    assert (chip.match().game.running, chip.match().clock_paused) == (True, False)
    chip.play("roll 2000 roll")
    assert set(prompts_dealt(chip)) < {"Otter", "Kite", "Drum"}
    assert len(prompts_dealt(chip)) == 2
    chip.assert_no_errors()


def test_files_as_notepad_saves_them_are_read_whole(uf2):
    pack = "\r\n".join(f"Prompt {number:04}" for number in range(2400)).encode("utf-8-sig")
    box = CheckedBox(1, MemoryFiles({"words/big.txt": pack}))
    box.start("charades", ["Owls", "Foxes"], words="big")
    box.settings.save()
    box.board.data.contents["settings.json"] = b"\xef\xbb\xbf" + box.board.data.read("settings.json")
    chip = Chip(uf2, image_of(box.board.data.contents)).boot()
    chip.play("roll 500")
    whole = words.Pack(words.reader_of(pack))
    assert (len(whole), prompts_dealt(chip)) == (2400, [words.prompt_at(whole, f"{box.journal.id} big", 0)])
    assert not chip.data().size("settings.json.damaged")


def test_a_half_entered_hand_is_there_after_a_power_cut(uf2, box):
    box.start("hearts", ["Ann", "Bo", "Cy"])
    chip = Chip(uf2, with_data(box)).boot()
    for each in (chip.play, box.press):
        each("roll right right roll right 500")
    assert Chip(uf2, chip.filesystem()).boot().shows_the_same_as(box)


def test_a_game_in_play_goes_on_by_its_own_rules_and_screen(uf2, tmp_path, request):
    def add(rules):
        (tmp_path / "dare.py").write_text(rules, "utf-8")
        folder.write(reading.games_in(tmp_path / "dare.py")[0]._replace(group="Dice", seats=(1, 8)))
        loading.list_installed()
        loading.keep_their_versions()

    rules = (ROOT / "tests/twenty_one.py.txt").read_text("utf-8")
    screen = "from gamebox_fw.games.general import SCREEN\nfrom shared_rules.games.dare import TwentyOne\n"
    (tmp_path / "dare_screen.py").write_text(screen)
    add(rules)
    box = request.getfixturevalue("box")
    box.start("dare", ["Ann", "Bo"], limit=31)
    (tmp_path / "dare_screen.py").unlink()
    add(rules.replace('"limit"', '"most"').replace("TwentyOne", "Renamed"))
    chip = Chip(uf2, with_data(box)).boot()
    box.power_cycle()
    for each in (chip.play, box.press):
        each("roll 2000")
    chip.assert_no_errors()
    assert (chip.match().game.options, chip.shows_the_same_as(box)) == ({"limit": 31}, True)
