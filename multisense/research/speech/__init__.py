"""Evaluation of transcription, and of the findings read from a transcript."""
