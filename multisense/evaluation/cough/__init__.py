"""Cough data sets, and how well the detector and the classifier do on them."""
