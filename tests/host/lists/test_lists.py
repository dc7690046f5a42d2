import io
import json
import time

import openpyxl
import pytest

from gamebox import lists
from gamebox.errors import UserError
from gamebox.lists.exporting import write_list

WORDS = ["Otter", "Kite", "Drum"]
FILMS = "Year,Title\n1975,Jaws\n1979,Alien\n\nYear,Title\n2019,1917\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'Word,Hint\nOtter,"swims; has fur"\nKite,"flies; has a tail"\nDrum,"loud; round"'),
        ("a.csv", "Word;Hint\nOtter;swims, has fur\nKite;flies, has a tail\nDrum;loud, round"),
        ("a.csv", 'Otter,"swims; has fur"\nKite,"flies; has a tail"\nDrum,"loud; round"'),
        ("a.csv", "Word,Hint\nOtter\nKite\nDrum,loud"),
        ("a.csv", "Hint|Word\nswims|Otter\nflies|Kite\nloud|Drum"),
        ("a.csv", "#,Thing\n1,Otter\n2,Kite\n3,Drum"),
        ("a.csv", "easy,Otter\neasy,Kite\neasy,Drum"),
        ("a.csv", "sep=;\nWord;Hint\nOtter;a\nKite;b\nDrum;c"),
        ("a.csv", "Otter,Kite,Drum"),
        ("a.txt", "Otter, Kite, Drum,\n"),
        ("a.txt", "Otter, Kite,\nDrum"),
        ("a.md", "~~~\n1. **Otter**\n- [ ] Kite\n- [x] Drum\n~~~"),
        ("a.txt", "Words:\nOtter; Kite; Drum"),
        ("a.txt", '"Otter",\n"Kite",\n"Drum"'),
        ("a.txt", "1000. Otter\n1001. Kite\n1002. Drum"),
        ("a.txt", "11111\tOtter\n11112\tKite\n11113\tDrum"),
        ("", "Word,Hint\nOtter,swims\nKite,flies\nDrum,loud"),
        ("", "Hint\tWord\nswims\tOtter\nflies\tKite\nloud\tDrum"),
        ("", json.dumps(WORDS)),
        ("", f"```json\n{json.dumps(WORDS)}\n```"),
        ("", "## Easy\n- Otter\n- Kite\n-----\n## Hard\n- Drum"),
        ("", "| Word | Hint |\n|---|---|\n| Otter | a |\n| Kite | b |\n| Drum | c |"),
        ("a.txt", json.dumps({"about": "things", "data": {"things": WORDS}}, indent=2)),
        ("a.json", json.dumps({"tags": ["easy"], "words": WORDS})),
        ("a.json", json.dumps({"easy": WORDS[:1], "hard": WORDS[1:]})),
        ("a.json", json.dumps([{"id": at, "hint": f"h{at}", "word": word} for at, word in enumerate(WORDS)])),
        ("a.json", json.dumps([{"name": "easy", "words": WORDS[:2]}, {"name": "hard", "words": WORDS[2:]}])),
        ("a.json", json.dumps({word: f"hint {at}" for at, word in enumerate(WORDS)})),
    ],
)
def test_the_words_are_found_in_any_layout(name, text):
    assert lists.read(text.encode(), name).entries == lists.read(text, name).entries == WORDS


