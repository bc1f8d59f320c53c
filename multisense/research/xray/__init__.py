"""Sets of films, and the training and evaluation of the X-ray models."""
