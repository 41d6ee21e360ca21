"""The case model, reading and validating files, and the conditions applied to a case."""
