"""What a site learns from its own confirmed outcomes: performance, weights, models of its own."""
