"""CI-Bench-style data: a table of norms, a scenario for each flow, and the exchange that tells it."""
