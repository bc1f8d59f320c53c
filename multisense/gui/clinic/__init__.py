"""Follow-ups, lists, reviews and the dashboard."""
