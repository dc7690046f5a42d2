"""Works out the Word Ladder deck from Debian's `scowl`. assets/WORDS.txt has its credit.

No shorter ladder can be made from SCOWL's lists up to size 50, and every rung is in those up to size 35.
"""

import re
from collections import defaultdict
from pathlib import Path

from gamebox.assets import ASSETS
from gamebox_fw.store.words import HEADER

SCOWL = Path("/usr/share/dict/scowl")
DECK = ASSETS / "decks" / "word-ladder.txt"
SIZES, LARGEST_FOR_A_RUNG = (10, 20, 35, 40, 50), 35
_PAIRS = """
ant-bug arm-leg bad-fun bag-toy bed-cot bed-nap bee-hum big-cat bow-tie boy-man bug-fly bus-van cat-dog cat-pig
cow-pig cup-tea day-fun dig-mud dog-wag fin-paw fog-wet fur-wig fry-pan fun-joy gum-jaw hat-wig hen-cat hop-run
hot-tea hug-pat jam-bun jet-car leg-hop lip-ear log-hut mop-wet mum-dad net-cod nut-pie pig-hen rat-cow red-tan
sad-joy saw-log sun-fog sun-hat sun-wet tea-pot two-ten wet-dry wet-mud win-cup yes-not zoo-fox ball-goal ball-kick
band-song book-worm boot-lace boot-sock bull-calf card-game coin-bank cold-warm cool-heat dark-cave east-west
face-mask farm-barn feet-toes fire-wood fish-boat fish-cake full-half give-take gold-coin good-best good-fine
hair-bald hand-foot hard-easy head-foot head-tail king-fool king-gold kite-wind lime-pink lose-find lost-find
malt-milk mice-rats milk-cake mind-body mint-leaf mole-hill moon-beam nest-bird nose-toes rest-work road-home
rock-sand rude-nice sail-boat sand-hill save-cash cats-dogs sick-well song-note soup-bowl team-goal town-farm
wand-wish wave-tide wind-rain word-game year-week plant-grass snake-scale stand-still storm-shine
"""
# Too rare or too rude for a child's ladder.
_NOT_FOR_A_RUNG = """
ail ale ass bale balk bard bide bode boon boor cad cam cant cleat cock con dame damn darn dead dole dons doom dud fad
fore fret gale gall gin goad god gun hag hale hart hell hes hone hove ion kill lain lath leach lee lest loll loon lop
lore lye malt mar mart mas mete mews mire mold molt moor morn mull nil pall pap pare pas pate perk ply posy rile rook
rote rum ruse rut sac sake sane sear sex shoos sin sine sire sod sop sue teat tit tome tract trait vie wan wane wed
wee woe wont
"""


class Words:
    def __init__(self) -> None:
        self.size_of: dict[str, int] = {}  # the smaller, the commoner
        for size in SIZES:
            for spelling in ("english", "american", "british"):
                for word in (SCOWL / f"{spelling}-words.{size}").read_text("utf-8").split():
                    if re.fullmatch("[a-z]{3,5}", word):
                        self.size_of.setdefault(word, size)
        self._unfit = set(_NOT_FOR_A_RUNG.split())
        self._matching = defaultdict(list)
        for word in self.size_of:
            for pattern in _patterns(word):
                self._matching[pattern].append(word)

    def shortest_ladder(self, first: str, last: str) -> list[str]:
        """Of all the shortest, the one with the commonest words."""
        reached, newest, ladders = {first}, {first}, {first: [first]}
        while newest and last not in newest:
            newest = {other for word in newest for other in self._one_step_from(word)} - reached
            reached |= newest
            longer = {}
            for word in newest - self._unfit:
                ways = [ladders[before] + [word] for before in self._one_step_from(word) if before in ladders]
                if ways and self.size_of[word] <= LARGEST_FOR_A_RUNG:
                    longer[word] = min(ways, key=lambda way: (sum(self.size_of[rung] for rung in way), way))
            ladders = longer
        if last not in ladders:
            raise ValueError(f"no shortest ladder from {first} to {last} is all of words that a child knows")
        return ladders[last]

    def _one_step_from(self, word: str) -> set[str]:
        return {other for pattern in _patterns(word) for other in self._matching[pattern]}


def _patterns(word: str) -> list[str]:
    return [word[:place] + "_" + word[place + 1 :] for place in range(len(word))]


def deck() -> str:
    words = Words()
    ladders = [" ".join(words.shortest_ladder(*pair.split("-"))).upper() for pair in _PAIRS.split()]
    return "\n".join([HEADER, *ladders, ""])


if __name__ == "__main__":
    DECK.write_text(deck(), "utf-8", newline="\n")
