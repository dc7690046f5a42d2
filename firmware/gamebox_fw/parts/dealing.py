"""The order in which the word packs deal: each goes on from where it got to, in this game or any before."""

from gamebox_fw.store import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gamebox_fw.box import Box


def public_card(box: "Box", deck: str, number: int) -> str:
    """Of a deck that is shuffled for this game. It follows from the log's first line, so nothing more is written."""
    pack = words.Pack(words.reader_of(box.board.assets[f"decks/{deck}.txt"]))
    return words.prompt_at(pack, box.table.match.seed_hash, number)


def prompts_to_come(box: "Box", names: list[str], first: int, most: int) -> "Iterator[tuple[str, int, str]]":
    """Up to `most` from each pack in turn: its name, how many it has then dealt, and the prompt."""
    for name in names[first:] + names[:first]:
        pack, key = box.table.shelf.pack(name), f"{box.table.journal.id} {name}"
        before = box.table.match.dealt.get(name, 0)
        if not (before and box.table.shelf.has_been_replaced(name)):  # the box's count is then of the new pack
            before = max(before, box.settings.dealt.get(name, 0))
        for dealt in range(before, before + min(most, 2 * len(pack))):  # two passes hold all, wherever they begin
            yield name, dealt + 1, words.prompt_at(pack, key, dealt)
