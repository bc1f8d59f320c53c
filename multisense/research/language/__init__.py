"""Evaluation of the written summary, the translators and the catalogues."""
