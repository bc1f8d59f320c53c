"""A visit in progress: its draft, steps, analyses and rechecks. The window subscribes to it."""
