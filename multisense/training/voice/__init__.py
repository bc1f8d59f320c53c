"""Trains the voice cascade: a network for each task, then all the gates as one."""