@pytest.mark.parametrize(
    ("name", "text", "column", "entries"),
    [
        ("a.txt", "Team\nHouse\nDog", None, "Team|House|Dog"),
        ("a.txt", "Word\nHouse\nDog", None, "Word|House|Dog"),
        ("a.csv", "Team\nHouse\nDog", None, "Team|House|Dog"),
        ("", "Team, House, Dog", None, "Team|House|Dog"),
        ("animals.csv", "Animals\nDog", None, "Animals|Dog"),
        ("a.txt", "ice cream\nhot dog\n\nname\ncat\ndog", None, "ice cream|hot dog|name|cat|dog"),
        ("a.csv", "ice cream\nhot dog\n\nname\ncat\ndog", None, "ice cream|hot dog|name|cat|dog"),
        ("a.csv", "Word,Hint\nDog,barks\nTeam,plays\nName,is called", None, "Dog|Team|Name"),
        ("a.json", '{"de":{"words":["Hund","Haus"]},"fr":{"words":["chien","lune"]}}', "fr", "chien|lune"),
    ],
)
def test_no_entry_goes_by_guess(name, text, column, entries):
    assert lists.read(text.encode(), name, column=column).entries == entries.split("|")


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("a.csv", "Name,Score\nAnn,3\nBo,4\nTotal,7", "line 4, 'Total'"),
        ("a.txt", "Ann\nBo\nTotal: 2", "line 3, 'Total: 2'"),
        ("a.csv", "Class 4,Contact\nName,Email\nAnn,a@b\nBo,c@d", "line 1, 'Class 4, Contact'"),
        ("a.csv", "Player,Round 1\nName,Points\nAnn,3\nBo,4", "line 1, 'Player, Round 1'"),
        ("a.txt", "Names\nAnn\nBo", "line 1, 'Names'"),
    ],
)
def test_a_class_lists_headings_and_total_are_left_out_and_named(name, text, named):
    listing = lists.read(text.encode(), name, of=lists.PLAYERS)
    assert (listing.entries, [note.partition(": ")[0][:12] for note in listing.left_out]) == (
        ["Ann", "Bo"],
        [named[:12]],
    )


def test_a_spreadsheet_is_read_like_its_csv():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Our films"], [], ["Year", "Title"], [1975, "Jaws"], [2019, 1917], [2001, " Ame\u0301lie"]):
        book.active.append(row)
    book.create_sheet("Songs")
    book.save(file)
    listing = lists.read(file.getvalue(), "Films.XLSX")
    assert (listing.entries, listing.column) == (["Jaws", "1917", "Amélie"], "column 2 ('Title')")
    assert "did not take the sheet 'Songs'" in listing.doubts[0]


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1251", "Дима"), ("cp1252", "Zoë"), ("cp1253", "Νίκος"), ("utf-16", "Дима")]
)
def test_a_record_is_read_in_its_encoding(run, tmp_path, encoding, name):
    (tmp_path / "game.txt").write_bytes(f"game: pig\r\nplayers: {name}, Ann\r\nroll 4\r\nbank\r\n".encode(encoding))
    assert run("replay", tmp_path / "game.txt", "--json").data["players"] == [name, "Ann"]


def test_words_with_lists_of_hints_are_not_taken_for_categories():
    hints = {f"Word {number}": ["big", "grey"] for number in range(50)}
    assert lists.read(json.dumps(hints)).entries == list(hints)


def test_a_paragraph_of_words_is_divided_at_its_commas():
    words = [f"word {number}" for number in range(30)]
    assert lists.read("\n".join(", ".join(words[at : at + 10]) for at in (0, 10, 20))).entries == words


def test_titles_are_taken_before_years_and_any_column_can_be_asked_for():
    films = lists.read(FILMS, "films.csv")
    assert (films.entries, films.column) == (["Jaws", "Alien", "1917"], "column 2 ('Title')")
    assert films.left_out == ["line 5, 'Year, Title': the heading again"]
    for column in ("year", "1"):
        assert lists.read(FILMS, "films.csv", column=column).entries == ["1975", "1979", "2019"]
    assert lists.read("a,b\nc,d", column="all").entries == list("abcd")
    assert lists.read('{"easy": ["a"], "hard": ["b"]}', column="Hard").entries == ["b"]
    with pytest.raises(UserError, match=r"no column 'star'; the list has column 1 \('Year'\), 2 \('Title'\)"):
        lists.read(FILMS, "films.csv", column="Star")


