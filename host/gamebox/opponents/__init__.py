"""The box's computer players, on this computer."""
