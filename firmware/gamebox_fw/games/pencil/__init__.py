"""The screens of games that are otherwise played with pencil and paper."""
