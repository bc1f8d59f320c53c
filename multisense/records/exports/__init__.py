"""Records in the formats that other systems read."""
