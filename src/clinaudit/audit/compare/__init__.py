"""Two runs of one protocol, set side by side."""
