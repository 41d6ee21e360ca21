"""Pipelines that write new cases."""
