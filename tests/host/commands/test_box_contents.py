import json

import pytest

from gamebox import lists, places
from tests.refusals import assert_refused

PROMPTS = ["Crème brûlée", "Hop, skip and jump", "Grandma's car"]


@pytest.fixture
def on_box(run):
    return lambda *arguments: run(*arguments, "--port", "virtual")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt", "\r\n\r\n".join(PROMPTS).encode("utf-16")),
        ("a.txt", "Words:\n1. Crème brûlée \n2. Hop, skip and jump\n3. Grandma\u2019s car".encode("cp1252")),
        ("a.csv", 'PROMPT\r\nCrème brûlée\r\n"Hop, skip and jump"\r\nGrandma\'s car\r\n'.encode("utf-8-sig")),
        ("a.csv", "Our list;;\nNo.;Word;By\n1;Crème brûlée;A\n;;\n2;Hop, skip and jump;B\n3;Grandma's car;C".encode()),
        ("a.csv", 'Crème brûlée,,\n"Hop, skip and jump",,\nGrandma\'s car,,\n'.encode()),
        ("a.csv", 'No,Film\n1,Crème brûlée\n2,"Hop, skip\nand jump"\n3,Grandma\'s car'.encode()),
        ("food.csv", '# Our list\n\nWords\nCrème brûlée\n"Hop, skip and jump"\nGrandma\'s car'.encode()),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(name, data):
    assert lists.read(data, name).entries == PROMPTS


def test_plain_text_keeps_its_commas_and_quotation_marks():
    prompts = ["Ready, set, go", '"Jaws", the film', "#1 fan, really"]
    assert lists.read("\n".join(prompts)).entries == prompts


def test_a_pack_goes_on_the_box_and_what_is_left_out_is_named(on_box, run, tmp_path):
    (tmp_path / "Our Trip.txt").write_text("Tent\ntent\n" + "very " * 9 + "\n猫\n" + "m" * 25, "utf-8")
    result = on_box("words", tmp_path / "Our Trip.txt")
    causes = (
        "line 2, 'tent': a duplicate of line 1",
        "longer than 30",
        "the box has no '猫'",
        "too long for the screen",
    )
    assert all(cause in line for cause, line in zip(causes, result.stderr.splitlines(), strict=True))
    assert (on_box("words").stdout, on_box("words", "our trip").stdout) == ("our-trip\n", "Tent\n")

    to_the_pack = "menu right right roll right right roll" + " right" * 6 + " roll roll roll"
    assert "Tent" in run("play", "--data", places.virtual_box_folder(), "--press", to_the_pack).stdout
    on_box("words", "our-trip", "--remove", "--yes")
    assert on_box("words", "--json").stdout == "[]\n"
    assert "roll" in run("play", "--data", places.virtual_box_folder(), "--press", "roll roll roll roll").stdout.lower()


def test_limits_are_refused(on_box, tmp_path):
    (tmp_path / "many.txt").write_text("\n".join(f"Word {number}" for number in range(501)))
    assert_refused(on_box("players", "--file", tmp_path / "many.txt"), "holds 30")
    assert_refused(on_box("words", "../up", tmp_path / "many.txt"), "a pack's name")
    assert_refused(on_box("players", "Bartholomew III"), "longer than 12")
    assert_refused(on_box("settings", "volume=11"), "volume must be 1 to 5")


def test_players_and_settings_reach_the_box(on_box, run):
    on_box("players", "Zoë, José", "O'Neil")
    assert on_box("players", "--add", "Gran", "zoë").stdout == "Gran\nZoë\nJosé\nO'Neil\n"
    on_box("settings", "Volume=2", "tumble=OFF")
    assert json.loads(on_box("settings", "--json").stdout).items() >= {"volume": 2, "tumble": "off"}.items()
    assert "▸ Zoë" in run("play", "--data", places.virtual_box_folder(), "--press", "menu roll roll").stdout
