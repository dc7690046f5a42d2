"""The screens of games of dice."""
