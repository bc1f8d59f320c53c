"""Cohorts for the voice cascade, their splits by patient, and how well it routes them."""