@pytest.mark.parametrize(
    "words",
    [
        ["Santa", "Reindeer", "Christmas", "Snow", "Elf"],
        ["Christmas", "Santa", "Snow"],
        ["Santa Claus", "Team", "List", "Snow"],
    ],
)
def test_a_prompt_is_not_mistaken_for_a_heading(words):
    assert lists.read("\n".join(words), "christmas.csv").entries == words


def test_the_owner_has_the_last_word_on_a_heading():
    assert lists.read("Team\nBall", heading=False).entries == ["Team", "Ball"]
    assert lists.read("Tiere\nOtter", heading=True).entries == ["Otter"]


def test_a_roster_takes_the_column_of_its_kind():
    table = "Title,Team,Name\nDr,Owls,Ann\nMr,Foxes,Bo #2\nMs,Hares,Оля"
    players = lists.read(table, "a.csv", of=lists.PLAYERS)
    assert (players.entries, players.left_out) == (["Ann", "Оля"], ["line 3, 'Bo #2': a name has no comma or #"])
    assert lists.read(table, "a.csv", of=lists.TEAMS).entries == ["Owls", "Foxes", "Hares"]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("windows-1250", "ręka żaba łódź książka"),
        ("windows-1254", "ağaç kuş ışık çiçek"),
        ("windows-1252", "Zoë José Søren Bär"),
        ("windows-1251", "кошка собака дом"),
        ("windows-1253", "γάτα σκύλος σπίτι"),
    ],
)
def test_a_regional_encoding_is_recognised(encoding, words):
    listing = lists.read(words.replace(" ", "\r\n").encode(encoding))
    assert (listing.entries, listing.encoding) == (words.split(), encoding)


@pytest.mark.parametrize(("encoding", "word"), [("windows-1250", "ręka"), ("cp1254", "ağaç"), ("mac-roman", "café")])
def test_a_guess_at_an_encoding_is_shown_and_can_be_overruled(encoding, word):
    data = f"{word}\nkot\nsu".encode(encoding)
    listing = lists.read(data)
    assert f"unsure, and {listing.encoding} was taken: a word is '{listing.entries[0]}'" in listing.doubts[0]
    told = lists.read(data, encoding=encoding)
    assert (told.entries[0], told.doubts) == (word, [])


@pytest.mark.parametrize("words", ["José Zoë Søren", "Noël", "Agnès Raúl", "garçon île", "Þór maður"])
def test_a_short_western_list_is_read_as_western(words):
    assert lists.read(words.replace(" ", "\n").encode("windows-1252")).entries == words.split()


@pytest.mark.parametrize(
    ("encoding", "word"),
    [("cp1250", "kůň"), ("mac-roman", "Noël"), ("cp1251", "ёж"), ("cp1252", "Begoña"), ("cp1252", "forêt")],
)
def test_no_word_is_misread_in_silence(encoding, word):
    listing = lists.read(word.encode(encoding))
    assert listing.entries == [word] or "unsure" in listing.doubts[0]


def test_a_heading_alone_is_no_list():
    listing = lists.read("Word,Hint\n", "a.csv")
    assert (listing.entries, listing.heading) == ([], "Word")
    assert lists.read("Team,Ball", "a.csv", heading=False).entries == ["Team", "Ball"]


def test_a_long_western_list_is_read_as_western():
    words = [f"{word}-{end}" for word in ("città", "caffè", "più", "così", "però") for end in "abcdefghijkl"]
    assert lists.read("\n".join(words).encode("windows-1252")).entries == words


def test_plain_words_do_not_drown_the_few_that_tell_the_encoding():
    words = [*(f"word {number}" for number in range(30_000)), "ręka", "łódź", "książka", "słoń", "żyrafa"]
    assert lists.read("\n".join(words).encode("windows-1250")).entries == words


