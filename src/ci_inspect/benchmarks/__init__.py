"""A reader for each upstream format, pinned downloads, and the bundled data."""

from pathlib import Path

BUNDLED = Path(__file__).parent / "data"
