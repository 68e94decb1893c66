"""The published protocols, a folder each."""
