"""Answer files and batch files to visits."""
