"""Stethoscope data sets, and the training and evaluation of the tiered classifier."""