def test_every_line_is_kept_or_named():
    lines = ["Our list", "# from Gran", "Word,Hint", "Otter,a", ",b", "otter,c", "猫,d", "Word,Hint", "Kite,e"]
    listing = lists.read("\n".join(lines), "a.csv")
    assert (listing.entries, listing.heading) == (["Otter", "Kite"], "Word")
    assert [note.split(",")[0] for note in listing.left_out] == [f"line {number}" for number in (1, 2, 5, 6, 7, 8)]
    assert lists.read('["Otter", null]').left_out == ["entry 2, 'null': no text"]


@pytest.mark.parametrize("wide", [",".join(["x"] * 100_000), "," * 200_000, '"' + "x," * 100_000 + '"'], ids=len)
@pytest.mark.parametrize("rest", ["", ",hint"])
def test_one_very_wide_row_does_not_hang(wide, rest):
    lines = [f"Word {number}{rest}" for number in range(3000)]
    started = time.process_time()
    listing = lists.read("\n".join([wide, *lines]), "a.csv")
    assert listing.entries[-3000:] == [f"Word {number}" for number in range(3000)]
    assert time.process_time() - started < 2


@pytest.mark.parametrize(
    ("data", "name", "encoding", "cause"),
    [
        (b'Otter\n"Kite\nDrum', "a.csv", None, "line 2: a quotation mark is not closed"),
        (b'["Otter",\n"Kite",]', "a.txt", None, "line 2: this is not JSON"),
        (b"[" * 100_000, "a.json", None, "nested too deeply"),
        (b"PK\3\4\0\0\xff\xfe and so on", "a.xlsx", None, "not a spreadsheet that can be read"),
        (b"PK\3\4\0\0\xff\xfe and so on", "a.ods", None, "not a text file"),
        (("a" + "\u0301\u0316" * 200_000).encode(), "a.txt", None, "more than 30 accents"),
        (b'["a' + b"\\u0301\\u0316" * 200_000 + b'"]', "a.json", None, "more than 30 accents"),
        (b'{"\\ud800": []}', "a.json", None, "half of a character"),
        (b"\\ud800", "a.txt", "unicode_escape", "no encoding 'unicode_escape'"),
        (b"<!DOCTYPE html>\n<p>Otter", "a.txt", None, "a web page"),
        (b"Otter\ncaf\xe9", "a.txt", "utf-8", "line 2: this is not a text file in utf-8"),
        (b"Otter", "a.txt", "klingon", "no encoding 'klingon'"),
        (b"Otter", "a.txt", "zip", "no encoding 'zip'"),
        (b"a\n" * 4_000_000, "a.txt", None, "the limit is 100,000"),
        (b"a," * 200_000, "a.txt", None, "the limit is 100,000"),
        (bytes(lists.MAX_LIST_BYTES + 1), "a.txt", None, "limit of 8 MiB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_refused_quickly_with_the_cause(data, name, encoding, cause):
    started = time.process_time()
    with pytest.raises(UserError, match=cause):
        lists.read(data, name, encoding=encoding)
    assert time.process_time() - started < 2


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.json"])
def test_an_export_reads_back_the_same(tmp_path, name):
    prompts = ["=1+1", "Ready, set, go", '"Jaws", the film', "Жираф", "#1 fan"]
    write_list(tmp_path / name, prompts)
    assert lists.read((tmp_path / name).read_bytes(), name).entries == prompts
    assert name != "a.csv" or "'=1+1" in (tmp_path / name).read_text("utf-8")


@pytest.mark.parametrize("heading", ["Name,Role\n", ""])
@pytest.mark.parametrize("role", ["Player", "Student"])
def test_a_role_is_not_taken_for_the_heading(heading, role):
    table = f"{heading}Ann,Captain\nBo,{role}\nCy,Goalie\n"
    assert lists.read(table, "a.csv", of=lists.PLAYERS).entries == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("name", ["a.txt", ""])
def test_prompts_that_all_have_a_comma_are_no_table(name):
    assert lists.read("Team, go\nStop, thief", name).entries == ["Team, go", "Stop, thief"]
