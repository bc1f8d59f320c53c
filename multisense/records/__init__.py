"""The encrypted store of patients and screenings."""
