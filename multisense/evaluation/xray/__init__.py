"""Labelled films, their perturbations, and the figures of an X-ray model on them."""
