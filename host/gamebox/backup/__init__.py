"""Saving all that a family has made in one zip, and merging that back."""
