"""From answers and signals to a band and an action: by a protocol, with no model and no state."""
