"""What screens are put together from. A part knows no game by name, and nothing of the shell."""
