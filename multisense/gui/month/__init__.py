"""The month's work at the clinic: the register, the villages, the report and DHIS2."""
