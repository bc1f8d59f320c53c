"""Trains the X-ray pathway: `pipeline.train` runs the stages and writes a model folder."""
