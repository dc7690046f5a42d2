"""The screens of dice and draws for board games."""
