"""Grading a PiSAs episode."""
