"""Lessons, drills and marks, on the real protocol and pathways. No Qt, and no patient's record."""
