"""The look and the controls that every screen is built from."""
