"""The pages of `gamebox web` and `gamebox play --web`."""
