"""The link as version 1 writes and reads it. It shares no code with today's, so that it cannot change with it."""

import zlib

MAX_LINE = 250


def sealed(body):
    return f"{body} {zlib.crc32(body.encode()):08x}\n"


def line(direction, number, text):
    return ("\n" + sealed(f"{direction}1 {number} {text}")).encode()


def messages(direction, data):
    """(number, text) of each line that a release would take."""
    lines = [each.decode().rstrip("\r") for each in data.split(b"\n")[:-1] if len(each) <= MAX_LINE]
    bodies = [each[:-9] for each in lines if each.startswith(direction + "1 ") and sealed(each[:-9]) == each + "\n"]
    return [(int(number), text) for _, number, text in (body.split(" ", 2) for body in bodies)]


def events_in(answer):
    """The last sequence number, and the events. A logger reads no further into the head."""
    head, *lines = answer.split("\t")
    assert head.startswith("events")
    entries = [each.split(" ", 2) for each in lines]
    return int(head.split()[1]), [(int(sequence), int(game), text) for sequence, game, text in entries]
