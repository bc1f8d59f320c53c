"""Transfer, accounts, models and site policy."""
