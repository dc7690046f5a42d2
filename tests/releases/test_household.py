"""A release's rolls, slips, large word pack, own games and backup open whole."""

import pytest

from gamebox import places
from gamebox.own_games import folder, loading
from gamebox.virtual.autoplay import play_to_the_end
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from tests.releases.differences import differences
from tools.release.evening import write_folder
from tools.release.household import LARGE_PACK, SLIPS


@pytest.fixture(params=["as it was left", "from its backup"])
def household(request, later_release, run):
    if request.param == "as it was left":
        later_release.leave_a_household()
    else:
        restored = run("restore", later_release.folder / "backup.zip", "--trust-games")
        assert (restored.returncode, restored.stderr) == (0, "")
    return later_release.json("household.json")


def prompts_in(box, game, **options):
    box.start(game, ["Owls", "Foxes"], **options)
    list(play_to_the_end(box, 0))
    box.press("bank")
    opened = max(at for at, event in enumerate(box.events) if event.startswith("@open " + game))
    return {event.split(" ", 3)[3] for event in box.events[opened:] if event.startswith("~@prompt ")}


def test_the_commands_answer_alike_and_the_box_plays_on_with_all_of_it(household, run, request):
    answers = {question: run(*question.split()).data for question in household["answers"]}
    assert differences(household["answers"], answers) == []
    assert run("verify").returncode == 0

    loading.list_installed()
    assert (sorted(loading.listed), loading.problems) == (["canasta", "twenty-one"], {})
    flash = places.data_folder() / "virtual-box"
    stored = {path.relative_to(flash).as_posix(): path.read_bytes() for path in flash.rglob("*") if path.is_file()}
    box = CheckedBox(1, MemoryFiles(stored))
    assert (box.match.name, box.game.players, box.game.mid_turn) == ("twenty-one", ["Bo", "Zoë"], True)
    list(play_to_the_end(box, 0))
    box.press("bank")
    if "as it was left" in request.node.name:  # slips are for one evening, and in no backup
        assert prompts_in(box, "fishbowl", words="our slips", slips=len(SLIPS)) == set(SLIPS)
    assert set() < prompts_in(box, "charades", words="large", turns=2) <= set(LARGE_PACK)


def test_its_games_keep_their_winners_where_a_game_of_that_name_has_other_rules(later_release, run, tmp_path):
    stored = later_release.json("household.json")
    write_folder({path: text for path, text in stored["files"].items() if "games/" in path}, places.data_folder())
    game = folder.read("twenty-one")
    other = game.rules.text.replace("dice_count = 1", "dice_count = 1\n    lowest_wins = True")
    folder.write(game._replace(rules=game.rules._replace(text=other)))
    run("restore", later_release.folder / "backup.zip", "--trust-games")
    winners = [played["winners"] for played in stored["answers"]["history --json"]]
    assert [played["winners"] for played in run("history", "--json").data] == winners
    assert run("verify").returncode == 0
    run("backup", tmp_path / "again.zip")
    run("restore", tmp_path / "again.zip", "--db", tmp_path / "other.sqlite")
    assert [played["winners"] for played in run("history", "--json", "--db", tmp_path / "other.sqlite").data] == winners
