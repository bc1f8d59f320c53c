"""The Clinic page: sync, the clinic's laptops, and what goes in and out of the records."""
