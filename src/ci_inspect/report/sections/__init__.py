"""Each part of the report: runs in, a `Section` out, or None if the logs say nothing on it."""
