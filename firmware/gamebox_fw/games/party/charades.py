"""Charades' screen."""

from gamebox_fw.games.party.guessing import GuessingScreen

SCREEN = GuessingScreen
