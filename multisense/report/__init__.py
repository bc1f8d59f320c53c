"""Evidence to words."""
