"""Dice as people write them, such as 4d6dl1."""
