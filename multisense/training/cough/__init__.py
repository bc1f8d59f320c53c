"""Trains the cough detector and the classifier. Needs no torch."""
