"""Downloadable models: the catalogue, installation and transfer."""
