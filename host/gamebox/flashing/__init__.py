"""`gamebox flash`: from a Pico in any state to a box that runs today's firmware, with all that it held."""
