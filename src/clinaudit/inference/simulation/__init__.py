"""A study tried out on simulated replies, before any model is asked."""
