"""Fixtures made by a release's own code, which tests/releases holds every later version to."""
