"""Wins, streaks, records and best moments, worked out from the history."""
