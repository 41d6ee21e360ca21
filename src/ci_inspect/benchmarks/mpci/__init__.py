"""MPCI-Bench: its records, the VISPR photos behind them, and the pictures that we draw in their place."""
