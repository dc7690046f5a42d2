import json

import pytest

from gamebox import places
from gamebox.backup import box_contents
from gamebox.contents import packs
from gamebox.contents.files import BoxFiles
from gamebox.device.flash_space import droppable_segments
from gamebox.errors import UserError
from gamebox.history.database import open_database
from gamebox.virtual.box import VirtualBox
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store import journal, words
from gamebox_fw.store.settings import Settings
from tests.refusals import assert_refused

MANY = [f"Слово {number}" if number % 7 else f"Word number {number}" for number in range(10_000)]


def opened(content, reads=None):
    def read(offset, count):
        (reads if reads is not None else []).append(count)
        return content[offset : offset + count]

    return words.Pack(read)


def test_a_large_pack_is_dealt_without_repeats_in_a_few_small_reads():
    reads = []
    pack = opened(packs.pack_file(MANY), reads)
    assert words.prompt_at(pack, "key", 9_999) in MANY
    assert len(reads) <= 4
    assert sorted(words.prompt_at(pack, "key", dealt) for dealt in range(len(pack))) == sorted(MANY)
    assert max(reads[1:]) <= 512


@pytest.mark.parametrize("count", [1, 500, 999, 1000, 1001])
def test_a_pack_of_any_length_reads_whole(count):
    prompts = ["ж" * 26 + f"{number:04}" for number in range(count)]
    assert [line.decode() for line in opened(packs.pack_file(prompts))] == prompts


@pytest.mark.parametrize("edit", [(b"\n", b"\r\n"), (b"Word number 7\n", b""), (b"words 2 0", b"words 2 x")])
def test_a_large_pack_that_was_edited_by_hand_still_deals_whole_prompts(edit):
    pack = opened(packs.pack_file(MANY).replace(*edit))
    assert [line.decode() for line in pack] == [each for each in MANY if edit[0] != each.encode() + b"\n"]


def test_a_damaged_index_costs_only_its_prompts():
    content = packs.pack_file(MANY[:1000])
    pack = opened(content[:-48] + b"\xff" * 3 + content[-45:])
    assert len({words.prompt_at(pack, "key", dealt) for dealt in range(1000)} & set(MANY)) >= 1000 - 16


def box_with_games(acknowledged, free):
    archive = {f"{journal.FOLDER}/archive/{number:010}": bytes(32_000) for number in range(1, 1000, 100)}
    head = {"format": 1, "id": "0123456789abcdef", "acknowledged": acknowledged, "dropped": 0, "damaged": 0}
    files = MemoryFiles(archive | {journal.FOLDER + "/head.json": json.dumps(head).encode()})
    files.capacity += free - files.free_bytes()
    return files


def test_a_pack_never_takes_the_room_of_unlogged_games():
    files = box_with_games(0, journal.KEEP_FREE_BYTES + 100 * 1024)
    before = dict(files.contents)
    with pytest.raises(UserError, match=r"has room for 68 KiB, or about 3,\d+ of its 10,000 prompts; run `gamebox log"):
        packs.write_pack(BoxFiles.switched_off(files), "many", MANY)
    assert files.contents == before
    packs.write_pack(BoxFiles.switched_off(files), "many", MANY[:3500])
    assert files.free_bytes() > journal.KEEP_FREE_BYTES
    assert files.contents.items() > before.items()


def test_logged_games_make_way_for_a_pack():
    files = box_with_games(1000, journal.KEEP_FREE_BYTES)
    box = VirtualBox(1, files)
    packs.write_pack(BoxFiles(box.ask), "many", MANY)
    box.advance(3000)
    assert (packs.read_pack(files, "many"), box.journal.dropped) == (MANY, 0)
    assert files.free_bytes() > journal.KEEP_FREE_BYTES
    assert len(droppable_segments(files)[0]) < 9


def test_a_restore_carries_a_large_pack_where_there_is_room(capsys):
    saved = {"words/many.txt": packs.pack_file(MANY)}
    assert box_contents.merge_in(BoxFiles.switched_off(MemoryFiles()), saved, None) == ["the pack many"]
    assert box_contents.merge_in(BoxFiles.switched_off(box_with_games(0, journal.KEEP_FREE_BYTES)), saved, None) == []
    assert "left out the pack many, as the pack takes" in capsys.readouterr().err


def test_a_changed_pack_is_dealt_from_the_top_of_a_shuffle_and_the_same_one_goes_on():
    files = MemoryFiles()
    packs.write_pack(BoxFiles.switched_off(files), "ours", MANY[:20])
    stored = Settings(files, pytest.fail)
    stored.dealt["ours"] = 17
    stored.save()
    for count, dealt in ((20, 17), (10, 20)):
        packs.write_pack(BoxFiles.switched_off(files), "ours", MANY[:count])
        assert Settings(files, pytest.fail).dealt == {"ours": dealt}


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Easy words for children", "easy-words"),
        ("Noël (1)", "noel-1"),
        ("Gran's_list", "grans-list"),
        ("Животные", "животные"),
        ("Supercalifragilistic", "supercalifragi"),
        ("mix", "mix-words"),
        ("猫", "words"),
    ],
)
def test_any_file_gives_its_pack_a_name(title, name):
    assert packs.name_after(title) == packs.pack_name(name) == name


def test_a_large_list_goes_on_comes_off_and_survives_a_backup(run, tmp_path):
    def on_box(*arguments):
        return run(*arguments, "--port", "virtual")

    file = tmp_path / "Easy words for children.txt"
    file.write_bytes("\r\n".join(MANY + MANY[:60]).encode("cp1251"))
    added = on_box("words", file)
    assert "Read 10,000 as windows-1251 (60 left out): 'Word number 0', 'Слово 1'" in added.stdout
    assert added.stderr.count("a duplicate") == 60
    on_box("backup", tmp_path / "all.zip", "--db", _empty_database(tmp_path))
    (places.virtual_box_folder() / "words/easy-words.txt").unlink()
    on_box("restore", tmp_path / "all.zip")
    on_box("words", "easy words", "--export", tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text("utf-8")) == MANY
    listed = {pack["name"]: pack for pack in json.loads(on_box("words", "--all", "--json").stdout)}
    assert (listed["easy-words"]["prompts"], listed["animals"]["built_in"]) == (10_000, True)


def _empty_database(folder):
    with open_database(folder / "games.sqlite", create=True) as database:
        return database.path


def test_a_built_in_pack_is_printed_and_stays(run):
    assert run("words", "animals").stdout.splitlines() == packs.read_pack(None, "animals")
    assert_refused(run("words", "animals", "--remove", "--port", "virtual"), "a built-in one stays")
    assert_refused(run("words", "missing.txt", "--port", "virtual"), "missing.txt")


def test_the_file_may_come_before_the_name_and_an_export_is_of_a_known_kind(run, tmp_path):
    (tmp_path / "list.txt").write_text("Otter\nKite")
    assert "The pack mine has 2" in run("words", tmp_path / "list.txt", "mine", "--port", "virtual").stdout
    assert_refused(run("words", "mine", "--export", tmp_path / "mine.xlsx", "--port", "virtual"), "not '.xlsx'")
    assert not (tmp_path / "mine.xlsx").exists()
