"""The database of games: storing them, reading them back, checking them, and putting them right."""
