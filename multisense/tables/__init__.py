"""Tables as people save them, and numbers, ages and dates as people type them."""
