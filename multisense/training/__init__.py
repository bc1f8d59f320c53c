"""Trainers and exporters: the only importers of torch."""
