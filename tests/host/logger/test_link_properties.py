"""The link's lines, however the port cuts them up and whatever else is on it."""

from itertools import pairwise

from hypothesis import example, given
from hypothesis import strategies as st

from gamebox_fw import link
from gamebox_fw.store.lines import seal
from tests.seeded import seeded

USB_BUFFER = 256
LARGEST_NUMBER = 10**9 - 1
LONGEST = (LARGEST_NUMBER, "x" * link.MAX_TEXT)

directions = st.sampled_from([link.TO_BOX, link.TO_HOST])
short_texts = st.text(st.characters(codec="utf-8", exclude_characters="\n"), max_size=40)
texts = short_texts | short_texts.map(lambda text: text + "x" * (link.MAX_TEXT - len(text.encode())))
messages = st.tuples(st.integers(0, LARGEST_NUMBER), texts)
cuts = st.lists(st.integers(0, 2000), max_size=12)


def decoded(direction, data, cuts=()):
    decoder = link.Decoder(direction)
    edges = [0, *sorted(cut % (len(data) + 1) for cut in cuts), len(data)]
    return [message for start, end in pairwise(edges) for message in decoder.feed(data[start:end])]


def noise(direction):
    other_way = link.TO_BOX if direction == link.TO_HOST else link.TO_HOST
    return st.one_of(
        st.binary(max_size=30),
        st.sampled_from([b"AT\r\n", b"\r", b"\n", b"\x00" * 700, direction * 100]),
        messages.map(lambda message: link.encode(other_way, *message)),
        st.builds(lambda message, lost: link.encode(direction, *message)[:-lost], messages, st.integers(10, 40)),
        st.sampled_from([b"", b"7", b"seven ok", b"7 \xff"]).map(lambda body: b"\n" + seal(direction + body)),
    )


@seeded(100)
@given(directions, st.data(), cuts, st.sampled_from([b"\n", b"\r\n"]))
def test_every_message_and_nothing_else_arrives_through_any_noise_and_chunking(direction, data, cuts, newline):
    sent = data.draw(st.lists(st.tuples(noise(direction), messages), max_size=4))
    stream = b"".join(junk + link.encode(direction, *message).replace(b"\n", newline) for junk, message in sent)
    assert decoded(direction, stream, cuts) == [message for _, message in sent]


@seeded(50)
@given(directions, messages)
@example(link.TO_HOST, LONGEST)
def test_a_line_fits_the_usb_buffer_and_is_a_message_only_at_its_last_byte(direction, message):
    line, decoder = link.encode(direction, *message), link.Decoder(direction)
    assert len(line) <= link.MAX_LINE < USB_BUFFER
    assert [decoder.feed(bytes([byte])) for byte in line] == [[]] * (len(line) - 1) + [[message]]


@seeded(100)
@given(directions, messages, messages, st.integers(0, 255), st.integers(0, 7))
def test_a_flipped_bit_loses_its_own_message_and_not_the_next(direction, first, second, place, bit):
    line = bytearray(link.encode(direction, *first))
    line[place % len(line)] ^= 1 << bit
    assert decoded(direction, bytes(line) + link.encode(direction, *second)) == [second]


@seeded(50)
@given(directions, st.integers(link.MAX_LINE - 10, 3 * link.MAX_LINE), messages, cuts)
def test_a_line_that_is_too_long_is_skipped_however_it_arrives(direction, length, message, cuts):
    stream = link.encode(direction, 1, "x" * length) + link.encode(direction, *message)
    assert decoded(direction, stream, cuts) == [message]
