"""Dice and draws for board games."""
