"""Data sets of stethoscope recordings, and the analyses of the tiered classifier."""
