"""Sends pending trials to models and records the replies."""
