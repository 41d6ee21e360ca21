"""Scorers, metrics and epoch reducers."""
