"""A run analysed by the paper's own method. Nothing here carries a verdict."""
