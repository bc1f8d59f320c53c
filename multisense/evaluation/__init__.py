"""Data sets and metrics. Runs from the base install."""
