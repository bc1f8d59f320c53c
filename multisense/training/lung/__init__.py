"""Aligns an audio encoder for lung sounds to a frozen text encoder."""
