"""The linker, on a stand-in for MicroPython. tests/chip/test_image.py runs what it makes of the real one."""

import pytest

from gamebox.errors import UserError
from gamebox.image import compiler, linker, mpy, structures
from tests.host.image.stand_in import NAMES, POINTERS, Follower, StandIn

CONSTANTS = (None, False, True, 0, -1, 2**30 - 1, 2**30, -(2**30), -(2**30) - 1, 3**99, 1.5, "", "str", "Zoë")
CONSTANTS += ("a\0b", "long " * 9, b"", b"\0\xff", (("deep", (2,)), ()))
SOURCE = f"""
CONSTANTS, DOTS = {CONSTANTS!r}, ...
class Outer:
    def method(self):
        yield [each for each in self.things]
"""


def linked(sources, room=10**6, **stock):
    return linker.link(StandIn(**stock).flash, {path: compiler.compiled(sources[path], path) for path in sources}, room)


def test_a_module_is_found_in_flash_as_it_was_compiled():
    compiled = mpy.parse(compiler.compiled(SOURCE, "it/all.py"), "it")
    found = Follower(linked({"it/all.py": SOURCE})).module("it/all.py", compiled)
    assert repr(found) == repr(compiled)  # which tells 1 from True
    assert repr(found.constants) == repr(((CONSTANTS, ...),))


def test_new_modules_come_before_micropythons_own():
    assert Follower(linked({"_boot.py": "x = 1", "b.py": ""})).files == ["_boot.py", "b.py", "_boot.py", "rp2.py"]


@pytest.mark.parametrize("source", ["", SOURCE])
def test_the_new_pool_is_sorted_is_full_and_repeats_no_name(source):
    follower = Follower(linked({"it/all.py": source}))
    names, room, says_sorted = follower.pools[0]
    assert (says_sorted, names, 0 < room <= len(names)) == (True, sorted(names), True)
    assert {b"it/all.py", b"it.all", b"all"} <= set(names)
    assert follower.names == [*NAMES, *names]
    assert len(set(follower.names)) == len(follower.names)


def test_only_the_three_pointers_change():
    stock, at = StandIn().flash, POINTERS & 0xFFFFFF
    flash = linked({"a.py": SOURCE})
    assert flash[:at] + flash[at + 12 : len(stock)] == stock[:at] + stock[at + 12 :]


def test_the_hash_is_the_one_in_micropythons_own_tables():
    assert [structures.hash_of(name) for name in (b"append", b"__init__", b"self", b"")] == [107, 95, 121, 5]


@pytest.mark.parametrize(
    ("structure", "times", "named"),
    [
        (structure, times, named)
        for structure, named in {
            "first pool": "pool of names",
            "table": "table of frozen modules",
            "list": "list of frozen files",
            "tuple": "type tuple",
            "Ellipsis": "Ellipsis",
        }.items()
        for times in (0, 2)
    ]
    + [("last pool", 2, "pool after 200 names")],
)
def test_a_structure_that_is_not_there_exactly_once_is_named(structure, times, named):
    with pytest.raises(UserError, match=f"its {named} was found {times} times"):
        linked({"a.py": ""}, times={structure: times})


def test_other_hashes_and_a_structure_that_nothing_points_at_are_refused():
    with pytest.raises(UserError, match="names are not hashed"):
        linked({"a.py": ""}, hash_of=lambda _: 7)
    with pytest.raises(UserError, match="nothing points at"):
        linked({"a.py": ""}, times={"pointer": 0})


def test_code_that_does_not_fit_is_refused_to_the_byte():
    size = len(linked({"a.py": SOURCE}))
    assert len(linked({"a.py": SOURCE}, room=size)) == size
    with pytest.raises(UserError, match=f"would take {size:,} bytes of flash, and the files begin after {size - 1:,}"):
        linked({"a.py": SOURCE}, room=size - 1)


@pytest.mark.parametrize(
    ("source", "cause"),
    [("x = 1j", "a.py has a complex number"), ("\ndef (", "a.py, line 2: MicroPython cannot compile")],
)
def test_what_cannot_be_frozen_is_named(source, cause):
    with pytest.raises(UserError, match=cause):
        linked({"a.py": source})


def test_another_version_of_mpy_is_refused():
    with pytest.raises(UserError, match=r"a\.py was not compiled to \.mpy version 6"):
        linker.link(StandIn().flash, {"a.py": b"M\x07\0\x1f"}, 10**6)
