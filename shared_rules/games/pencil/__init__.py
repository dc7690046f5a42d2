"""Games that are otherwise played with pencil and paper."""
