"""What a site learns from its own patients: the audit, validation and models of its own."""
