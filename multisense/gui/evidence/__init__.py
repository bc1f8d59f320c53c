"""Collecting and showing recordings, films and results. Shared by all three kinds of user."""
