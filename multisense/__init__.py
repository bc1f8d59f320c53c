"""Offline pneumonia screening from symptoms, cough, speech and a chest X-ray."""

__version__ = "0.1.0"
