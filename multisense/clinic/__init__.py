"""The clinic's daily work, without Qt."""
