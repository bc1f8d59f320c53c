"""Data sets, training and evaluation, by subject. Nothing that a health worker does imports it."""
