"""What the family keeps on a box: names, words, rolls and settings."""
