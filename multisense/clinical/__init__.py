"""From answers and signals to a band and an action: pure functions, no files, no models."""
