"""The search for the change that turns one decision."""
