"""Collecting a box's games over the link, and following the one in play."""
