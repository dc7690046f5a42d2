"""Spelling a name, from what the screen shows."""

import string
import unicodedata

import pytest

from gamebox_fw.shell.name_editor import NameEditor
from gamebox_fw.ui import font

NAMES = (
    "Zoë,José,Grandma,Oliver,Maximilian,Ann,Bo,Mum,Dad,Grandpa,Emma,Noah,Liam,Sophia,Amelia,Jack,Harry,Isla,Chloé,"
    "Mohammed,Priya,Wei,Yusuf,Aisha,Søren,Björn,Łukasz,Renée,Mary-Jane,Aunt Jo,O'Neil,McKenzie,Lucy,Tom,Quinn,Xavier,"
    "Hannah,Ben,Katarzyna,Nana,Team 2,Émile,Giovanni,Ada"
)
BUTTONS = {0: "left", 44: "right", 88: "pick"}


def open_editor(box, name=""):
    kept = []
    box.press("menu")
    box.open(NameEditor, name, kept.append)
    box.press("menu menu")
    return kept


def boxes(box):
    """What each button has above it."""
    items = [item for item in box.screen.scene() if item[6][2]]
    return {BUTTONS[item[1]]: "_" if item[5] == "space" else item[5].replace(" ", "") for item in items}


def plain(letter):
    return {"ø": "o", "Ł": "L"}.get(letter) or unicodedata.normalize("NFD", letter)[0]


def find(box, key):
    """Follow a key through the boxes. Returns the presses."""
    for count in range(1, 5):
        button, keys = next(each for each in boxes(box).items() if key in each[1])
        box.press(button)
        if keys == key:
            return count
    raise AssertionError(key)


def spell(box, name):
    presses = 0
    for letter in name:
        if plain(letter) in string.ascii_letters + " ":
            presses += find(box, plain(letter).upper().replace(" ", "_"))
            if box.screen.scene()[0][5].endswith(letter + "_"):
                continue
        box.press("menu")
        presses += 1 + find(box, letter)
    box.press("roll")
    return presses + 1


def presses_on_a_wheel(name):
    """At best, on the wheel of 41 keys that this is measured against. An accent or a capital counts as just one."""
    wheel, at, presses = "!" + string.ascii_lowercase + " -'." + string.digits, 1, 1
    for letter in name:
        to = wheel.index(plain(letter).lower())
        presses += min((to - at) % 41, (at - to) % 41) + 1 + (0 if letter.isascii() else 1)
        at = to
    return presses


def test_the_boxes_lie_as_the_buttons_do_and_are_named(box):
    open_editor(box)
    assert "ABCDE FGHI JKLMN OPQR STUVW XYZ_\nLEFT RIGHT PICK" in box.text


def test_family_names_take_a_third_of_the_presses_of_a_wheel(box):
    names, kept, presses = NAMES.split(","), [], 0
    for name in names:
        editor_kept = open_editor(box)
        presses += spell(box, name)
        kept += editor_kept
        box.app.box.close_menus()
    assert kept == names
    assert (len(names), presses, sum(map(presses_on_a_wheel, names))) == (44, 768, 2320)


def test_names_with_accents_take_the_seats_of_the_stand_ins_and_last(box):
    box.press("menu roll")
    box.choose("Players")
    for name in ("Zoë", "José"):
        box.choose("New name")
        spell(box, name)
        assert box.selected == "New name…"
    box.choose("Player 5")
    box.press("1000")
    box.power_cycle()
    box.press("menu roll roll")
    assert box.game.players == ["Zoë", "José", "Player 5"]


def test_a_name_is_renamed_or_removed_but_not_doubled(box):
    box.press("menu roll")
    box.choose("Players")
    box.choose("Rename")
    box.choose("Player 1")
    box.press("bank")
    spell(box, "2")
    assert "Player 2 is named twice" in box.text
    box.press("bank " * 8)
    box.tap("roll")
    box.tap("roll")
    assert ("Remove it?" in box.text, "Player 1" in box.settings.roster["players"]) == (True, True)
    box.press("1000 roll")
    assert box.settings.playing["players"] == ["Player 2"]
    assert "Player 1" not in box.settings.roster["players"]


def test_bank_takes_back_one_press_and_neither_roll_nor_a_held_button_spells(box):
    kept = open_editor(box, "Jo")
    box.tap("right", 2000)
    box.press("roll")
    assert (kept, boxes(box)["left"]) == ([], "JKL")
    box.press("pick bank bank roll")
    assert kept == ["Jo"]


def test_a_double_press_saves_and_does_not_untick(box):
    box.press("menu roll")
    box.choose("Players")
    box.choose("New name")
    box.press("left left left")
    box.tap("roll", 100)
    box.press("roll")
    assert box.settings.playing["players"][0] == "A"


def test_a_full_name_takes_an_accent_but_no_more_letters(box):
    kept = open_editor(box, "Maximilianne")
    box.press("left")
    assert "12 letters at most" in box.text
    box.press("menu left left left roll")
    assert kept == ["Maximilianné"]


@pytest.mark.parametrize("letter", string.ascii_letters)
def test_every_form_of_a_letter_fits_its_box_and_is_in_every_text_font(box, letter):
    open_editor(box, letter)
    box.press("menu")
    forms = boxes(box)["left"]
    assert forms[-1] == letter.swapcase()
    for name in (font.SMALL, font.LARGE, font.TITLE):
        assert [form for form in forms if box.app.box.font(name).index_of(ord(form)) < 0] == []
