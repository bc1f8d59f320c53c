"""Cough data sets, and the training and evaluation of the detector and the classifier."""
