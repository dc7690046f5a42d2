"""The general score pad."""

from shared_rules.games.scores.open_pad import OpenPad

TITLE = "Score pad"
GROUP = "Clocks and scores"
PLACE = 50


class ScorePad(OpenPad):
    summary = "Keeps the score of any game."
    how_to_play = ("After each hand, enter what everybody scored. It may be less than nothing.",)


GAME = ScorePad
