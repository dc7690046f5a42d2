"""The firmware on a virtual board."""
