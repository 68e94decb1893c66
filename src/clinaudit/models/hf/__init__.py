"""Models run in process with transformers."""
