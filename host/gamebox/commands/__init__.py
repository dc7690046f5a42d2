"""A module for each command, which has a function of its name. They parse, call what is below them, and print."""
