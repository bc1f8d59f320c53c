"""One module for each modality: a sample goes in, a signal comes out."""
