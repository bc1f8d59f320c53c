"""The trainer's screens. They have no access to the records."""
