"""Message catalogues, the local language model and the translators."""
