"""One short module for each benchmark, and the parts that they share."""
