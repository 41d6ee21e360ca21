"""Logs in; tables, plots, comparisons and decisions out."""
