"""Charades' screen."""

from gamebox_fw.games.guessing import GuessingScreen

SCREEN = GuessingScreen
