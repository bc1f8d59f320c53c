"""Voice cohorts, and the training and evaluation of the cascade."""
